"""One step of a lesson."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral
from typing import Any

from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.position import Position, Turn
from ..engine.values import pickled_by_name
from ..engine.words import counted


@pickled_by_name("position text goal hint max_moves")
@dataclass(frozen=True, slots=True)
class Step:
    """A position, a text for the learner, and a goal to reach, in `max_moves` moves if given.

    `arrows` and `marks` are drawn on the step's position, as by `Position.picture`, and the
    `explanation` shows once the goal is reached. The lesson that takes a step checks it, so that
    an error can say which step is at fault.
    """

    position: Position
    text: str
    goal: Callable[[Position], bool]
    _: KW_ONLY
    hint: str | None = None
    max_moves: int | None = None
    explanation: str | None = None
    arrows: Iterable[Any] = field(default=(), compare=False)
    marks: Iterable[Any] = field(default=(), compare=False)
    # The arrows and marks as a file holds them, so that a Card and its name make equal steps.
    _drawn: tuple[Any, Any] = field(default=((), ()), init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "arrows", _frozen(self.arrows))
        object.__setattr__(self, "marks", _frozen(self.marks))
        object.__setattr__(self, "_drawn", (_plain(self.arrows), _plain(self.marks)))


def moves_left(step: Step, turns: Sequence[Turn]) -> int | None:
    return None if step.max_moves is None else step.max_moves - len(turns)


def within(step: Step, turns: Sequence[Turn]) -> str:
    left = moves_left(step, turns)
    return "" if left is None else f" with {counted(left, 'move')} left"


def error_named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def _frozen(value: object, depth: int = 2) -> object:
    """A list of arrows or marks as a tuple, with each pair in it as a tuple."""
    if depth and isinstance(value, Iterable) and not isinstance(value, str | bytes | dict):
        return tuple(_frozen(item, depth - 1) for item in value)
    return value


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, Card | Move):
        return str(value)
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value
