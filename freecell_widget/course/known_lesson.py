"""Finds a lesson's steps in a learner's record, wherever they stood when it was written."""

from collections import deque
from contextlib import suppress
from datetime import datetime
from functools import cache, cached_property

from ..records.journal.lesson_entries import AttemptEntry, LessonEntry, Task
from ..records.journal.lesson_record import LessonRecord
from .goals.base import FunctionGoal
from .identity import digest, step_ids
from .lesson import Lesson
from .lines import line_of
from .mistakes import mistake_id
from .puzzles.table import puzzle_id, puzzle_of
from .step import Step, goal_of, is_to_read, may_solve
from .work import LessonWork, StepWork


class KnownLesson:
    """A lesson as a record knows it. With `since`, earlier work on its steps is left out."""

    def __init__(self, lesson: Lesson, since: datetime | None = None) -> None:
        self.lesson, self.since = lesson, since
        self._solutions: dict[tuple[int, str], bool] = {}
        self._latest: tuple[LessonRecord, int, LessonWork] | None = None

    @cached_property
    def tasks(self) -> list[Task]:
        lesson = self.lesson
        return [
            Task(lesson.name, number, self._puzzle_in(lesson.steps[number - 1]), name)
            for number, name in enumerate(step_ids(lesson.steps), 1)
        ]

    @cached_property
    def edition(self) -> str:
        return digest(str(task.id) for task in self.tasks)

    def work_in(self, record: LessonRecord) -> LessonWork:
        size = len(record.entries)  # a record only grows
        if not (self._latest and self._latest[:2] == (record, size)):
            self._latest = record, size, LessonWork(list(map(StepWork, self._by_step(record))))
        return self._latest[2]

    def place_in(self, record: LessonRecord) -> int:
        """The step to resume at. Once the steps have changed, no new one is passed over."""
        place = record.place_in(self.lesson.name)
        is_unchanged = place and place.edition in (None, self.edition)
        number = self._number_of(place.task) if place and is_unchanged else None
        return number or self.work_in(record).first_open

    def note_solution(self, number: int, notation: str) -> None:
        """These moves were just judged, so the goal need not be asked again."""
        self._solutions[number, notation] = True

    def _by_step(self, record: LessonRecord) -> list[list[LessonEntry]]:
        steps: list[list[LessonEntry]] = [[] for _ in self.lesson.steps]
        number_of = cache(self._number_of)
        for entry in record.work_near(self.lesson.name, self._numbers) if record.entries else ():
            is_recent = self.since is None or entry.when >= self.since
            # A mistake comes back because earlier practice did not put it right.
            is_own = entry.task.lesson == self.lesson.name or not self.lesson._is_practice
            if is_recent and is_own and (number := number_of(entry.task)):
                steps[number - 1].append(entry)
        return self._without_other_pages(self._by_their_answers(steps))

    def _number_of(self, task: Task) -> int | None:
        """A line with no step's id is matched by its puzzle's, or else by its number."""
        if task.id:
            # The trainer repeats puzzles, and a repeat has another place among its equal steps.
            same = self._numbers.get(task.puzzle or "")
            is_puzzle = same and self.tasks[same - 1].puzzle == task.puzzle
            return self._numbers.get(task.id) or (same if is_puzzle else None)
        is_in_place = task.puzzle in self._puzzles_at.get(task.step, ())
        if task.lesson == self.lesson.name and is_in_place:
            return task.step
        return self._numbers.get(task.puzzle or "")

    @cached_property
    def _puzzles_at(self) -> dict[int, tuple[str | None, ...]]:
        """By a step's number, what an old line on it may have as its puzzle."""
        steps = enumerate(self.lesson.steps, 1)
        return {number: (None, puzzle_id(it), _mistake_id(it)) for number, it in steps}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """By each id of a step or a puzzle, the first step that has it."""
        return {
            name: task.step
            for task in reversed(self.tasks)
            for name in (task.id, task.puzzle, puzzle_id(self.lesson.steps[task.step - 1]))
            if name
        }

    def _by_their_answers(self, steps: list[list[LessonEntry]]) -> list[list[LessonEntry]]:
        """One function is told from another by the moves that solve it.

        The work that led up to an answer goes with it: to the step that it solves, or to none.
        """
        found = [deque[LessonEntry]() for _ in steps]
        for own, entries in enumerate(steps, 1):
            is_function = isinstance(goal_of(self.lesson.steps[own - 1]), FunctionGoal)
            number: int | None = own
            for entry in reversed(entries):
                is_telling = is_function and entry.task.id
                if is_telling and isinstance(entry, AttemptEntry) and entry.outcome == "done":
                    number = self._solved_by(entry.notation, own)
                if number:
                    found[number - 1].appendleft(entry)
        return [sorted(entries, key=lambda it: it.when) for entries in found]

    def _solved_by(self, notation: str, own: int) -> int | None:
        kinds = [str(task.id).partition("-")[0] for task in self.tasks]
        alike = (number for number, kind in enumerate(kinds, 1) if kind == kinds[own - 1])
        return next((it for it in (own, *alike) if self._solves(it, notation)), None)

    def _solves(self, number: int, notation: str) -> bool:
        if (number, notation) not in self._solutions:
            step, solves = self.lesson.steps[number - 1], False
            with suppress(Exception):  # a goal that raises fails the step, as it does on the board
                solves = may_solve(step, line_of(step.position, notation))
            self._solutions[number, notation] = solves
        return self._solutions[number, notation]

    def _without_other_pages(self, steps: list[list[LessonEntry]]) -> list[list[LessonEntry]]:
        """Many lessons have a page on one position. It counts only from one that shares a task."""
        both = list(zip(map(is_to_read, self.lesson.steps), steps, strict=True))
        kin = {it.task.lesson for is_page, entries in both if not is_page for it in entries}
        kin.add(self.lesson.name)
        return [[it for it in entries if it.task.lesson in kin] for entries in steps]

    def _puzzle_in(self, step: Step) -> str | None:
        if self.lesson._is_practice:
            return _mistake_id(step)
        puzzle = puzzle_of(step)
        return puzzle.id if puzzle else None


def _mistake_id(step: Step) -> str:
    return mistake_id(step.position, is_detour=step.max_moves is not None)
