"""Goals that know roughly how far off they are. Their distance is 0 only at the goal."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from ...engine.cards import DECK, SUIT_CARDS, SUITS, Card
from ...engine.legality import empty_cells, home_ranks, piles_in_play
from ...engine.moves import COLUMNS, FOUNDATIONS
from ...engine.naming import locate
from ...engine.position import Position
from ...solver.python.bound import moves_to_clear
from .base import BaseGoal, Shortfall
from .shortfalls import CardsLeft, LiesUnder, MustFollow, TooFewCells, WinCameFirst


class MeasuredGoal(BaseGoal):
    def __call__(self, position: Position) -> bool:
        return not self.distance(position)

    @property
    def conditions(self) -> tuple["MeasuredGoal", ...]:
        """All that must hold, each once, however often a file repeats it."""
        return (self,)

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        return (self,)

    @abstractmethod
    def words(self) -> object:
        """What `Goal.parse` makes this goal of."""

    def essence(self) -> str:
        return ", ".join(sorted(str(goal.words()) for goal in self.conditions))

    def written(self, start: Position) -> object:
        return self.words()

    def __repr__(self) -> str:
        return f"Goal.parse({self.words()!r})"


@dataclass(frozen=True, repr=False)
class Win(MeasuredGoal):
    needs_a_win = comes_with_a_win = True

    def distance(self, position: Position) -> int:
        return len(DECK) - sum(home_ranks(position))

    def least_moves(self, position: Position) -> int:
        return sum(_moves_to_clear_each(position))

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        return (CardsLeft(self.distance(position)),)

    def words(self) -> object:
        return "win"

    def __repr__(self) -> str:
        return "Goal.win()"


@dataclass(frozen=True, repr=False)
class AtHome(MeasuredGoal):
    card: Card
    comes_with_a_win = True

    def __call__(self, position: Position) -> bool:
        return home_ranks(position)[SUITS.index(self.card.suit)] >= self.card.rank

    def distance(self, position: Position) -> int:
        suit, rank = self.card.suit, self.card.rank
        return sum(
            len(pile) - depth
            for _, pile in piles_in_play(position)
            for depth, card in enumerate(pile)
            if card.suit == suit and card.rank <= rank
        )

    def least_moves(self, position: Position) -> int:
        suit, rank, moves = self.card.suit, self.card.rank, 0
        for column in position.columns:
            for height, card in enumerate(column):
                if card.suit == suit and card.rank <= rank:
                    moves += moves_to_clear(column, height, position.rules.autoplay)
                    break
        return moves

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        suit = self.card.suit
        waiting = SUIT_CARDS[suit][home_ranks(position)[SUITS.index(suit)] : self.card.rank]
        deepest = max(reversed(waiting), key=lambda card: locate(position, card)[1])
        if not (covered := _covered(position, deepest)).by:
            return (self,)
        return (covered if deepest == self.card else MustFollow(self.card, covered),)

    def words(self) -> object:
        return f"home {self.card}"

    def __repr__(self) -> str:
        return f"Goal.home('{self.card}')"


@dataclass(frozen=True, repr=False)
class Free(MeasuredGoal):
    card: Card
    comes_with_a_win = True

    def distance(self, position: Position) -> int:
        pile, covering = locate(position, self.card)
        return 0 if pile in FOUNDATIONS else covering

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        return (_covered(position, self.card),)

    def words(self) -> object:
        return f"free {self.card}"

    def __repr__(self) -> str:
        return f"Goal.free('{self.card}')"


@dataclass(frozen=True, repr=False)
class EmptyColumn(MeasuredGoal):
    comes_with_a_win = True

    def distance(self, position: Position) -> int:
        return min(map(len, position.columns))

    def least_moves(self, position: Position) -> int:
        return min(_moves_to_clear_each(position))

    def words(self) -> object:
        return "empty column"

    def __repr__(self) -> str:
        return "Goal.empty_column()"


@dataclass(frozen=True, repr=False)
class Onto(MeasuredGoal):
    """`card` lies on `base` in a column, or at the foot of a column if `base` is None."""

    card: Card
    base: Card | None

    def distance(self, position: Position) -> int:
        pile, covering = locate(position, self.card)
        if pile not in COLUMNS:
            return 1
        under = position.pile(pile)[: -covering - 1]
        return int((under[-1] if under else None) != self.base)

    def words(self) -> object:
        return f"{self.card} on {self.base}" if self.base else f"{self.card} starts a column"


@dataclass(frozen=True, repr=False)
class InCell(MeasuredGoal):
    card: Card

    def distance(self, position: Position) -> int:
        return int(self.card not in position.cells)

    def words(self) -> object:
        return f"{self.card} in a cell"


@dataclass(frozen=True, repr=False)
class NoMove(MeasuredGoal):
    """The game is not won, and no move is left."""

    def distance(self, position: Position) -> int:
        return int(position.is_won or bool(position.legal_moves()))

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        return (WinCameFirst() if position.is_won else self,)

    def words(self) -> object:
        return "no move"


@dataclass(frozen=True, repr=False)
class EmptyCells(MeasuredGoal):
    """At least `count` cells are empty."""

    count: int

    def distance(self, position: Position) -> int:
        return max(self.count - len(empty_cells(position)), 0)

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        return (TooFewCells(len(empty_cells(position)), self.count),)

    def words(self) -> object:
        return f"{self.count} empty cell{'s' * (self.count > 1)}"


@dataclass(frozen=True, repr=False)
class AllOf(MeasuredGoal):
    goals: tuple[MeasuredGoal, ...]

    @cached_property
    def conditions(self) -> tuple[MeasuredGoal, ...]:
        return tuple(dict.fromkeys(it for goal in self.goals for it in goal.conditions))

    def __call__(self, position: Position) -> bool:
        return all(goal(position) for goal in self.conditions)

    def distance(self, position: Position) -> int:
        return sum(goal.distance(position) for goal in self.goals)

    def least_moves(self, position: Position) -> int:
        return max((goal.least_moves(position) for goal in self.goals), default=0)

    def shortfalls(self, position: Position) -> tuple[Shortfall, ...]:
        # One of each kind, because any of them may be what the learner overlooked.
        missing: dict[type, tuple[Shortfall, ...]] = {}
        for goal in self.goals:
            if not goal(position):
                missing.setdefault(type(goal), goal.shortfalls(position))
        return tuple(dict.fromkeys(it for each in missing.values() for it in each))

    def words(self) -> object:
        return [goal.words() for goal in self.goals]


def _moves_to_clear_each(position: Position) -> list[int]:
    autoplay = position.rules.autoplay
    return [moves_to_clear(column, 0, autoplay) for column in position.columns]


def _covered(position: Position, card: Card) -> LiesUnder:
    pile, covering = locate(position, card)
    return LiesUnder(card, position.pile(pile)[-covering:] if covering else ())
