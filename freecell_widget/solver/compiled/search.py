"""The compiled search: best first, or as a beam. All that outlasts a slice is in the arrays."""

from numba import njit

from ...engine.deals import shuffled
from ..python.kernel import LAYERS_AHEAD
from ..tables import COLUMN_COUNT, MOST_STATES, MOVE_BITS, MOVE_MASK
from .bound import count_deadlocks, freeing_cards, keep_affordable, waste_of
from .choices import list_choices
from .records import Array, Record, part
from .state import first_state, play

SLICE = 1024  # moves tried: about a millisecond
# In place of a deal's number
RESUME, LAID_OUT = 0, -1
# In place of a line's length
GAVE_UP, RAN_DRY, PAUSED = 0, -1, -2
NO_BOUND = -1

_shuffled = njit()(shuffled)


def run_slice(
    source: int,
    jobs: Array,
    tables: Array,
    weights: Array,
    limit: int,
    width: int,
    spare: int,
    states: Array,
    pool: Array,
    moves: Array,
    waiting: Array,
    deeper: Array,
    slots: Array,
) -> tuple[int, int]:
    """Returns the length of the win, which is then in `deeper`, and the states searched."""
    job = jobs[0]
    if source > 0:
        job.card_count = 52
        for dealt, card in enumerate(_shuffled(source)):
            job.cards[dealt], job.piles[dealt] = card, dealt % COLUMN_COUNT
    if source != RESUME:
        job.limit, job.width, job.spare = limit, width, spare
        job.count = job.move_count = job.waiting_size = job.deeper_size = job.slot_count = 0
        job.layer_end, job.uncovered, job.crowded = 1, 0, 0
        job.alike[:] = 0
        job.free = job.next_free = first_state(job, states[0], pool, tables[0], weights[0])
    _grow_table(job, states, slots)
    ending = _search(job, states, pool, moves, waiting, deeper, slots, tables[0], weights[0])
    if ending > 0:
        _trace(states, job.count, deeper)
    return ending, job.count


@part
def _search(
    job: Record,
    states: Array,
    pool: Array,
    moves: Array,
    waiting: Array,
    deeper: Array,
    slots: Array,
    tables: Record,
    w: Record,
) -> int:
    """The state after the last one searched is the one that the last move tried has led to."""
    for _ in range(SLICE):
        state = states[job.count]
        if _note(job, slots, states, job.count):
            if job.count == job.limit:
                return GAVE_UP
            _expand(job, state, pool, moves, tables, w)
            if job.width:
                job.deeper_size = _offer(state, moves, deeper, job.deeper_size)
            else:
                job.waiting_size = _offer(state, moves, waiting, job.waiting_size)
            job.count += 1
            job.free = job.next_free
        if job.width and (job.count == job.layer_end or not job.waiting_size):
            job.crowded |= job.waiting_size
            for index in range(job.deeper_size):
                waiting[index] = deeper[index]
            job.waiting_size, job.deeper_size = job.deeper_size, 0
            size = min(job.width, (job.limit - job.count) // LAYERS_AHEAD + 1)
            job.layer_end = job.count + (job.width if job.spare == NO_BOUND else size)
        if not job.waiting_size:
            return RAN_DRY
        step = _pop(waiting, job.waiting_size)
        parent = states[step >> MOVE_BITS & MOST_STATES]
        job.waiting_size = _offer(parent, moves, waiting, job.waiting_size - 1)
        states[job.count] = parent
        state = states[job.count]
        state.step = step
        state.depth += 1
        if job.spare != NO_BOUND:
            state.wasted += waste_of(state, pool, tables, step, 0)
        job.next_free, job.uncovered = play(state, pool, job.free, step & MOVE_MASK, tables, w)
        if not state.in_play:
            return int(state.depth)
    return PAUSED


@part
def _expand(
    job: Record, state: Record, pool: Array, moves: Array, tables: Record, w: Record
) -> None:
    state.first_move = job.move_count
    bounded = job.spare != NO_BOUND
    if bounded:
        job.deadlocks = count_deadlocks(job, state, pool)
        state.freeing = freeing_cards(state, pool)
    if not bounded or state.wasted + job.deadlocks <= job.spare:
        list_choices((job, state, pool, tables, w, moves))
        if bounded:
            keep_affordable(job, state, pool, tables, w, moves)
    state.untried = job.move_count - state.first_move


@part
def _offer(state: Record, moves: Array, heap: Array, size: int) -> int:
    """Put a state's best untried move on the heap, and return the heap's size."""
    if not state.untried:
        return size
    state.untried -= 1
    untried = moves[state.first_move :]
    best = untried[state.untried]
    for index in range(state.untried):
        best, untried[index] = min(best, untried[index]), max(best, untried[index])
    _sift_up(heap, size, best)
    return size + 1


@part
def _grow_table(job: Record, states: Array, slots: Array) -> None:
    """Make the table of seen states at least twice as big as this slice can need."""
    size = max(job.slot_count, 4)
    while size < 2 * min(job.limit + 1, job.count + SLICE):
        size *= 2
    if size != job.slot_count:
        job.slot_count = size
        for slot in range(size):
            slots[slot] = -1
        for index in range(job.count):
            _note(job, slots, states, index)


@part
def _note(job: Record, slots: Array, states: Array, index: int) -> bool:
    """Enter a state in the open-addressed table. False if its like is there already."""
    state, mask = states[index], job.slot_count - 1
    slot = state.key & mask
    while slots[slot] >= 0:
        other = states[slots[slot]]
        if other.key == state.key and other.check == state.check:
            return False
        slot = slot + 1 & mask
    slots[slot] = index
    return True


@part
def _trace(states: Array, index: int, line: Array) -> None:
    while index:
        state = states[index]
        line[state.depth - 1] = state.step & MOVE_MASK
        index = state.step >> MOVE_BITS & MOST_STATES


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
