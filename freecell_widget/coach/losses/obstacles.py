"""Finds the plainest obstacle in all that a lost position leads to."""

from collections.abc import Iterator

from ...engine.cards import DECK, KING, SUIT_CARDS, SUITS, Card, builds_on
from ...engine.moves import COLUMNS
from .facts import (
    Bases,
    Blocked,
    Burial,
    CellsHeld,
    Either,
    Fate,
    FewMoves,
    Obstacle,
    Searched,
    Stuck,
)
from .reach import Reachable

MOST_MOVERS = 3


def burial_in(reach: Reachable) -> Burial | None:
    """The burial that is easiest to see: that of the lowest card."""
    return min(
        _burials(reach),
        key=lambda it: (it.card.rank, len(it.held + it.loose), it.card),
        default=None,
    )


def obstacle_in(reach: Reachable, burial: Burial | None) -> Obstacle:
    if not reach.start.legal_moves():
        return Stuck(burial)
    if burial is None:
        return _either(reach) or Searched()
    return (
        _few_moves(reach, burial)
        or _held_cells(reach, burial)
        or Blocked(burial, bool(reach.start.cells), _bases(reach, burial.held[-1]))
    )


def _first_left_out(reach: Reachable) -> list[Card]:
    """For each suit, the lowest card that never gets home."""
    ranks = zip(SUITS, reach.best_ranks, strict=True)
    return [SUIT_CARDS[suit][rank] for suit, rank in ranks if rank < KING]


def _burials(reach: Reachable) -> Iterator[Burial]:
    wanted = set(_first_left_out(reach)) - reach.on_top
    for name, column in zip(COLUMNS, reach.start.columns, strict=True):
        for card in wanted.intersection(column):
            cover = column[column.index(card) + 1 :]
            held = next((n for n, it in enumerate(cover) if reach.leaves_its_place(it)), len(cover))
            yield Burial(card, name, cover[:held], cover[held:])


def _few_moves(reach: Reachable, burial: Burial) -> FewMoves | None:
    movers = tuple(card for card in reversed(DECK) if reach.can_move(card))
    # With an empty column, whole columns can move too, although that changes nothing.
    if not 0 < len(movers) <= MOST_MOVERS or reach.has_empty_column:
        return None
    return FewMoves(movers, _is_reversible(reach), burial)


def _is_reversible(reach: Reachable) -> bool:
    if len(reach.near) < reach.count:
        return False
    exits = {
        stop.position.key: {child.key for _, child in stop.position.successors()}
        for stop in reach.near
    }
    return all(key in exits[child] for key, children in exits.items() for child in children)


def _held_cells(reach: Reachable, burial: Burial) -> CellsHeld | None:
    cells = reach.start.cells
    held = tuple(card for card in cells if card and not reach.leaves_its_place(card))
    if not held or len(held) < len(cells):
        return None
    return CellsHeld(held, _bases(reach, held[0]) if len(held) == 1 else (), burial)


def _bases(reach: Reachable, card: Card) -> Bases:
    """Why the cards that could take `card` never do, given that it stays where it is."""
    bases = (base for base in DECK if builds_on(card, base) and base not in reach.places[card])
    return tuple((base, _fate(reach, base)) for base in bases)


def _fate(reach: Reachable, base: Card) -> Fate:
    places = reach.places[base]
    if places == {"home"}:
        return "home"
    if places == {"cell"}:
        return "cell"
    return "unready" if base in reach.on_top or places & {"home", "cell"} else "buried"


def _either(reach: Reachable) -> Either | None:
    card = min(_first_left_out(reach), default=None)
    return Either(SUIT_CARDS[card.suit][card.rank - 2], card) if card else None
