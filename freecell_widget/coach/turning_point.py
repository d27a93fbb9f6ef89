"""Where along a line of play the game stopped being winnable."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ..solver.efforts import Outlook
from ..solver.slices import Search

# A search that runs out is the slowest kind, so only this many are spent on narrowing down.
MAX_UNKNOWN = 4


class TurningPoint(NamedTuple):
    """Indexes into the line. Between the two, nothing is known."""

    last_winnable: int | None
    first_lost: int | None

    @property
    def losing_move(self) -> int | None:
        """The move that turned a game with a known win into one that is proven lost."""
        is_located = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if is_located else None


def turning_point(count: int, outlook_at: Callable[[int], Search[Outlook]]) -> Search[TurningPoint]:
    """Bisect: every position before a winnable one is winnable, and all after a lost one lost."""
    winnable, lost = -1, count
    unknown: list[int] = []
    index = count - 1
    while winnable < index < lost:
        outlook = yield from outlook_at(index)
        if outlook == "winnable":
            winnable = index
        elif outlook == "unwinnable":
            lost = index
        else:
            unknown.append(index)
        index = _next_to_try(winnable, lost, unknown)
    return TurningPoint(winnable if winnable >= 0 else None, lost if lost < count else None)


def _next_to_try(winnable: int, lost: int, unknown: list[int]) -> int:
    """The middle of the first untried stretch, or an index outside the range to stop."""
    fences = [winnable, *sorted(index for index in unknown if winnable < index < lost), lost]
    if len(unknown) >= MAX_UNKNOWN:
        fences = fences[:2]
    for low, high in pairwise(fences):
        if high - low > 1:
            return (low + high) // 2
    return lost
