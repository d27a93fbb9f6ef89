"""Where a click or a double-click sends a card. Neither searches, so neither is a hint."""

from collections.abc import Callable

from ..cards import Card, as_card
from ..layout import Layout
from ..legality import home_ranks, legal_moves
from ..moves import CELLS, COLUMNS, FOUNDATIONS, HOME, Move
from ..naming import ANY_CELL, locate, named_move
from ..rules import goes_home_by_itself


def natural_moves(position: Layout) -> dict[Card, Move]:
    """What one click does, for each card that has a natural place. A run moves with its card.

    That is home if it is safe, or else onto a card, into an empty column, or into a cell.
    """

    def preference(move: Move) -> int | None:
        if move.target == HOME:
            return 0 if goes_home_by_itself("safe", move.cards[0], home_ranks(position)) else None
        if move.target in CELLS:
            return 3 if move.source in COLUMNS else None
        if position.pile(move.target):
            return 1
        is_whole_column = move.source in COLUMNS and move.cards == position.pile(move.source)
        return None if is_whole_column else 2

    return _preferred(position, preference)


def send_off_moves(position: Layout) -> dict[Card, Move]:
    """What a double-click does, for each card that it moves: home, or else to a cell."""

    def preference(move: Move) -> int | None:
        if move.target == HOME:
            return 0
        return 1 if move.target in CELLS and move.source in COLUMNS else None

    return _preferred(position, preference)


def send_off_move(position: Layout, name: Card | str) -> Move | None:
    """A double-click on one card: its move, None if it is home, or else the refusal."""
    card = as_card(name)
    if move := send_off_moves(position).get(card):
        return move
    pile, covering = locate(position, card)
    if pile in FOUNDATIONS:
        return None
    return named_move(position, card, HOME if covering or pile in CELLS else ANY_CELL, None)


def _preferred(position: Layout, preference: Callable[[Move], int | None]) -> dict[Card, Move]:
    """Each card's move with the lowest preference, leftmost first. No click takes a card back."""
    best: dict[Card, tuple[int, Move]] = {}
    for move in legal_moves(position, distinct=True):
        card, rank = move.cards[0], preference(move)
        if move.source != HOME and rank is not None and (card not in best or rank < best[card][0]):
            best[card] = rank, move
    return {card: move for card, (_, move) in best.items()}
