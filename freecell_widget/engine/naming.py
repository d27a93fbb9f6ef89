"""Moves named by their cards or piles, as in move("QH", "KC")."""

from ..base.checks import check_count
from ..base.errors import NotationError
from ..base.words import quoted
from . import refusals
from .cards import Card, card_named
from .layout import Layout
from .legality import empty_cells, find_move, piles_in_play
from .moves import CELLS, FOUNDATIONS, HOME, Move, foundation_of, pile_named
from .text.plain import plain

Place = Card | int | str
ANY_CELL = "cell"
_WORDS = {ANY_CELL: ANY_CELL, "foundation": HOME, "home": HOME}


def locate(position: Layout, card: Card) -> tuple[str, int]:
    """A card's pile, and how many cards lie on it. A foundation is named with its suit."""
    for name, cards in piles_in_play(position):
        if card in cards:
            return name, len(cards) - 1 - cards.index(card)
    return foundation_of(card), len(position.pile(foundation_of(card))) - card.rank


def named_move(position: Layout, source: Place, to: Place, count: int | None) -> Move | None:
    """The legal move that is meant, or None if it sends home a card that is already there."""
    origin, goal = read_place(source), read_place(to)
    if origin in (HOME, ANY_CELL):
        raise NotationError(f"{quoted(source)} is several piles. Name the card to move.")
    if count is not None:
        check_count("count", count)
    pile, covering = locate(position, origin) if isinstance(origin, Card) else (origin, None)
    target = locate(position, goal)[0] if isinstance(goal, Card) else goal
    if isinstance(origin, Card) and covering is not None:
        if pile in FOUNDATIONS and target in (HOME, pile):
            return None
        if count is not None and count != covering + 1:
            raise refusals.other_count(origin, covering + 1, count)
        count = covering + 1
    if isinstance(goal, Card) and target not in (pile, *FOUNDATIONS, *CELLS):
        _check_uncovered(position, goal, target)
    if target == ANY_CELL:
        target = _any_cell(position)
    move = find_move(position, pile, target[0], count)
    if target in FOUNDATIONS and target != foundation_of(move.cards[0]):
        raise refusals.wrong_suit(move.cards[0])
    return move


def read_place(value: object) -> Card | str:
    if isinstance(value, Card):
        return value
    word = plain(value).strip().lower() if isinstance(value, str) else ""
    place = pile_named(value) or _WORDS.get(word) or card_named(word)
    if place is None:
        raise NotationError(
            f"{quoted(value)} is not a card or a pile. Name a card such as 'QH', a column from "
            "1 to 8, a free cell such as 'a', or as a target 'cell' or 'foundation'."
        )
    return place


def _check_uncovered(position: Layout, card: Card, column: str) -> None:
    cards = position.pile(column)
    if covering := cards[cards.index(card) + 1 :]:
        raise refusals.target_covered(card, covering)


def _any_cell(position: Layout) -> str:
    if cells := empty_cells(position):
        return cells[0]
    raise refusals.no_empty_cell(len(position.cells))
