"""What happens along a line, card by card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position, Turn, shift
from ..lines import destination
from .facts import Event

# A gain that is further off than this is no reason that a player could follow.
HORIZON = 10
# A second reason has to be this near to be worth reading.
NEAR = 6


class Shift(NamedTuple):
    """Cards changing piles, by hand or by autoplay, `wait` moves after the one to explain."""

    wait: int
    before: Position
    move: Move

    @property
    def event(self) -> Event:
        return Event(self.wait, self.move.cards, destination(self.before, self.move))


def shifts(position: Position, line: Sequence[Turn]) -> Iterator[Shift]:
    for wait, turn in enumerate(line):
        for move in (turn.move, *turn.automatic):
            yield Shift(wait, position, move)
            position = shift(position, move)
