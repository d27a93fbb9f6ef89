"""One search in pure Python: best first, or as a beam."""

from heapq import heappop
from typing import NamedTuple, Protocol

from .bound import Bound
from .choices import Chooser
from .slices import Search
from .state import Stacker, Start, State, after, first_state, place_of
from .tables import MOST_STATES, MOVE_BITS, MOVE_MASK, RuleTables
from .tree import Tree
from .weights import Weights

SLICE = 64  # moves tried: a few milliseconds at most


class Found(NamedTuple):
    line: tuple[int, ...] | None
    searched: int
    exhausted: bool  # every state that the search may reach was searched, and none is won
    take_back: bool = False  # the line was found with the tables that allow take-backs


class Kernel(Protocol):
    """A search from one start, of at most `limit` states.

    A `width` above 0 makes it a beam, which keeps that many states at each depth. With `spare`,
    it leaves out the lines that waste more moves than that (see bound.py). If it is no beam, it
    then takes the least wasteful first, as A* does, so no state is first met by a longer way.
    """

    def __call__(
        self, tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None, /
    ) -> Search[Found]: ...


def python_kernel(
    start: Start, tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None
) -> Search[Found]:
    stacker, bound, tree = Stacker(tables, w), Bound(tables), Tree()
    choices = Chooser(tables, w).choices

    def add(state: State, step: int, depth: int, wasted: int, uncovered: int) -> None:
        if spare is None:
            moves = choices(state, depth, uncovered)
        elif bound.has_more_deadlocks(state, spare - wasted):
            moves = []
        else:
            moves = choices(state, depth, uncovered)
            moves = bound.affordable(state, moves, wasted, spare, not width)
        tree.add(state, depth, wasted, step, moves)

    state = first_state(start, stacker)
    add(state, 0, 0, 0, 0)
    seen, count, tried = {state[4]}, 1, 0
    waiting: list[int] = []
    tree.offer(0, waiting)
    deeper: list[int] = [] if width else waiting
    layer_end = 1 + width if width else 0
    while waiting:
        step = heappop(waiting)
        parent, move = step >> MOVE_BITS & MOST_STATES, step & MOVE_MASK
        tree.offer(parent, waiting)
        before, depth, wasted = tree.get(parent)
        state = after(before, move, stacker)
        if state[4] not in seen:
            if not state[2]:
                return Found(tree.line(step), count, False, tables.take_back)
            if count == limit:
                return Found(None, count, False)
            seen.add(state[4])
            if spare is not None:
                wasted += bound.wastes(before, [move])[0]
            add(state, step, depth + 1, wasted, 1 << place_of(before, move >> 6))
            tree.offer(count, deeper)
            count += 1
        if width and (count == layer_end or not waiting):
            waiting, deeper, layer_end = deeper, [], count + width
        tried += 1
        if tried % SLICE == 1:
            yield None
    return Found(None, count, not (width or tables.hasty))
