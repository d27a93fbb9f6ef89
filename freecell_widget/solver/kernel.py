"""One search in pure Python: best first, or as a beam."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from .choices import Chooser
from .slices import Search
from .state import Start, after, first_state, place_of
from .tables import MOST_STATES, MOVE_BITS, MOVE_MASK, SCORE_SHIFT, RuleTables
from .weights import Weights

SLICE = 64  # states: a millisecond or two


class Found(NamedTuple):
    line: tuple[int, ...] | None
    searched: int
    exhausted: bool  # every state that can be reached was searched, and none is won
    take_back: bool = False  # the line was found with the tables that allow take-backs


# A search from one start: (tables, weights, limit, width) -> what it found.
Kernel = Callable[[RuleTables, Weights, int, int], Search[Found]]


def python_kernel(
    start: Start,
    tables: RuleTables,
    w: Weights,
    limit: int,
    width: int,
) -> Search[Found]:
    """Search at most `limit` states. A `width` above 0 keeps that many at each depth."""
    choices = Chooser(tables, w).choices
    state = first_state(start, tables, w)
    states, steps, depths = [state], [0], [0]
    seen = {state[4]}
    # Few moves are ever tried, so only each state's best untried one waits in the heap.
    untried = [choices(state, 0, 0)]
    waiting: list[int] = []
    _offer(waiting, untried[0], 0)
    deeper: list[int] = [] if width else waiting
    layer_end = 1 + width if width else 0
    while waiting:
        step = heappop(waiting)
        parent, move = step >> MOVE_BITS & MOST_STATES, step & MOVE_MASK
        _offer(waiting, untried[parent], parent)
        state = after(states[parent], move, tables, w)
        index = len(states)
        if state[4] not in seen:
            if not state[2]:
                return Found(_line(steps, step), index, False, tables.take_back)
            if index == limit:
                return Found(None, index, False)
            if index % SLICE == 1:
                yield None
            seen.add(state[4])
            states.append(state)
            steps.append(step)
            depths.append(depth := depths[parent] + 1)
            uncovered = 1 << place_of(states[parent], move >> 6)
            untried.append(choices(state, depth, uncovered))
            _offer(deeper, untried[index], index)
        if width and (len(states) == layer_end or not waiting):
            waiting, deeper, layer_end = deeper, [], len(states) + width
    return Found(None, len(states), not (width or tables.hasty))


def _offer(heap: list[int], choices: list[int], state: int) -> None:
    if choices:
        best = choices.pop()
        heappush(heap, best >> MOVE_BITS << SCORE_SHIFT | (state << MOVE_BITS | best & MOVE_MASK))


def _line(steps: list[int], step: int) -> tuple[int, ...]:
    moves = [step & MOVE_MASK]
    while parent := step >> MOVE_BITS & MOST_STATES:
        step = steps[parent]
        moves.append(step & MOVE_MASK)
    return tuple(reversed(moves))
