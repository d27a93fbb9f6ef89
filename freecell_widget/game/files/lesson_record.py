"""What a learner has done in lessons: the same in any order, and with any entry repeated."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any

from .lesson_entries import AttemptEntry, HintEntry, LessonEntry, StepEntry, Task


class LessonRecord:
    def __init__(self, entries: Iterable[LessonEntry] = ()) -> None:
        self.entries = set(entries)

    def add(self, entry: LessonEntry) -> None:
        vars(self).pop("attempts", None)
        self.entries.add(entry)

    @cached_property
    def attempts(self) -> tuple[AttemptEntry, ...]:
        """Oldest first."""
        attempts = (it for it in self.entries if isinstance(it, AttemptEntry))
        return tuple(sorted(attempts, key=_attempt_order))

    def step_left(self, lesson: str) -> Task | None:
        """The step of this lesson that the learner last came to."""
        come = (it for it in self.entries if isinstance(it, StepEntry) and it.task.lesson == lesson)
        last = max(come, key=lambda it: (it.when, it.task.step), default=None)
        return last.task if last else None

    def hints_waiting(self, task: Task) -> int:
        """The hints that were taken in this task since the last attempt at it."""
        on_it = [it for it in self.entries if _identity(it.task) == _identity(task)]
        tried = [it.when for it in on_it if isinstance(it, AttemptEntry)]
        hints = (it.when for it in on_it if isinstance(it, HintEntry))
        return sum(not tried or when > max(tried) for when in hints)


def _identity(task: Task) -> Hashable:
    return task.puzzle or (task.lesson, task.step)


def _attempt_order(it: AttemptEntry) -> tuple[Any, ...]:
    ending = it.outcome != "failed", it.outcome, it.notation, it.hints, it.elapsed
    return it.when, it.task.lesson, it.task.step, ending, it.task.puzzle or "", it.is_retry
