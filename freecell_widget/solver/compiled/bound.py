"""The compiled kernel's lower bound. ../bound.py has the argument for it."""

from ..python.bound import TIE_BITS, WORST_TIE
from ..tables import FLOOR, HOME, SCORE_SHIFT
from .records import Array, Record, any_of, bit_count, lowest_card, part
from .state import EMPTY


@part
def freeing_cards(state: Record, pool: Array) -> int:
    """The cards whose move leaves one blocked run fewer."""
    freeing = 0
    for slot in range(state.used):
        column = pool[state.columns[slot]]
        covers = pool[column.base].cards
        while column.run != column.bit and pool[column.rest].needs & covers:
            column = pool[column.rest]
        freeing |= column.run * any_of(column.needs & covers)
    return freeing


@part
def waste_of(state: Record, pool: Array, tables: Record, move: int, locked: int) -> int:
    card, place = move >> 6 & 63, move & 63
    bit = 1 << card
    waste = int(not bit & state.freeing)
    if place < FLOOR:
        covered = above = 0
        for slot in range(state.used):
            column = pool[state.columns[slot]]
            is_clear_target = column.top == place and not column.run & state.freeing
            covered |= pool[column.base].cards * is_clear_target
            above |= column.run * any_of(column.run & bit)
        carried = above & bit - 1 | bit
        while carried and not tables.needs[lowest_card(carried)] & covered:
            carried &= carried - 1
        waste += carried != 0 and not locked >> place & 1
    if tables.by_hand:
        waste = 0 if place == HOME else waste + (not bit & state.in_play)
    return waste - (locked >> card & 1)


@part
def keep_affordable(
    job: Record, state: Record, pool: Array, tables: Record, w: Record, moves: Array
) -> None:
    """Drop the state's moves that waste too much, and score the others by their waste."""
    kept = state.first_move
    for index in range(state.first_move, job.move_count):
        step = moves[index]
        wasted = state.wasted + waste_of(state, pool, tables, step, job.locked)
        if wasted + job.deadlocks > job.spare:
            continue
        score = step >> SCORE_SHIFT
        if job.width:
            change = w.per_waste * wasted + w.per_deadlock * job.deadlocks
        else:
            wasted = state.wasted + waste_of(state, pool, tables, step, 0)
            change = (wasted << TIE_BITS | min(max(score >> 2, 0), WORST_TIE)) - score
        moves[kept] = step + (change << SCORE_SHIFT)
        kept += 1
    job.move_count = kept


@part
def count_deadlocks(job: Record, state: Record, pool: Array) -> int:
    """Their cards go in `job.locked`. Sets of runs are masks, with a bit for each in the lists."""
    count = _list_unblocked(job, state, pool)
    covers, needs = job.covers, job.needs
    pairs = unpaired = 0
    for run in range(count):
        rivals = 0
        for other in range(run):
            is_rival = (needs[run] & covers[other] != 0) & (covers[run] & needs[other] != 0)
            rivals |= is_rival << other
        rivals &= unpaired
        pairs += rivals != 0
        unpaired ^= rivals & -rivals if rivals else 1 << run
    paired = (1 << count) - 1 ^ unpaired
    while unpaired:
        covered = waiting = 0
        for run in range(count):
            covered |= covers[run] * (unpaired >> run & 1)
        for run in range(count):
            waiting |= (needs[run] & covered != 0) << run
        if unpaired & waiting == unpaired:
            break
        unpaired &= waiting
    locked = 0
    for run in range(count):
        locked |= job.runs[run] * ((paired | unpaired) >> run & 1)
    job.locked = locked
    return pairs + any_of(unpaired)


@part
def _list_unblocked(job: Record, state: Record, pool: Array) -> int:
    """Fill the job's `covers`, `needs` and `runs`, in the order in which runs are paired."""
    count = 0
    for slot in range(state.used):
        column = pool[state.columns[slot]]
        while column.base != EMPTY:
            base = pool[column.base]
            job.orders[count] = bit_count(base.cards) * bit_count(column.needs) << 52 | base.cards
            job.unsorted_needs[count], job.unsorted_runs[count] = column.needs, column.run
            count += not base.cards & column.needs
            column = base
    for run in range(count):
        rank = 0
        for other in range(count):
            rank += job.orders[other] < job.orders[run]
        job.covers[rank] = job.orders[run] & (1 << 52) - 1
        job.needs[rank], job.runs[rank] = job.unsorted_needs[run], job.unsorted_runs[run]
    return count
