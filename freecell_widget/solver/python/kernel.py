"""One search in pure Python: best first, or as a beam."""

from collections.abc import Callable
from heapq import heappop
from typing import NamedTuple, Protocol

from ..slices import Search
from ..tables import HOME, MOST_STATES, MOVE_BITS, MOVE_MASK, RuleTables
from ..weights import Weights
from .bound import TIE_BITS, WORST_TIE, Bound
from .choices import Chooser
from .state import Stacker, Start, State, after, first_state, place_of
from .tree import Tree

SLICE = 64  # moves tried: a few milliseconds at most
# A beam that uses the bound gives one layer no more than this part of the states that are left.
# Its layers are small at first and at last, so a bigger share would seldom complete a proof.
LAYERS_AHEAD = 5

# Told after each slice how many more states have been searched.
OnProgress = Callable[[int], object]


class Found(NamedTuple):
    line: tuple[int, ...] | None
    searched: int
    exhausted: bool  # every state that the search may reach was searched, and none is won
    take_back: bool = False  # the line was found with the tables that allow take-backs
    shortest: bool = False  # a beam found the line, and had left out nothing that could be shorter


class Kernel(Protocol):
    """A search from one start, of at most `limit` states.

    A `width` above 0 makes it a beam, which keeps that many states at each depth. With `spare`,
    it leaves out the lines that waste more moves than that (see bound.py). A beam then narrows as
    it nears its limit. Any other search takes the least wasteful first, as A* does, so no state is
    first met by a longer way.
    """

    def __call__(
        self, tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None, /
    ) -> Search[Found]: ...


def python_kernel(
    start: Start,
    tables: RuleTables,
    w: Weights,
    limit: int,
    width: int,
    spare: int | None = None,
    progress: OnProgress | None = None,
) -> Search[Found]:
    stacker, choices = Stacker(tables, w), Chooser(tables, w).choices
    thrift = None if spare is None else _Thrift(Bound(tables), choices, w, width, spare)
    state = first_state(start, stacker)
    seen, count, tried, reported = {state[4]}, 1, 0, 0
    # A proof meets most states many times. After a take-back, though, a state may be seen with
    # autoplay still to run, and a beam counts its repeats in telling whether it was crowded.
    tree = Tree(() if tables.hasty or tables.take_back or width else seen)
    waiting: list[int] = []
    tree.add(
        state,
        0,
        0,
        0,
        thrift.choices(state, 0, HOME, 0) if thrift else choices(state, 0, HOME),
        waiting,
    )
    deeper: list[int] = [] if width else waiting
    layer_end = 1 + (_layer_size(width, limit - 1) if thrift else width)
    crowded = False
    while waiting:
        step = heappop(waiting)
        move = step & MOVE_MASK
        before, depth, wasted = tree.visit(step >> MOVE_BITS & MOST_STATES, waiting)
        state = after(before, move, stacker)
        if state[4] not in seen:
            if not state[2]:
                shortest = bool(width) and leaves_nothing_out(tables, width, crowded)
                return Found(tree.line(step), count, False, tables.take_back, shortest)
            if count == limit:
                return Found(None, count, False)
            seen.add(state[4])
            uncovered = place_of(before, move >> 6)
            if thrift:
                wasted += thrift.bound.wastes(before, [move])[0]
                moves = thrift.choices(state, depth + 1, uncovered, wasted)
            else:
                moves = choices(state, depth + 1, uncovered)
            tree.add(state, depth + 1, wasted, step, moves, deeper)
            count += 1
        if width and (count == layer_end or not waiting):
            crowded = crowded or bool(waiting)
            waiting, deeper = deeper, []
            layer_end = count + (_layer_size(width, limit - count) if thrift else width)
        tried += 1
        if tried % SLICE == 1:
            if progress:
                progress(count - reported)
                reported = count
            yield None
    return Found(None, count, leaves_nothing_out(tables, width, crowded))


def _layer_size(width: int, left: int) -> int:
    return min(width, left // LAYERS_AHEAD + 1)


def leaves_nothing_out(tables: RuleTables, width: int, crowded: bool) -> bool:
    """Whether a search that ran out of states proves that it had no win to find.

    A beam that was never `crowded` is a breadth-first search, so it met each state by its shortest
    way. But with autoplay off, the way with the fewest of a kernel's moves need not be that.
    """
    return not (tables.hasty or crowded or (width and tables.by_hand))


class _Thrift(NamedTuple):
    """Chooses among the moves that keep a line's waste within `spare`."""

    bound: Bound
    all_choices: Callable[[State, int, int], list[int]]
    w: Weights
    width: int
    spare: int

    def choices(self, state: State, depth: int, uncovered: int, wasted: int) -> list[int]:
        bound, all_choices, w, width, spare = self
        deadlocks, locked = bound.deadlocks(state)
        if (slack := spare - wasted - deadlocks) < 0:
            return []
        moves = all_choices(state, depth, uncovered)
        costs = zip(moves, bound.wastes(state, moves, locked), strict=True)
        if width:
            so_far = w.per_waste * wasted + w.per_deadlock * deadlocks
            kept = [
                move + (so_far + w.per_waste * cost << MOVE_BITS)
                for move, cost in costs
                if cost <= slack
            ]
        else:
            moves = [move for move, cost in costs if cost <= slack]
            kept = []
            for move, waste in zip(moves, bound.wastes(state, moves), strict=True):
                score = wasted + waste << TIE_BITS | min(max(move >> MOVE_BITS + 2, 0), WORST_TIE)
                kept.append(score << MOVE_BITS | move & MOVE_MASK)
        return sorted(kept, reverse=True)
