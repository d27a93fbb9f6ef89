"""Runs the commands that come up from a board's views, and answers each."""

from functools import partial

from ..base.errors import GameStateError, NotationError
from ..base.words import quoted
from ..language.sentences import say
from ..play.play import Overtaken
from .channel import Channel
from .commands.registry import COMMANDS, News, Request
from .jobs import Job
from .refusals import describe_refusal
from .screen import Screen
from .searches import judge_in_slices
from .snapshot import Json
from .views import Views


class Dispatcher:
    def __init__(self, screen: Screen, views: Views, channel: Channel) -> None:
        self._screen, self._views, self._channel = screen, views, channel
        self._changes = screen.session.changes

    def receive(self, content: object) -> None:
        """Run a command, and then any search for a moment."""
        jobs = self._screen.jobs
        if not (
            isinstance(content, dict)
            and isinstance(content.get("view"), str)
            and len(content["view"]) <= 32
            and (type(content.get("id")) is int or content.get("type") == "continue")
        ):
            self._channel.answer("", error=f"The page sent {quoted(content)}, which is no command.")
        elif content.get("type") == "continue":
            jobs.run_a_while()
            with self._changes.lock:
                self._channel.answer(content["view"], unfinished=bool(jobs))
        else:
            request = Request(content)
            try:
                self._changes.make(partial(self._run, request))
            except Exception as error:
                self._fail(request, error)
            jobs.run_a_while()

    def _run(self, request: Request) -> None:
        """One change, whose snapshot marks the command as handled even if it is refused."""
        screen = self._screen
        self._views.mark_handled(request.view, request.get("id", int))
        self._changes.touch()
        name = request.get("type", str)
        if (command := COMMANDS.get(name)) is None:
            raise NotationError(f"There is no command {quoted(name)}.")
        if command.needs_fresh_view and self._is_stale(request):
            raise GameStateError(
                say("A cell or another view changed the game first, so that was not done.")
            )
        run, at = partial(command.run, screen, request), request.get("at", int, float, None)
        succeed = partial(self._succeed, request, screen.version)
        if command.searches:
            report = partial(self._report, request)
            screen.jobs.start(name, Job(run(), partial(self._fail, request), succeed, report))
            self._changes.later(partial(screen.jobs.take_first_step, name))
        else:
            data = run() if at is None else screen.play.as_of(at, run)
            self._changes.later(partial(succeed, data))
        judge_in_slices(screen)

    def _is_stale(self, request: Request) -> bool:
        seen: int = request.get("seen", int)
        return seen < self._views.last_foreign(request.view, self._screen.version)

    def _succeed(self, request: Request, version: int, data: Json | None) -> None:
        if self._screen.version > version:
            self._views.mark_author(request.view, version)
        if request.wants_reply:
            self._answer(request, data=data or {})

    def _fail(self, request: Request, error: Exception) -> None:
        """An error raised here would show in no cell, so even a surprise goes to the page."""
        self._answer(request, **({} if isinstance(error, Overtaken) else describe_refusal(error)))

    def _report(self, request: Request, news: object) -> None:
        if isinstance(news, News):
            self._answer(request, news=news.describe(news.value))

    def _answer(self, request: Request, **answer: object) -> None:
        self._channel.answer(request.view, id=request.get("id", int), **answer)
