"""The one owner of a board's lessons: which is under way, and what the learner has done."""

from collections.abc import Sequence
from secrets import token_hex

from ...base.checks import is_whole
from ...base.errors import GameStateError, advised
from ...base.words import quoted
from ...language.sentences import say
from ...play.play import finish_in_time
from ...play.session import Session
from ...records.journal.lesson_entries import AttemptEntry
from ...records.journal.logbook import JournalWriter, Logbook
from ..catalog import course_puzzles, is_built_in, lessons, puzzle_theme
from ..known_lesson import KnownLesson
from ..lesson import Lesson
from ..puzzles.table import LEVELS, all_puzzles
from ..puzzles.trainer import is_beginner
from ..puzzles.worksheet import puzzles
from ..work import LessonWork
from .opened import OpenedLessons
from .preview import Preview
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
        self.opened = OpenedLessons(self.logbook)
        self._record = Recorder(self.logbook)
        self._session, self._journal = session, journal
        self._listed = {lesson.name: lesson for lesson in given}
        self._given = dict(self._listed)  # with those that cells have started
        self._known: dict[str, KnownLesson] = {}
        self._game_behind = ""

    @property
    def at_the_top(self) -> list[Lesson]:
        """Of the menu: those that the learner opened, and those that this board was given."""
        opened = self.opened.by_name
        return list((opened | self._listed | opened).values())

    @property
    def lessons(self) -> list[Lesson]:
        """For the menu: a teacher's, the course, and any other in hand."""
        run, by_name = self.run or self.left, self._given | self.opened.by_name
        in_hand = [run.lesson] if run and run.kind not in ("trainer", "preview") else []
        for lesson in (*lessons(), *in_hand):
            by_name.setdefault(lesson.name, lesson)
        return list(by_name.values())

    @property
    def is_on_a_teachers_lesson(self) -> bool:
        if self.run is None:
            return False
        lesson = self.run.lesson
        return any(lesson == it.get(lesson.name) for it in (self._given, self.opened.by_name))

    @property
    def attempts(self) -> list[AttemptEntry]:
        """Those that were made on this board."""
        return [entry for entry in self.logbook.entries if isinstance(entry, AttemptEntry)]

    @property
    def puzzle_attempts(self) -> list[tuple[str, str, int]]:
        """Also from other boards and days. A step of the course is no attempt at a puzzle."""
        return [
            (puzzle, it.outcome, it.hints)
            for it in self.logbook.contents.attempts
            if (puzzle := it.task.puzzle) and puzzle in all_puzzles()
            if (it.task.lesson, puzzle) not in course_puzzles()
        ]

    def work_on(self, of: Sequence[Lesson]) -> list[LessonWork]:
        record = self.logbook.contents.lessons
        return [self._known_as(lesson).work_in(record) for lesson in of]

    def start(self, lesson: Lesson, step: int | None = None) -> None:
        """At that step, or else where the learner was."""
        check_step(lesson, step)
        if not is_built_in(lesson):
            self._given[lesson.name] = lesson
        number = self._place_in(lesson) if step is None else int(step)
        if self.run and self.run.lesson is lesson:
            self.run.go_to(number)
        else:
            self._begin(self._known_as(lesson), number)

    def resume(self, lesson: Lesson) -> None:
        """Go on where the learner was, even in the middle of a step."""
        run, number = self.run or self.left, self._place_in(lesson)
        if run and run.lesson is lesson and run.number == number and run.verdict.state != "done":
            self._take_up(run)
        else:
            self._begin(self._known_as(lesson), number)

    def open(self, lesson: Lesson) -> None:
        """Go on with a lesson from a file or a link, which then stays on the menu."""
        if lesson == self._listed.get(lesson.name):
            self.opened.remove(lesson.name)
            self.resume(self._listed[lesson.name])
        else:
            self.resume(self.opened.keep(lesson))

    def remove(self, name: str) -> None:
        """Take an opened lesson off the menu. The work on it stays."""
        lesson = self.opened.by_name.get(name)
        if self.run and self.run.lesson is lesson:
            self.leave()
        if self.left and self.left.lesson is lesson:
            self.left = None
        self.opened.remove(name)

    def practise(self, lesson: Lesson) -> None:
        """Start a lesson that was made for the moment, to be done afresh."""
        self._begin(KnownLesson(lesson, self._record.now()), 1)

    def preview(self, lesson: Lesson) -> None:
        self._take_up(Preview(self._session.changes, self._session.coach, lesson))

    def note_newcomer(self) -> None:
        """Then no step that lies open on another board gives them the earlier learner's time."""
        self._record.acted()

    def note_absence(self) -> None:
        if self.run:
            self.run.note_absence()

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
            left = self.logbook.contents.lessons.place_in(TRAINER)
            run = TrainerRun(
                session.changes,
                session.coach,
                self._record,
                lambda: self.puzzle_attempts,
                self.logbook.learner or _KERNEL_SEED,
                left.task.puzzle if left else None,
            )
        self._take_up(run)

    def go_back(self) -> None:
        if self.left is None:
            raise GameStateError(say("There is no lesson to go back to."))
        self._take_up(self.left)

    def leave(self) -> None:
        if run := self.run:
            self.run, self.left = None, None if run.kind == "preview" else run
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

    def _known_as(self, lesson: Lesson) -> KnownLesson:
        if (run := self.run or self.left) and run.lesson is lesson:
            return run.known
        known = self._known.get(lesson.name)
        if not (known and known.lesson is lesson):
            known = self._known[lesson.name] = KnownLesson(lesson)
        return known

    def _place_in(self, lesson: Lesson) -> int:
        return self._known_as(lesson).place_in(self.logbook.contents.lessons)

    def _begin(self, known: KnownLesson, number: int) -> None:
        changes, coach = self._session.changes, self._session.coach
        self._take_up(LessonRun(changes, coach, known, number, self._record))

    def _take_up(self, run: LessonRun) -> None:
        if run is not self.run:
            self.leave()
        self.run, self.left, self._game_behind = run, None, self._session.round.id
        self._session.changes.touch()


def check_step(lesson: Lesson, step: object) -> None:
    steps = len(lesson.steps)
    if step is not None and not (is_whole(step) and step in range(1, steps + 1)):
        raise ValueError(
            f"Lesson {quoted(lesson.name)} has steps 1 to {steps}, and no step {quoted(step)}."
        )
