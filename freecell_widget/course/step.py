"""One step of a lesson."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, fields
from functools import partial
from typing import Any

from ..base.checks import is_whole
from ..coach.lines import Line
from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.position import Position, Turn
from .goals.base import BaseGoal, as_goal
from .lines import line_of


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A position, a text for the learner, and a goal to reach, in `max_moves` moves if given.

    With None for a goal it is a page to read, which is done when the learner goes on. `arrows` and
    `marks` are drawn on the position, as by `Position.picture`, and the `explanation` shows once
    the goal is reached. Hints follow the `solution`, which is notation. Each of the `traps` is a
    pair: the moves of a wrong try, and the text with which it fails. The lesson that takes a step
    checks it, so that an error can say which step is at fault.
    """

    position: Position
    text: str
    goal: Callable[[Position], bool] | None
    _: KW_ONLY
    hint: str | None = None
    max_moves: int | None = None
    explanation: str | None = None
    arrows: Iterable[Any] = ()
    marks: Iterable[Any] = ()
    solution: str | None = None
    traps: Iterable[tuple[str, str]] = ()

    def __post_init__(self) -> None:
        for name in ("arrows", "marks", "traps"):
            object.__setattr__(self, name, _frozen(getattr(self, name)))
        _settle_solution(self)

    def __eq__(self, other: object) -> bool:
        return _compared(self) == _compared(other) if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash(_compared(self))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is made as any step is, so that its solution knows its task."""
        return partial(type(self), **{it.name: getattr(self, it.name) for it in fields(self)}), ()


class _Solution(str):
    """It remembers its task, for `dataclasses.replace` hands it on to a step with another."""

    position: Position
    task: object

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def goal_of(step: Step) -> BaseGoal:
    return as_goal(step.goal)


def is_to_read(step: Step) -> bool:
    return step.goal is None


def solution_of(step: Step) -> Line:
    """Empty if the step has none."""
    return line_of(step.position, step.solution) if step.solution else ()


def may_solve(step: Step, line: Line) -> bool:
    """False if the line plainly misses the step's goal. It runs no search."""
    goal = goal_of(step)
    return any(goal.at_a_glance(turn.position) is not False for turn in line[: step.max_moves])


def position_after(step: Step, turns: Sequence[Turn]) -> Position:
    return turns[-1].position if turns else step.position


def moves_left(step: Step, turns: Sequence[Turn]) -> int | None:
    return None if step.max_moves is None else step.max_moves - len(turns)


def error_named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def plain(drawn: object) -> object:
    """Arrows or marks as a file holds them, so that a Card and its name make equal steps."""
    match drawn:
        case tuple():
            return tuple(map(plain, drawn))
        case Card() | Move():
            return str(drawn)
        case _ if is_whole(drawn):
            return int(drawn)
    return drawn


def _compared(step: Step) -> tuple[object, ...]:
    parts = step.position, step.text, step.goal, step.hint, step.max_moves, step.explanation
    return *parts, plain(step.arrows), plain(step.marks), step.solution, step.traps


def _frozen(value: object, depth: int = 2) -> object:
    """A list as a tuple, with each pair in it as a tuple."""
    if depth and isinstance(value, Iterable) and not isinstance(value, str | bytes | dict):
        return tuple(_frozen(item, depth - 1) for item in value)
    return value


def _settle_solution(step: Step) -> None:
    """A copy with another task loses a solution that no longer fits, and is not refused for it."""
    given, task = step.solution, (step.position, step.goal, step.max_moves)
    if isinstance(given, _Solution) and given.task != task and not _still_fits(step):
        object.__setattr__(step, "solution", None)
        if given.position != step.position or is_to_read(step):
            object.__setattr__(step, "traps", ())
    elif isinstance(given, str):
        solution = _Solution(given)
        solution.position, solution.task = step.position, task
        object.__setattr__(step, "solution", solution)


def _still_fits(step: Step) -> bool:
    with suppress(Exception):  # the lesson that takes the step names any other fault in it
        return may_solve(step, solution_of(step))
    return False
