"""Which move looks best, for when no search has settled it."""

from collections.abc import Container, Hashable, Sequence

from ..engine.cards import Card
from ..engine.legality import empty_cells, needed_cards
from ..engine.moves import CELLS
from ..engine.naming import locate
from ..engine.position import Turn


def best_guess(turns: Sequence[Turn], visited: Container[Hashable]) -> Turn:
    """The most promising turn, for when there is no winning line to follow."""
    return max(turns, key=lambda turn: (turn.position.key not in visited, promise(turn)))


def promise(turn: Turn) -> int:
    position = turn.position

    def depth(card: Card) -> int:
        return locate(position, card)[1]

    room = len(empty_cells(position)) + 2 * position.columns.count(())
    buried = sum(map(depth, needed_cards(position)))
    return 8 * len(position.pile("h")) + 2 * room - buried - (turn.move.target in CELLS)
