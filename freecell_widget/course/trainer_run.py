"""The puzzle trainer, as a lesson that gains a step whenever the learner goes on from its last."""

from collections.abc import Callable

from ..coach.coach import Coach
from ..game.changes import Changes
from ..language.sentences import say
from .lesson import Lesson
from .recorder import Recorder
from .run import LessonRun, Passed
from .step import Step

TRAINER = "puzzle trainer"


class TrainerRun(LessonRun):
    def __init__(
        self, changes: Changes, coach: Coach, next_puzzle: Callable[[], Step], record: Recorder
    ) -> None:
        self._next_puzzle = next_puzzle
        lesson = Lesson(TRAINER, say("Puzzles"), [next_puzzle()])
        super().__init__(changes, coach, lesson, 1, Passed(set(), set()), record)

    @property
    def has_next_step(self) -> bool:
        return True

    @property
    def is_finished(self) -> bool:
        return False

    def _go_on(self) -> None:
        if self.number == len(steps := self.lesson.steps):
            self.lesson = Lesson(TRAINER, self.lesson.title, [*steps, self._next_puzzle()])
        super()._go_on()
