"""One search of a numbered deal in compiled code: best first, or as a beam."""

import numpy as np
from numba import njit

from ...engine.cards import KING
from ...engine.deals import shuffled
from ..kernel import Found
from ..tables import MOST_STATES, MOVE_BITS, MOVE_MASK, RuleTables
from ..weights import Weights
from .choices import list_choices
from .records import (
    CHOOSER,
    COLUMN,
    MOST_MOVES,
    STATE,
    Array,
    Record,
    part,
    tables_record,
    weights_record,
)
from .state import deal_state, play

_shuffled = njit()(shuffled)
# In place of a line's length
_GAVE_UP, _RAN_DRY = 0, -1


class CompiledKernel:
    """The memory for one search at a time. It is kept, because most searches are very short."""

    def __init__(self) -> None:
        self._reserve(1000)

    def _reserve(self, limit: int) -> None:
        # Enough for the worst case. The system supplies only the pages that are written to.
        self._limit = limit
        self._line = np.empty(limit, np.int64)
        self._memory = (
            np.empty(1, CHOOSER),
            np.empty(limit + 1, STATE),
            np.empty(53 + KING * limit, COLUMN),
            np.empty(MOST_MOVES * limit, np.int64),
            np.empty(4 * limit, np.int32),
            self._line,
        )

    def search(self, deal: int, tables: RuleTables, w: Weights, limit: int, width: int) -> Found:
        """What `python_kernel` finds from the deal's opening position."""
        if limit > self._limit:
            self._reserve(limit)
        length, searched = _search_deal(
            deal, tables_record(tables), weights_record(w), limit, width, *self._memory
        )
        if length > 0:
            return Found(tuple(self._line[:length].tolist()), searched, False, tables.take_back)
        return Found(None, searched, length == _RAN_DRY and not (width or tables.hasty))


@njit(cache=True, nogil=True)
def _search_deal(
    deal: int,
    tables: Array,
    weights: Array,
    limit: int,
    width: int,
    chooser: Array,
    states: Array,
    pool: Array,
    heap: Array,
    slots: Array,
    line: Array,
) -> tuple[int, int]:
    seen = slots[: _table_size(limit)]
    seen[:] = -1
    chooser[0].alike[:] = 0
    free = deal_state(states[0], pool, np.array(_shuffled(deal)), tables[0], weights[0])
    ending, searched = _search(
        chooser[0], states, pool, free, heap, seen, tables[0], weights[0], limit, width
    )
    if ending > 0:
        _trace(states, searched, line)
    return ending, searched


@part
def _search(
    c: Record,
    states: Array,
    pool: Array,
    free: int,
    heap: Array,
    seen: Array,
    tables: Record,
    w: Record,
    limit: int,
    width: int,
) -> tuple[int, int]:
    """Returns the length of the win, which is then the last state, and the states searched."""
    # A beam keeps the next depth's moves in the heap's other half.
    waiting, deeper = heap, heap[len(heap) // 2 :]
    waiting_size = deeper_size = count = uncovered = 0
    layer_end = 1
    is_new = _note(seen, states, 0)
    while True:
        if is_new:
            list_choices((c, states[count], pool, tables, w), uncovered, count << MOVE_BITS)
            count += 1
            if width:
                deeper_size = _push_all(deeper, deeper_size, c)
            else:
                waiting_size = _push_all(waiting, waiting_size, c)
        if width and (count == layer_end or not waiting_size):
            waiting, deeper = deeper, waiting
            waiting_size, deeper_size, layer_end = deeper_size, 0, count + width
        if not waiting_size:
            return _RAN_DRY, count
        step = _pop(waiting, waiting_size)
        waiting_size -= 1
        states[count] = states[step >> MOVE_BITS & MOST_STATES]
        state = states[count]
        state.step = step
        state.depth += 1
        next_free, uncovered = play(state, pool, free, step & MOVE_MASK, tables, w)
        if not state.in_play:
            return state.depth, count
        is_new = _note(seen, states, count)
        if is_new:
            if count == limit:
                return _GAVE_UP, count
            free = next_free


@part
def _table_size(limit: int) -> int:
    size = 4
    while size < 2 * limit:
        size *= 2
    return size


@part
def _note(seen: Array, states: Array, index: int) -> bool:
    """Enter a state in the open-addressed table. False if its like is there already."""
    state, mask = states[index], len(seen) - 1
    slot = state.key & mask
    while seen[slot] >= 0:
        other = states[seen[slot]]
        if other.key == state.key and other.check == state.check:
            return False
        slot = slot + 1 & mask
    seen[slot] = index
    return True


@part
def _trace(states: Array, index: int, line: Array) -> None:
    while index:
        state = states[index]
        line[state.depth - 1] = state.step & MOVE_MASK
        index = state.step >> MOVE_BITS & MOST_STATES


@part
def _push_all(heap: Array, size: int, c: Record) -> int:
    for index in range(c.count):
        _sift_up(heap, size, c.moves[index])
        size += 1
    return size


@part
def _sift_up(heap: Array, hole: int, step: int) -> None:
    while hole and heap[hole - 1 >> 1] > step:
        heap[hole] = heap[hole - 1 >> 1]
        hole = hole - 1 >> 1
    heap[hole] = step


@part
def _pop(heap: Array, size: int) -> int:
    best: int = heap[0]
    hole, child = 0, 1
    while child < size - 1:
        child += heap[child + 1] < heap[child]
        heap[hole] = heap[child]
        hole, child = child, 2 * child + 1
    _sift_up(heap, hole, heap[size - 1])
    return best
