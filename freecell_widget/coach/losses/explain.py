"""A loss, explained by its obstacle."""

import re
from typing import NamedTuple

from ...engine.cards import DECK, Card
from ...engine.legality import home_ranks
from ...engine.moves import Move
from ...engine.position import Position
from ...solver.slices import Search
from .obstacles import Burial, Kind, Obstacle, burial_in, obstacle_in
from .reach import SLICE, Reach, Stop, explore

MAX_POSITIONS = 100_000

_SEARCHED = Obstacle("searched", "every line was searched, and none of them wins.")
_CARD_LABEL = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]")


class Loss(NamedTuple):
    """Why a position is lost. The text gives the obstacle, and leaves the verdict to its caller."""

    kind: Kind
    text: str
    line: tuple[Move, ...]  # a natural try from the lost position; empty if no move changes it
    cards: tuple[Card, ...]  # those that the text names, in its order
    burial: Burial | None  # it holds for every later position too
    fixed: frozenset[Card]  # the cards that are proven never to move


def explain_loss(position: Position, *, max_positions: int = MAX_POSITIONS) -> Search[Loss]:
    """Explain a position that is proven lost.

    If more than `max_positions` can be reached, no obstacle is proven, and none is named.
    """
    reach = yield from explore(position, max_positions)
    burial = burial_in(reach) if reach.is_complete else None
    kind, text = (reach.is_complete and obstacle_in(reach, burial)) or _SEARCHED
    return Loss(
        kind,
        text[0].upper() + text[1:],
        (yield from _natural_try(reach, burial)),
        tuple(dict.fromkeys(map(Card.parse, _CARD_LABEL.findall(text)))),
        burial,
        frozenset(card for card in DECK if reach.is_complete and not reach.can_move(card)),
    )


def _natural_try(reach: Reach, burial: Burial | None) -> Search[tuple[Move, ...]]:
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
