"""The questions that every goal answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

from ...engine.position import Position
from ...solver.slices import Search, at_once
from .shortfalls import CardsLeft, LiesUnder, MustFollow, TooFewCells, WinCameFirst

GoalTest = Callable[[Position], bool]

# "lost": the goal needs a win, and there is none. "shuffled": reversible moves lead back to the
# start. "unknown": a search ran out. "missed": it is not reached, and no more is known.
Reach = Literal["reached", "missed", "lost", "shuffled", "unknown"]


class BaseGoal(ABC):
    ignores_order: ClassVar[bool] = True  # of the columns, and of the cells
    needs_a_win: ClassVar[bool] = False  # it is reached only where the game can be won
    comes_with_a_win: ClassVar[bool] = False  # every win passes through it
    is_a_choice: ClassVar[bool] = False  # a wrong choice stands, wherever the learner goes on to
    cost: ClassVar[int] = 1  # of one call of `reach`, in positions of a search's budget

    @abstractmethod
    def __call__(self, position: Position) -> bool: ...

    def reach(self, position: Position) -> Search[Reach]:
        return at_once("reached" if self(position) else "missed")

    def at_a_glance(self, position: Position) -> bool | None:
        """Whether it is reached, or None if that takes a search."""
        return self(position)

    def distance(self, position: Position) -> int:
        """Larger the more work is left, which steers the search for a route."""
        return 0

    def least_moves(self, position: Position) -> int:
        """No fewer moves than this reach the goal."""
        return 0

    def shortfalls(self, position: Position) -> tuple["Shortfall", ...]:
        """What is missing, in a position that has not reached the goal."""
        return ()

    def comment(self, position: Position) -> str | None:
        """Its author's words on having reached it here."""
        return None

    @abstractmethod
    def essence(self) -> str:
        """What it asks, without any words for the learner. Journals rest on it: never change it."""

    def written(self, start: Position) -> object:
        """As a lesson file holds it, in a step from `start`. None if a file cannot."""
        return None


# With no more to say, the goal that is not reached is itself what is missing.
Shortfall = BaseGoal | CardsLeft | LiesUnder | MustFollow | TooFewCells | WinCameFirst


@dataclass(frozen=True)
class FunctionGoal(BaseGoal):
    """A teacher's own function, which may raise, and may tell one cell or column from another."""

    function: GoalTest
    ignores_order = False

    def __call__(self, position: Position) -> bool:
        return bool(self.function(position))

    def essence(self) -> str:
        """Neither its name nor its code says what it asks. An answer is tried on it instead."""
        return "function"


class NoGoal(BaseGoal):
    """That of a page to read, which no move finishes."""

    def __call__(self, position: Position) -> bool:
        return False

    def essence(self) -> str:
        return "read"


def cards_in(position: Position, *, in_any_order: bool = False) -> str:
    """The columns and the cells, in a text that is the same in every release."""
    columns = [" ".join(map(str, column)) for column in position.columns]
    cells = [str(card) if card else "-" for card in position.cells]
    if in_any_order:
        columns, cells = sorted(columns), sorted(cells)
    return "/".join([*columns, " ".join(cells)])


def as_goal(given: GoalTest | None) -> BaseGoal:
    if given is None:
        return NoGoal()
    return given if isinstance(given, BaseGoal) else FunctionGoal(given)
