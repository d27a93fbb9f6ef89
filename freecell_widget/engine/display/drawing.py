"""A caller's arrows, marks and caption, checked against a position and made plain data."""

from collections.abc import Iterable, Mapping
from numbers import Number
from typing import NamedTuple

from ...base.errors import IllegalMoveError, NotationError
from ...base.words import quoted
from ..cards import Card, card_named
from ..layout import Layout
from ..legality import empty_cells, find_move
from ..moves import CELLS, FOUNDATIONS, HOME, Move, foundation_of
from ..naming import ANY_CELL, Place, read_place
from ..text.move_text import read_moves
from ..text.plain import plain

Arrow = Move | str | tuple[Place, Place]
MAX_DRAWN = 200


class Drawing(NamedTuple):
    """Each place is a card ("QH"), a column ("3"), a cell ("a") or a foundation ("hs")."""

    arrows: tuple[tuple[str, str], ...] = ()
    marks: tuple[str, ...] = ()
    caption: str | None = None


def read_drawing(
    position: Layout,
    arrows: Iterable[Arrow] = (),
    marks: Iterable[Place] = (),
    caption: str | None = None,
) -> Drawing:
    """An arrow need not be a legal move, but each card and pile must be one of this position."""
    if caption is not None and not isinstance(caption, str):
        raise TypeError(f"caption must be text, not {quoted(caption)}.")
    ends = [_arrow(position, arrow) for arrow in _items("arrows", arrows)]
    places = [place for mark in _items("marks", marks) for place in _marked(position, mark)]
    return Drawing(tuple(dict.fromkeys(ends)), tuple(dict.fromkeys(places)), caption)


def _items(name: str, given: object) -> list[object]:
    """A lone arrow or mark stands for a list of one, and a text for its words."""
    if isinstance(given, str):
        given = plain(given).split()
    elif isinstance(given, Move | Card | Number):
        given = [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes | Mapping):
        raise TypeError(f"{name} must be a list, not {quoted(given)}.")
    items = [item for item, _ in zip(given, range(MAX_DRAWN + 1), strict=False)]
    if len(items) > MAX_DRAWN:
        raise ValueError(f"There are too many {name}: the limit is {MAX_DRAWN}.")
    return items


def _marked(position: Layout, mark: object) -> tuple[str, ...]:
    place = _place(position, mark)
    if place == ANY_CELL:
        return CELLS[: len(position.cells)]
    return FOUNDATIONS if place == HOME else (str(place),)


def _arrow(position: Layout, arrow: object) -> tuple[str, str]:
    start, end = (_place(position, place) for place in _ends(position, arrow))
    if start in (HOME, ANY_CELL):
        raise NotationError(
            f"The arrow {quoted(arrow)} starts at several piles. Name one, such as 'a' or 'hs'."
        )
    if isinstance(start, str) and (cards := position.pile(start)):
        start = cards[-1]
    if end == ANY_CELL:
        end = (empty_cells(position) or CELLS)[0]
    elif end == HOME:
        if not isinstance(start, Card):
            raise NotationError(
                f"The arrow {quoted(arrow)} starts at an empty pile, so it has to name its "
                "foundation, such as 'hs' for spades."
            )
        end = foundation_of(start)
    if start == end or (isinstance(end, str) and position.pile(end)[-1:] == (start,)):
        raise NotationError(f"The arrow {quoted(arrow)} ends where it starts.")
    return str(start), str(end)


def _ends(position: Layout, arrow: object) -> list[object]:
    if isinstance(arrow, Move):
        return [arrow.cards[0], arrow.target]
    if isinstance(arrow, str) and not (arrow.isupper() and card_named(arrow)):
        moves = read_moves(arrow).moves
        if len(moves) == 1:
            source, target, count = moves[0]
            try:
                return [find_move(position, source, target, count).cards[0], target]
            except IllegalMoveError:
                cards = position.pile(source)[-(count or 1) :]
                return [cards[0] if cards else source, target]
    elif isinstance(arrow, tuple | list) and len(arrow) == 2:
        return list(arrow)
    raise NotationError(
        f"{quoted(arrow)} is not an arrow. Each arrow in the list is a Move, one move's notation "
        "such as '3a', or a pair of cards or piles such as ('QH', 'KC')."
    )


def _place(position: Layout, value: object) -> Card | str:
    place = read_place(value)
    if isinstance(place, str):
        position.pile(CELLS[0] if place == ANY_CELL else place)  # refuses a cell that is not there
    return place
