"""Goals that know roughly how far off they are, which steers the search for a hint."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..engine.cards import DECK, SUIT_CARDS, SUITS, Card, label, labels
from ..engine.legality import empty_cells, home_ranks, piles_in_play
from ..engine.moves import COLUMNS, FOUNDATIONS
from ..engine.naming import locate
from ..engine.position import Position
from ..engine.words import counted
from .bounds import moves_to_clear


class MeasuredGoal(ABC):
    """A goal that does not depend on the order of the columns or of the cells."""

    @abstractmethod
    def _distance(self, position: Position) -> int:
        """0 at the goal, and larger the more work is left."""

    @abstractmethod
    def _shortfall(self, position: Position) -> str:
        """What is missing, in a position that has not reached the goal."""

    def _least_moves(self, position: Position) -> int:
        """No fewer moves than this reach the goal."""
        return 0

    def __call__(self, position: Position) -> bool:
        return not self._distance(position)


@dataclass(frozen=True, repr=False)
class Win(MeasuredGoal):
    def _distance(self, position: Position) -> int:
        return len(DECK) - sum(home_ranks(position))

    def _least_moves(self, position: Position) -> int:
        autoplay = position.rules.autoplay
        return sum(moves_to_clear(column, 0, autoplay) for column in position.columns)

    def _shortfall(self, position: Position) -> str:
        return f"you have {counted(self._distance(position), 'card')} left to send home"

    def __repr__(self) -> str:
        return "Goal.win()"


@dataclass(frozen=True, repr=False)
class Home(MeasuredGoal):
    card: Card

    def __call__(self, position: Position) -> bool:
        return home_ranks(position)[SUITS.index(self.card.suit)] >= self.card.rank

    def _distance(self, position: Position) -> int:
        suit, rank = self.card.suit, self.card.rank
        return sum(
            len(pile) - depth
            for _, pile in piles_in_play(position)
            for depth, card in enumerate(pile)
            if card.suit == suit and card.rank <= rank
        )

    def _least_moves(self, position: Position) -> int:
        suit, rank, moves = self.card.suit, self.card.rank, 0
        for column in position.columns:
            for height, card in enumerate(column):
                if card.suit == suit and card.rank <= rank:
                    moves += moves_to_clear(column, height, position.rules.autoplay)
                    break
        return moves

    def _shortfall(self, position: Position) -> str:
        name, suit = label(self.card), self.card.suit
        waiting = SUIT_CARDS[suit][home_ranks(position)[SUITS.index(suit)] : self.card.rank]
        deepest = max(reversed(waiting), key=lambda card: locate(position, card)[1])
        if deepest != self.card:
            return f"{name} has to follow {label(deepest)}, and {_covered(position, deepest)}"
        return _covered(position, self.card) or f"{name} is not home"

    def __repr__(self) -> str:
        return f"Goal.home('{self.card}')"


@dataclass(frozen=True, repr=False)
class Free(MeasuredGoal):
    card: Card

    def _distance(self, position: Position) -> int:
        pile, covering = locate(position, self.card)
        return 0 if pile in FOUNDATIONS else covering

    def _shortfall(self, position: Position) -> str:
        return _covered(position, self.card)

    def __repr__(self) -> str:
        return f"Goal.free('{self.card}')"


@dataclass(frozen=True, repr=False)
class EmptyColumn(MeasuredGoal):
    def _distance(self, position: Position) -> int:
        return min(map(len, position.columns))

    def _least_moves(self, position: Position) -> int:
        autoplay = position.rules.autoplay
        return min(moves_to_clear(column, 0, autoplay) for column in position.columns)

    def _shortfall(self, position: Position) -> str:
        return "no column is empty"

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

    def _shortfall(self, position: Position) -> str:
        place = f"on {label(self.base)}" if self.base else "the first card of a column"
        return f"{label(self.card)} is not {place}"


@dataclass(frozen=True)
class InCell(MeasuredGoal):
    card: Card

    def _distance(self, position: Position) -> int:
        return int(self.card not in position.cells)

    def _shortfall(self, position: Position) -> str:
        return f"{label(self.card)} is not in a cell"


@dataclass(frozen=True)
class NoMove(MeasuredGoal):
    """The game is not won, and no move is left."""

    def _distance(self, position: Position) -> int:
        return int(position.is_won or bool(position.legal_moves()))

    def _shortfall(self, position: Position) -> str:
        return "the game is won" if position.is_won else "a move is still left"


@dataclass(frozen=True)
class EmptyCells(MeasuredGoal):
    """At least `count` cells are empty."""

    count: int

    def _distance(self, position: Position) -> int:
        return max(self.count - len(empty_cells(position)), 0)

    def _shortfall(self, position: Position) -> str:
        return f"you have {counted(len(empty_cells(position)), 'empty cell')} and need {self.count}"


@dataclass(frozen=True)
class AllOf(MeasuredGoal):
    goals: tuple[MeasuredGoal, ...]

    def _distance(self, position: Position) -> int:
        return sum(goal._distance(position) for goal in self.goals)

    def _least_moves(self, position: Position) -> int:
        return max((goal._least_moves(position) for goal in self.goals), default=0)

    def _shortfall(self, position: Position) -> str:
        # One of each kind, because any of them may be what the learner overlooked.
        missing: dict[type, str] = {}
        for goal in self.goals:
            if not goal(position):
                missing.setdefault(type(goal), goal._shortfall(position))
        return ", and ".join(missing.values())


def _covered(position: Position, card: Card) -> str:
    pile, covering = locate(position, card)
    if not covering:
        return ""
    return f"{label(card)} is under {labels(position.pile(pile)[-covering:])}"
