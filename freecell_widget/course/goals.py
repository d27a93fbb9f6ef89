"""Goals that know roughly how far off they are, which steers the search for a hint."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..engine.cards import DECK, SUIT_CARDS, Card
from ..engine.legality import empty_cells
from ..engine.moves import COLUMNS, FOUNDATIONS, HOME
from ..engine.naming import locate
from ..engine.position import Position


class MeasuredGoal(ABC):
    """A goal that does not depend on the order of the columns or of the cells."""

    @abstractmethod
    def _distance(self, position: Position) -> int:
        """0 at the goal, and larger the more work is left."""

    def __call__(self, position: Position) -> bool:
        return not self._distance(position)


@dataclass(frozen=True, repr=False)
class Win(MeasuredGoal):
    def _distance(self, position: Position) -> int:
        return len(DECK) - len(position.pile(HOME))

    def __repr__(self) -> str:
        return "Goal.win()"


@dataclass(frozen=True, repr=False)
class Home(MeasuredGoal):
    card: Card

    def _distance(self, position: Position) -> int:
        places = (locate(position, card) for card in SUIT_CARDS[self.card.suit][: self.card.rank])
        return sum(1 + covering for pile, covering in places if pile not in FOUNDATIONS)

    def __repr__(self) -> str:
        return f"Goal.home('{self.card}')"


@dataclass(frozen=True, repr=False)
class Free(MeasuredGoal):
    card: Card

    def _distance(self, position: Position) -> int:
        pile, covering = locate(position, self.card)
        return 0 if pile in FOUNDATIONS else covering

    def __repr__(self) -> str:
        return f"Goal.free('{self.card}')"


@dataclass(frozen=True, repr=False)
class EmptyColumn(MeasuredGoal):
    def _distance(self, position: Position) -> int:
        return min(map(len, position.columns))

    def __repr__(self) -> str:
        return "Goal.empty_column()"


@dataclass(frozen=True)
class Onto(MeasuredGoal):
    """`card` lies on `base` in a column, or at the foot of a column if `base` is None."""

    card: Card
    base: Card | None

    def _distance(self, position: Position) -> int:
        pile, covering = locate(position, self.card)
        if pile not in COLUMNS:
            return 1
        under = position.pile(pile)[: -covering - 1]
        return int((under[-1] if under else None) != self.base)


@dataclass(frozen=True)
class EmptyCells(MeasuredGoal):
    """At least `count` cells are empty."""

    count: int

    def _distance(self, position: Position) -> int:
        return max(self.count - len(empty_cells(position)), 0)


@dataclass(frozen=True)
class AllOf(MeasuredGoal):
    goals: tuple[MeasuredGoal, ...]

    def _distance(self, position: Position) -> int:
        return sum(goal._distance(position) for goal in self.goals)
