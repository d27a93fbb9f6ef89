"""Runs the commands that come up from a board's views, and answers each."""

from functools import partial
from inspect import isgeneratorfunction

from ...base.errors import GameStateError, NotationError
from ...base.json_objects import Json
from ...base.words import quoted
from ...play.play import Overtaken
from ..contract import COMMANDS, News, field
from ..jobs import Job
from ..screen import OVERTAKEN, Screen
from ..searches import judge_in_slices
from .channel import Answer, Channel
from .refusals import describe_refusal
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
            self._channel.answer(
                "", {"error": f"The page sent {quoted(content)}, which is no command."}
            )
        elif content.get("type") == "continue":
            jobs.run_a_while()
            with self._changes.lock:
                self._channel.answer(content["view"], {"unfinished": bool(jobs)})
        else:
            try:
                self._changes.make(partial(self._run, content))
            except Exception as error:
                self._fail(content, error)
            jobs.run_a_while()

    def _run(self, request: Json) -> None:
        """One change, whose snapshot marks the command as handled even if it is refused."""
        screen, view, version = self._screen, request["view"], self._screen.travels.version
        self._views.mark_handled(view, request["id"])
        self._changes.touch()
        name = field(request, "type", str)
        if (command := COMMANDS.get(name)) is None:
            raise NotationError(f"There is no command {quoted(name)}.")
        last_foreign = self._views.last_foreign(view, version)
        if command.needs_fresh_view and field(request, "seen", int) < last_foreign:
            raise GameStateError(OVERTAKEN)
        run, at = partial(command, screen.part, request), field(request, "at", float | None)
        succeed = partial(self._succeed, request, version)
        if isgeneratorfunction(command.run):
            report = partial(self._report, request)
            screen.jobs.start(name, Job(run(), partial(self._fail, request), succeed, report))
            self._changes.later(partial(screen.jobs.take_first_step, name))
        else:
            data = run() if at is None else screen.play.as_of(at, run)
            self._changes.later(partial(succeed, data))
        judge_in_slices(screen)

    def _succeed(self, request: Json, version: int, data: object) -> None:
        if self._screen.travels.version > version:
            self._views.mark_author(request["view"], version)
        if request.get("reply"):
            self._answer(request, {"data": data or {}})

    def _fail(self, request: Json, error: Exception) -> None:
        """An error raised here would show in no cell, so even a surprise goes to the page."""
        self._answer(request, {} if isinstance(error, Overtaken) else describe_refusal(error))

    def _report(self, request: Json, news: object) -> None:
        if isinstance(news, News):
            self._answer(request, {"news": news.describe()})

    def _answer(self, request: Json, answer: Answer) -> None:
        self._channel.answer(request["view"], {"id": request["id"], **answer})
