"""The one owner of a board's lessons: which is under way, and what the learner has done."""

from collections.abc import Sequence
from numbers import Integral
from secrets import token_hex

from ..engine.errors import GameStateError, advised
from ..engine.words import quoted
from ..game.files.lesson_entries import AttemptEntry
from ..game.files.logbook import JournalWriter, Logbook
from ..game.play import finish_in_time
from ..game.session import Session
from ..language.sentences import say
from .catalog import is_built_in, lessons, puzzle_theme
from .lesson import Lesson
from .passed import Passed
from .puzzles.table import LEVELS, all_puzzles
from .puzzles.trainer import is_beginner
from .puzzles.worksheet import puzzles
from .recorder import Recorder
from .run import LessonRun
from .trainer_run import TRAINER, TrainerRun

# Without a journal, this orders the puzzles, so that a cell that is run again gives the same one.
_KERNEL_SEED = token_hex(8)


class Tutor:
    """Call its methods inside a change, except for `judged`."""

    def __init__(
        self, session: Session, journal: JournalWriter | None, given: Sequence[Lesson] = ()
    ) -> None:
        self.run: LessonRun | None = None
        self.left: LessonRun | None = None  # the last that was left, which can be taken up again
        self.logbook = journal or Logbook()
        self._record = Recorder(self.logbook)
        self._session, self._journal = session, journal
        self._given = {lesson.name: lesson for lesson in given}  # a teacher's, by name
        self._game_behind = ""

    @property
    def lessons(self) -> list[Lesson]:
        """For the menu: those that this board was given, the course, and any other in hand."""
        run, by_name = self.run or self.left, dict(self._given)
        in_hand = [run.lesson] if run and run.kind != "trainer" else []
        for lesson in (*lessons(), *in_hand):
            by_name.setdefault(lesson.name, lesson)
        return list(by_name.values())

    @property
    def is_on_a_teachers_lesson(self) -> bool:
        return self.run is not None and self.run.lesson.name in self._given

    @property
    def attempts(self) -> list[AttemptEntry]:
        """Those that were made on this board."""
        return [entry for entry in self.logbook.entries if isinstance(entry, AttemptEntry)]

    @property
    def all_attempts(self) -> Sequence[AttemptEntry]:
        """With a journal, also those from other boards and other days."""
        return self.logbook.contents.attempts

    @property
    def puzzle_attempts(self) -> list[tuple[str, str, int]]:
        return [
            (puzzle, it.outcome, it.hints)
            for it in self.all_attempts
            if (puzzle := it.task.puzzle) and puzzle in all_puzzles()
        ]

    def passed(self, of: Sequence[Lesson]) -> list[Passed]:
        passed = {lesson.name: Passed() for lesson in of}
        for attempt in (it.attempt for it in self.all_attempts):
            if steps := passed.get(attempt.lesson):
                steps.add(attempt.step, attempt.outcome)
        # A teacher may have taken steps out of a lesson since.
        return [passed[lesson.name].within(len(lesson.steps)) for lesson in of]

    def start(self, lesson: Lesson, step: int | None = None) -> None:
        """Without a journal it starts afresh, unless a step of the lesson under way is named."""
        check_step(lesson, step)
        if not is_built_in(lesson):
            self._given[lesson.name] = lesson
        if self.run and self.run.lesson is lesson and step is not None:
            self.run.go_to(int(step))
        else:
            self._begin(lesson, step, goes_on=self._journal is not None)

    def resume(self, lesson: Lesson) -> None:
        """Go on where the learner was, even in the middle of a step."""
        run = self.run or self.left
        if run and run.lesson is lesson and not run.is_finished:
            self._take_up(run)
        else:
            left = self.logbook.contents.lessons.step_left(lesson.name)
            step = left.step if left and 1 <= left.step <= len(lesson.steps) else None
            self._begin(lesson, step, goes_on=True)

    def practise(self, lesson: Lesson) -> None:
        """Start a lesson that was made for the moment, and that the menu need not keep."""
        self._begin(lesson, None, goes_on=False)

    def practise_idea(self) -> None:
        """Start puzzles on the idea of the lesson that is under way."""
        theme = puzzle_theme(self.under_way().lesson)
        sheet = puzzles(len(LEVELS), theme=theme)
        if theme == "escape" and is_beginner(self.puzzle_attempts):
            opener = puzzles(1, theme="dig", level=LEVELS[0]).steps
            sheet = Lesson(f"{sheet.name}-after-a-dig", say("Puzzles"), opener + sheet.steps)
        self.practise(sheet)

    def train(self) -> None:
        run, session = self.run or self.left, self._session
        if not (run and run.kind == "trainer"):
            left = self.logbook.contents.lessons.step_left(TRAINER)
            run = TrainerRun(
                session.changes,
                session.coach,
                self._record,
                lambda: self.puzzle_attempts,
                self.logbook.learner or _KERNEL_SEED,
                left.puzzle if left else None,
            )
        self._take_up(run)

    def go_back(self) -> None:
        if self.left is None:
            raise GameStateError(say("There is no lesson to go back to."))
        self._take_up(self.left)

    def leave(self) -> None:
        if run := self.run:
            self.run, self.left = None, run
            run.set_aside(True)
            self._session.changes.touch()

    def follow_session(self) -> None:
        """A new game of the player's own takes the board from a lesson."""
        if self._session.round.id != self._game_behind:
            self.leave()

    def under_way(self) -> LessonRun:
        if self.run is None:
            raise advised(GameStateError("No lesson is under way."), "Begin one with start_lesson.")
        return self.run

    def judged(self) -> LessonRun | None:
        """The lesson under way, once its verdict is up to date."""
        while (run := self.run) and run.awaits_verdict:
            finish_in_time(run.judge)
        return run

    def _begin(self, lesson: Lesson, step: int | None, *, goes_on: bool) -> None:
        passed, steps = Passed(), len(lesson.steps)
        if goes_on and len((found := self.passed([lesson])[0]).done) < steps:
            passed = found
        number = passed.first_open(steps) if step is None else int(step)
        changes, coach = self._session.changes, self._session.coach
        self._take_up(LessonRun(changes, coach, lesson, number, passed, self._record))

    def _take_up(self, run: LessonRun) -> None:
        if run is not self.run:
            self.leave()
        self.run, self.left, self._game_behind = run, None, self._session.round.id
        self._session.changes.touch()


def check_step(lesson: Lesson, step: object) -> None:
    steps = len(lesson.steps)
    is_number = isinstance(step, Integral) and not isinstance(step, bool)
    if step is not None and not (is_number and step in range(1, steps + 1)):
        raise ValueError(
            f"Lesson {quoted(lesson.name)} has steps 1 to {steps}, and no step {quoted(step)}."
        )
