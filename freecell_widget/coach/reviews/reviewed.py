"""A line of play under review."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from ...engine.position import Position, Turn
from ..lines import positions_of

# In a longer game, only this many positions are searched from.
MOST_STUDIED = 200


class Reviewed:
    """Move `number`, from 1, leads from `positions[number - 1]` to `positions[number]`.

    `given` has the numbers of the moves that the player did not choose, which are never blamed.
    """

    def __init__(self, start: Position, turns: Sequence[Turn], given: Container[int] = ()) -> None:
        self.turns = turns
        self.positions = positions_of(start, turns)
        self.given = {number for number in range(1, len(turns) + 1) if number in given}

    @property
    def own(self) -> list[int]:
        return [number for number in range(1, len(self.positions)) if number not in self.given]

    def own_stretches(self, last: int) -> Iterator[range]:
        """The runs of positions, up to `last`, that the player joined by moves of their own."""
        for is_given, group in groupby(range(1, last + 1), key=self.given.__contains__):
            if not is_given:
                numbers = list(group)
                yield range(numbers[0] - 1, numbers[-1] + 1)

    def studied(self, last: int, most: int = MOST_STUDIED) -> list[int]:
        """The positions, up to `last`, to search from: each different one, or an even spread."""
        firsts = {self.positions[number].key: number for number in reversed(range(last + 1))}
        numbers = range(last + 1) if last <= most else sorted(firsts.values())
        return spread(numbers, most)


def spread(numbers: Sequence[int], most: int = MOST_STUDIED) -> list[int]:
    """All of them, or if they are too many, an even spread from the first to the last."""
    last = len(numbers) - 1
    if last <= most:
        return list(numbers)
    return [numbers[last * step // most] for step in range(most + 1)]
