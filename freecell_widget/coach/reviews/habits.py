"""How a player used the cells and the columns, counted from their own moves."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from ...engine.cards import Card
from .reviewed import Reviewed


class Habits(NamedTuple):
    """Each is None if the game has nothing to measure it on."""

    full_cells: float | None  # the share of own moves after which every cell was full
    cell_wait: float | None  # for how many moves a card that the player parked stayed, on average
    first_column: int | None  # the move by which the player first had an empty column


class Stay(NamedTuple):
    moves: int  # from the card's arrival in the cells to its leaving, or to the end
    card: Card


def habits_in(reviewed: Reviewed) -> Habits:
    own, stays = reviewed.own, stays_in(reviewed)
    has_cells = bool(reviewed.positions[0].cells)
    return Habits(
        full_moves(reviewed) / len(own) if own and has_cells else None,
        fmean(stay.moves for stay in stays) if stays else None,
        _first_column(reviewed),
    )


def full_moves(reviewed: Reviewed) -> int:
    """How many own moves left every cell full."""
    return sum(all(reviewed.positions[number].cells) for number in reviewed.own)


def stays_in(reviewed: Reviewed) -> list[Stay]:
    """Those that began with an own move, and lasted for a move or more."""
    own = set(reviewed.own)
    return [
        Stay(left - came, card)
        for card, came, left in _visits(reviewed)
        if came in own and left > came
    ]


def _visits(reviewed: Reviewed) -> Iterator[tuple[Card, int, int]]:
    since: dict[Card, int] = {}
    for number, position in enumerate(reviewed.positions):
        for card in [card for card in since if card not in position.cells]:
            yield card, since.pop(card), number
        for card in filter(None, position.cells):
            since.setdefault(card, number)
    yield from ((card, number, len(reviewed.turns)) for card, number in since.items())


def _first_column(reviewed: Reviewed) -> int | None:
    first = next((n for n, it in enumerate(reviewed.positions) if not all(it.columns)), None)
    return first if first and first not in reviewed.given else None
