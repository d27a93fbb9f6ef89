"""What a learner has done in lessons: the same in any order, and with any entry repeated."""

from collections.abc import Hashable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from .lesson_entries import AttemptEntry, LessonEntry, StepEntry, Task


class LessonRecord:
    def __init__(self, entries: Iterable[LessonEntry] = ()) -> None:
        self.entries = set(entries)
        self._work: dict[Hashable, list[LessonEntry]] = {}
        self._places: dict[str, StepEntry] = {}
        for entry in self.entries:
            self._file(entry)

    def add(self, entry: LessonEntry) -> None:
        if entry not in self.entries:
            self._file(entry)
            self.entries.add(entry)
            vars(self).pop("attempts", None)

    def _file(self, entry: LessonEntry) -> None:
        task = entry.task
        if isinstance(entry, StepEntry):
            last = self._places.setdefault(task.lesson, entry)
            if entry.when > last.when or (entry.when == last.when and repr(entry) > repr(last)):
                self._places[task.lesson] = entry
        else:
            for name in _names(task):
                self._work.setdefault(name, []).append(entry)

    @cached_property
    def attempts(self) -> tuple[AttemptEntry, ...]:
        """Oldest first."""
        attempts = (it for it in self.entries if isinstance(it, AttemptEntry))
        return tuple(sorted(attempts, key=_attempt_order))

    def place_in(self, lesson: str) -> StepEntry | None:
        """The step of this lesson that the learner last came to."""
        return self._places.get(lesson)

    def work_near(self, lesson: str, ids: Iterable[str]) -> list[LessonEntry]:
        """The work that has one of these ids, and that lesson's with no id. Oldest first."""
        names = {(lesson,), *ids}
        found = {id(entry): entry for name in names for entry in self._work.get(name, ())}
        return sorted(found.values(), key=lambda it: (it.when, isinstance(it, AttemptEntry)))


@lru_cache(maxsize=1024)
def _names(task: Task) -> Iterable[Hashable]:
    ids = tuple(filter(None, (task.id, task.puzzle)))
    return ids if task.id else ((task.lesson,), *ids)


def _attempt_order(it: AttemptEntry) -> tuple[Any, ...]:
    ending = it.outcome != "failed", it.outcome, it.notation, it.hints, it.elapsed
    return it.when, it.task.lesson, it.task.step, ending, it.task.puzzle or "", it.is_retry
