"""Notes what a learner does in lessons. The logbook is the only place where that is counted."""

from ..engine.moves import notation_of
from ..game.files.lesson_entries import (
    Attempt,
    AttemptEntry,
    AttemptOutcome,
    HintEntry,
    StepEntry,
    Task,
)
from ..game.files.logbook import Logbook
from ..game.history import History
from .lesson import Lesson
from .mistakes import MISTAKES, mistake_id
from .puzzles.table import puzzle_of


class Recorder:
    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook

    def came_to(self, task: Task) -> None:
        if self._logbook.last_read.lessons.step_left(task.lesson) != task:
            self._logbook.add(StepEntry(task, self._logbook.now()))

    def hinted(self, task: Task) -> None:
        """At once, so that it still counts if the step is left and solved another day."""
        self._logbook.add(HintEntry(task, self._logbook.now()))

    def attempted(
        self, task: Task, outcome: AttemptOutcome, history: History, elapsed: float, is_retry: bool
    ) -> Attempt:
        logbook = self._logbook
        entry = AttemptEntry(
            learner=logbook.learner,
            task=task,
            is_retry=is_retry,
            outcome=outcome,
            notation=notation_of(turn.move for turn in history.line),
            hints=logbook.last_read.lessons.hints_waiting(task),
            elapsed=elapsed,
            when=logbook.now(),
        )
        logbook.add(entry)
        return entry.attempt


def task_in(lesson: Lesson, number: int) -> Task:
    step = lesson.steps[number - 1]
    if lesson.name.startswith(MISTAKES):
        is_detour = step.max_moves is not None
        return Task(lesson.name, number, mistake_id(step.position, is_detour=is_detour))
    puzzle = puzzle_of(step)
    return Task(lesson.name, number, puzzle.id if puzzle else None)
