"""Between a table and its views: snapshots go down, commands come up and are answered."""

import threading
from collections.abc import Callable
from functools import partial

from traitlets import TraitError

from ..course.lesson import Lesson
from ..course.run import LessonRun
from ..engine.errors import FreeCellError, GameStateError, NotationError
from ..engine.legality import TAKE_BACK_OFF
from ..engine.position import Position
from ..engine.words import quoted
from ..game.table import Table
from ..solver.slices import finish as run
from .background import Searches, Throttle
from .commands import COMMANDS, Command
from .request import Request
from .snapshot import Json, describe_game, describe_lesson

REMEMBERED_VIEWS = 16


class Presenter:
    def __init__(
        self,
        table: Table,
        send_snapshot: Callable[[], None],
        send_message: Callable[[Json], None],
        read_options: Callable[[], Json],
        write_option: Callable[[str, object], None],
    ) -> None:
        self.table, self.read_options, self.write_option = table, read_options, write_option
        self.searches = Searches()
        self._send_snapshot, self._send_message = send_snapshot, send_message
        self._throttle = Throttle(self._publish, table.lock)
        self._lesson: LessonRun | None = None
        self._finished_lessons: set[str] = set()
        self._serial = self._published_serial = 0
        self._handled: dict[str, int] = {}  # each view's last command
        self._answer_due = False
        self._closed = False
        self._outlook: tuple[Position | None, str] = (None, "searching")
        # One view's unbroken run of changes: who made it, and the versions before and after.
        self._streak: tuple[str, int, int] = ("", -1, -1)
        table.on_commit.append(self._committed)

    @property
    def lesson(self) -> LessonRun | None:
        return self._lesson if self.table.round.practice else None

    def start_lesson(self, lesson: Lesson) -> None:
        self._lesson = LessonRun(self.table, lesson)

    def next_step(self) -> None:
        if self.lesson is None:
            raise GameStateError("No lesson is under way. Begin one with start_lesson.")
        self.lesson.next_step()

    def snapshot(self) -> Json:
        with self.table.lock:
            self._serial += 1
            options = self.read_options()
            return {
                **describe_game(self.table, self._finished_lessons),
                "serial": self._serial,
                "handled": dict(self._handled),
                "options": options,
                "outlook": self._current_outlook() if options["show_outlook"] else None,
                "lesson": self.lesson and describe_lesson(self.lesson),
            }

    def refresh(self, *, urgent: bool = False) -> None:
        with self.table.lock:
            if not self._closed:
                self._throttle.request(urgent=urgent)

    def close(self) -> None:
        with self.table.lock:
            self._closed = True
            threads = [self._throttle.stop(), *self.searches.cancel_all()]
        for thread in threads:
            if thread and thread is not threading.current_thread():
                thread.join()

    def receive(self, content: object) -> None:
        """Every command is marked as handled in a snapshot. Refusals and data go as messages."""
        if not (
            isinstance(content, dict)
            and isinstance(content.get("view"), str)
            and len(content["view"]) <= 32
            and type(content.get("id")) is int
        ):
            self._send_message({"error": f"The page sent {quoted(content)}, which is no command."})
            return
        name = content.get("type")
        command = COMMANDS.get(name) if isinstance(name, str) else None
        request = Request(content, partial(self._report_progress, content))
        if command and not command.in_background:
            self._run(command, request)
            return
        with self.table.change():
            self._mark_handled(content)
            if command is None:
                self._refuse(content, NotationError(f"There is no command {quoted(name)}."))
            elif not self._closed:
                search = partial(self._run_in_background, command, request, self.table.version)
                self.searches.start(str(name), search)

    def _run(self, command: Command, request: Request) -> None:
        try:
            finish = command.prepare(self, request)
            with self.table.change():
                self._finish(command, request, finish)
                self._mark_handled(request.content)
        except Exception as error:
            with self.table.change():
                self._mark_handled(request.content)
                self._refuse(request.content, error)

    def _run_in_background(
        self, command: Command, request: Request, version: int, cancelled: Callable[[], bool]
    ) -> None:
        request.cancelled = lambda: cancelled() or self.table.version != version
        try:
            finish = command.prepare(self, request)
            with self.table.change():
                if request.cancelled():
                    self._answer(request.content, dropped=True)
                else:
                    self._finish(command, request, finish)
        except Exception as error:
            if request.cancelled():
                self._answer(request.content, dropped=True)
            else:
                self._refuse(request.content, error)

    def _finish(
        self, command: Command, request: Request, finish: Callable[[], Json | None]
    ) -> None:
        view, before = request.content["view"], self.table.version
        author, streak_start, streak_end = self._streak
        last_foreign_change = streak_start if (author, streak_end) == (view, before) else before
        if command.needs_fresh_view and request.get("seen", int) < last_foreign_change:
            raise GameStateError(
                "A cell or another view changed the game first, so that was not done."
            )
        data = finish()
        if self.table.version != before:
            self._streak = (view, last_foreign_change, self.table.version)
        if request.content.get("reply"):
            self._answer(request.content, data=data or {})

    def _mark_handled(self, content: Json) -> None:
        self._handled.pop(content["view"], None)
        self._handled[content["view"]] = content["id"]
        if len(self._handled) > REMEMBERED_VIEWS:
            del self._handled[next(iter(self._handled))]
        self._publish_at_once()

    def _publish_at_once(self) -> None:
        self._answer_due = True
        self.table.touch()

    def _answer(self, content: Json, **answer: object) -> None:
        """Follows a fresh snapshot, and names it, because a message can overtake a trait."""
        with self.table.change():
            self._publish_at_once()
            self.table.later(lambda: self._tell(content, after=self._published_serial, **answer))

    def _tell(self, content: Json, **news: object) -> None:
        self._send_message({"view": content["view"], "id": content["id"], **news})

    def _report_progress(self, content: Json, done: int, total: int) -> None:
        if done % (total // 50 + 1) == 0:
            self._tell(content, progress=done / max(total, 1))

    def _refuse(self, content: Json, error: Exception) -> None:
        """An error raised here would show in no cell, so even a surprise goes to the page."""
        reason = getattr(error, "reason", None)
        expected = isinstance(error, FreeCellError | ValueError | TraitError)
        text = str(error) if expected else f"{type(error).__name__}: {error}"
        self._answer(
            content, error=TAKE_BACK_OFF if reason == "take_back_off" else text, reason=reason
        )

    def _committed(self) -> None:
        if self.lesson:
            self.lesson.follow_table()
            if self.lesson.progress.finished:
                self._finished_lessons.add(self.lesson.lesson.name)
        urgent, self._answer_due = self._answer_due, False
        self.refresh(urgent=urgent)

    def _publish(self) -> None:
        position = self.table.round.position
        if not self.read_options()["show_outlook"]:
            self.searches.cancel("outlook")
            self._outlook = (None, "searching")
        elif self._outlook[0] != position:
            self._outlook = (position, "searching")
            self.searches.start("outlook", partial(self._find_outlook, position))
        self._send_snapshot()
        self._published_serial = self._serial

    def _current_outlook(self) -> str:
        position, outlook = self._outlook
        return outlook if position == self.table.round.position else "searching"

    def _find_outlook(self, position: Position, cancelled: Callable[[], bool]) -> None:
        outlook = run(self.table.coach.outlook(position))
        with self.table.lock:
            if not cancelled():
                self._outlook = (position, outlook)
                self.refresh()
