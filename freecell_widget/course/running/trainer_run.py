"""The puzzle trainer, as a lesson that gains a step whenever the learner goes on from its last."""

from collections.abc import Callable, Sequence

from ...base.errors import GameStateError
from ...coach.coach import Coach
from ...language.sentences import paragraph, say
from ...play.changes import Changes
from ...play.play import atomic
from ...records.journal.lesson_entries import AttemptOutcome
from ..known_lesson import KnownLesson
from ..lesson import Lesson
from ..puzzles.past import visits_in
from ..puzzles.table import Puzzle, all_puzzles
from ..puzzles.trainer import Choice, missed_puzzles, next_puzzle, trainer_level
from .recorder import Recorder
from .run import LessonRun, RunKind

TRAINER = "puzzle trainer"


class TrainerRun(LessonRun):
    """`past` gives the attempts so far, and `left` is the id of the puzzle that was last open."""

    def __init__(
        self,
        changes: Changes,
        coach: Coach,
        record: Recorder,
        past: Callable[[], Sequence[tuple[str, str, int]]],
        seed: str,
        left: str | None,
    ) -> None:
        self._past, self._seed = past, seed
        self.choice: Choice = "all"
        self._level = self._level_told = trainer_level(past())
        self._has_caught_up = False  # with the missed puzzles
        self._puzzles = [self._still_open(left) or self._next_puzzle()]
        self._began = record.now()
        super().__init__(changes, coach, self._as_lesson(), 1, record)

    @property
    def kind(self) -> RunKind:
        return "trainer"

    @property
    def has_next_step(self) -> bool:
        return True

    @property
    def is_finished(self) -> bool:
        return False

    @property
    def preface(self) -> str:
        return paragraph(
            say("No missed puzzle is left, so all themes come again.")
            if self._has_caught_up
            else "",
            say("This puzzle is a repeat, so it does not change your level.")
            if self._is_repeat
            else "",
        )

    @property
    def news(self) -> str:
        if self._level > self._level_told:
            return say("You are up to level {level}.", level=self._level)
        if self._level < self._level_told:
            return say(
                "The puzzles get easier for now: you are at level {level}.", level=self._level
            )
        return ""

    @atomic
    def keep_to(self, choice: Choice) -> None:
        """A puzzle that does not fit gives way, and that is no attempt at it."""
        missed, present = missed_puzzles(self._past()), self._puzzles[self.number - 1]
        if choice == "missed" and not missed:
            raise GameStateError(say("You have no missed puzzles to try again."))
        self.choice, self._has_caught_up = choice, False
        self.changes.touch()
        fits = present in missed if choice == "missed" else choice in ("all", present.theme)
        if not fits or self.number < len(self._puzzles):
            if self.outcomes[-1] == "open":
                self._puzzles.pop()
            self._add_puzzle()

    def _go_on(self) -> None:
        # A change that a skip has caused is told with the next puzzle.
        if self.outcomes[self.number - 1] == "done":
            self._level_told = self._level
        self._has_caught_up = self.choice == "missed" and not missed_puzzles(self._past())
        if self._has_caught_up:
            self.choice = "all"
        if self.number == len(self._puzzles):
            self._add_puzzle()
        else:
            super()._go_on()

    def _add_puzzle(self) -> None:
        self._note_time()
        self._puzzles.append(self._next_puzzle())
        self.known = self._as_lesson()
        self._begin_step(len(self._puzzles), self.round.hints)

    def _begin_step(self, number: int, hints: int) -> None:
        self._is_repeat = any(name == self._puzzles[number - 1].id for name, _, _ in self._past())
        super()._begin_step(number, hints)

    def _attempt_ended(self, outcome: AttemptOutcome) -> None:
        if not self._recorded:
            self._level_told = self._level
        super()._attempt_ended(outcome)
        self._level = trainer_level(self._past())

    def _note_where_to_resume(self) -> None:
        """After a solved puzzle, the past alone says which is next."""

    def _next_puzzle(self) -> Puzzle:
        return next_puzzle(self._past(), self._seed, self.choice)

    def _still_open(self, name: str | None) -> Puzzle | None:
        visits = [visit for visit in visits_in(self._past()) if visit.puzzle.id == name]
        return None if visits and visits[-1].is_over else all_puzzles().get(name or "")

    def _as_lesson(self) -> KnownLesson:
        steps = [puzzle.step for puzzle in self._puzzles]
        return KnownLesson(Lesson(TRAINER, say("Puzzles"), steps), self._began)
