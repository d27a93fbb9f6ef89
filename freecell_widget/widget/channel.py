"""Between a screen and its views: commands come up and are answered, and snapshots go down.

js/host/link.js is the other end.
"""

import threading
from collections.abc import Callable
from functools import partial

from ..engine.errors import GameStateError, NotationError
from ..engine.words import quoted
from ..game.play import Overtaken
from ..solver.slices import Search
from .commands import COMMANDS
from .commands.registry import News, Request
from .jobs import Job
from .refusals import describe_refusal
from .screen import Screen
from .snapshot import Json, describe_screen, without_nulls
from .throttle import Throttle

REMEMBERED_VIEWS = 16


class Channel:
    def __init__(
        self, screen: Screen, send_snapshot: Callable[[], None], send: Callable[[Json], None]
    ) -> None:
        self._screen, self._changes = screen, screen.session.changes
        self._send_snapshot, self._send = send_snapshot, send
        self._throttle = Throttle(self._publish, self._changes.lock)
        self._serial = self._published_serial = 0
        self._handled: dict[str, int] = {}  # each view's last command
        self._is_answering = self._is_closed = False
        # One view's unbroken run of changes: who made it, and the versions before and after.
        self._streak: tuple[str, int, int] = ("", -1, -1)

    def receive(self, content: object) -> None:
        """Run a command, and then any search for a moment. Every message is answered."""
        if not (
            isinstance(content, dict)
            and isinstance(content.get("view"), str)
            and len(content["view"]) <= 32
            and (type(content.get("id")) is int or content.get("type") == "continue")
        ):
            self._send({"error": f"The page sent {quoted(content)}, which is no command."})
        elif content.get("type") == "continue":
            self._continue(content["view"])
        else:
            self._run(Request(content))
            self._screen.jobs.run_a_while()

    def committed(self) -> None:
        """After each change: start the searches that it calls for, and publish it."""
        is_answering, self._is_answering = self._is_answering, False
        if not self._is_closed:
            self._find_outlook()
            self._judge(in_slices=is_answering)
            (self._throttle.send_now if is_answering else self._throttle.request)()

    def snapshot(self) -> Json:
        with self._changes.lock:
            self._serial += 1
            return without_nulls(
                {
                    **describe_screen(self._screen),
                    "serial": self._serial,
                    "handled": dict(self._handled),
                    "unfinished": self._throttle.may_hold_back or bool(self._screen.jobs),
                }
            )

    def publish_now(self) -> None:
        with self._changes.lock:
            if not self._is_closed:
                self._throttle.send_now()

    def close(self) -> None:
        with self._changes.lock:
            self._is_closed = True
            self._screen.jobs.clear()
            timer = self._throttle.stop()
        if timer and timer is not threading.current_thread():
            timer.join()

    def _run(self, request: Request) -> None:
        """The snapshot that this publishes marks the command as handled."""
        try:
            self._changes.make(partial(self._act, request))
        except Exception as error:
            self._fail(request, error)

    def _act(self, request: Request) -> None:
        self._mark_handled(request)
        screen, name = self._screen, request.get("type", str)
        if (command := COMMANDS.get(name)) is None:
            raise NotationError(f"There is no command {quoted(name)}.")
        if command.needs_fresh_view and request.get("seen", int) < self._last_foreign(request):
            raise GameStateError(
                "A cell or another view changed the game first, so that was not done."
            )
        run, at = partial(command.run, screen, request), request.get("at", int, float, None)
        succeed = partial(self._succeed, request, screen.version)
        if command.searches:
            report = partial(self._report, request)
            screen.jobs.start(name, Job(run(), partial(self._fail, request), succeed, report))
            self._changes.later(partial(screen.jobs.take_first_step, name))
        else:
            self._changes.later(
                partial(succeed, run() if at is None else screen.play.as_of(at, run))
            )

    def _continue(self, view: str) -> None:
        self._screen.jobs.run_a_while()
        with self._changes.lock:
            self._throttle.catch_up()
            is_unfinished = bool(self._screen.jobs)
            self._send({"view": view, "after": self._published_serial, "unfinished": is_unfinished})

    def _mark_handled(self, request: Request) -> None:
        self._handled.pop(request.view, None)
        self._handled[request.view] = request.get("id", int)
        if len(self._handled) > REMEMBERED_VIEWS:
            del self._handled[next(iter(self._handled))]
        self._is_answering = True
        self._changes.touch()

    def _last_foreign(self, request: Request, version: int | None = None) -> int:
        """The version after the last change that this view did not make itself."""
        version = self._screen.version if version is None else version
        author, first, last = self._streak
        return first if (author, last) == (request.view, version) else version

    def _succeed(self, request: Request, version: int, data: Json | None) -> None:
        if self._screen.version > version:
            self._streak = (request.view, self._last_foreign(request, version), version + 1)
        if request.wants_reply:
            self._tell(request, data=data or {})

    def _fail(self, request: Request, error: Exception) -> None:
        """An error raised here would show in no cell, so even a surprise goes to the page."""
        self._tell(request, **({} if isinstance(error, Overtaken) else describe_refusal(error)))

    def _report(self, request: Request, news: object) -> None:
        if isinstance(news, News):
            self._tell(request, news=news.describe(news.value))

    def _tell(self, request: Request, **answer: object) -> None:
        """It names the snapshot that it follows, because a message can overtake a trait."""
        with self._changes.lock:
            self._throttle.catch_up()
            address = {"view": request.view, "id": request.get("id", int)}
            self._send(without_nulls({**address, "after": self._published_serial, **answer}))

    def _publish(self) -> None:
        self._send_snapshot()
        self._published_serial = self._serial

    def _find_outlook(self) -> None:
        screen = self._screen
        current = screen.play.round
        is_shown = (
            screen.settings.show_outlook and current.status == "playing" and not current.set_aside
        )
        if not is_shown:
            screen.jobs.stop("outlook")
        elif screen.outlook.outlook == "searching":
            self._keep_going("outlook", screen.find_outlook())

    def _judge(self, *, in_slices: bool) -> None:
        """A cell waits for its verdict, so that a script's attempts never depend on its speed."""
        tutor = self._screen.tutor
        if not (tutor.run and tutor.run.awaits_verdict):
            return
        if in_slices:
            self._keep_going("verdict", tutor.run.judge())
        else:
            self._changes.later(tutor.judged)

    def _keep_going(self, kind: str, search: Search[object]) -> None:
        """Start a search that no command asked for, unless it is under way already."""

        def failed(error: Exception) -> None:
            if not isinstance(error, Overtaken):
                raise error

        situation = self._screen.play.round.situation
        if not self._screen.jobs.is_under_way(kind, situation):
            self._screen.jobs.start(kind, Job(search, failed, subject=situation))
