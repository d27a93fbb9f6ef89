"""A loss, explained by its obstacle."""

from typing import NamedTuple

from ...engine.cards import DECK, Card
from ...engine.legality import home_ranks
from ...engine.moves import Move
from ...engine.position import Position
from ...solver.slices import Search
from .facts import Burial, Obstacle, Searched
from .obstacles import burial_in, obstacle_in
from .reach import SLICE, Reachable, Stop, explore

MAX_POSITIONS = 100_000


class Loss(NamedTuple):
    """Why a position is lost."""

    obstacle: Obstacle
    line: tuple[Move, ...]  # a natural try from the lost position; empty if no move changes it
    burial: Burial | None  # it holds for every later position too
    fixed: frozenset[Card]  # the cards that are proven never to move


def explain_loss(position: Position, *, max_positions: int = MAX_POSITIONS) -> Search[Loss]:
    """Explain a position that is proven lost.

    If more than `max_positions` can be reached, no obstacle is proven, and none is named.
    """
    reach = yield from explore(position, max_positions)
    burial = burial_in(reach) if reach.is_complete else None
    return Loss(
        obstacle_in(reach, burial) if reach.is_complete else Searched(),
        (yield from _natural_try(reach, burial)),
        burial,
        frozenset(card for card in DECK if reach.is_complete and not reach.can_move(card)),
    )


def _natural_try(reach: Reachable, burial: Burial | None) -> Search[tuple[Move, ...]]:
    """The quickest way to dig as deep as one can, or else to send most home, or to a dead end."""

    def progress(stop: Stop) -> tuple[int, int]:
        dug = -len(stop.position.pile(burial.column)) if burial else 0
        return dug, sum(home_ranks(stop.position))

    start, *others = reach.near
    best, most = start, progress(start)
    for number, stop in enumerate(others, 1):
        if number % (8 * SLICE) == 0:
            yield None
        if (made := progress(stop)) > most:
            best, most = stop, made
    if best is start:
        best = min(others, key=lambda stop: stop.exits, default=start)
    return best.moves
