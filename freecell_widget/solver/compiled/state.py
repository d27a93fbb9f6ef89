"""The compiled kernel's states, and what a move does to one."""

import numpy as np

from ..tables import CELL, COLUMN_COUNT, FLOOR, HOME
from .records import (
    GOES_ON,
    LOWER,
    LOWER_IN_SUIT,
    TAKES,
    Array,
    Record,
    any_of,
    bit_count,
    lowest_card,
    part,
)

EMPTY = 0  # the pool's first column

# A state is known by two 64-bit words, each the XOR of one random term for every card and what it
# lies on. Among a million states, the chance that any two share both is below 1 in 10**26.
_LINK = np.random.default_rng(0).integers(-(2**63), 2**63, (52, HOME + 1, 2), dtype=np.int64)


@part
def _toggle(state: Record, card: int, place: int) -> None:
    state.key ^= _LINK[card, place, 0]
    state.check ^= _LINK[card, place, 1]


@part
def _stack(pool: Array, index: int, card: int, under: int, tables: Record, w: Record) -> None:
    """Fill in the pool's column `index` as a card on the column `under`."""
    column, rest, bit = pool[index], pool[under], 1 << card
    column.top, column.bit, column.takes = card, bit, TAKES[card]
    column.rest, column.cards, column.height = under, rest.cards | bit, rest.height + 1
    is_lowest = 1 - any_of(rest.cards & LOWER_IN_SUIT[card])
    column.depths = rest.depths + 0x01010101 & ~(0xFF * is_lowest << 8 * (card & 3))
    column.needs = tables.needs[card]
    blocked = rest.cards & tables.waits_for[card]
    if rest.takes & bit:
        column.needs |= rest.needs
        column.run, column.head, column.base = rest.run | bit, rest.head, rest.base
        column.score = rest.score + w.in_run + w.in_run_blocking * any_of(blocked)
        return
    column.run, column.head, column.base = bit, bit, under
    if under == EMPTY:
        column.score = w.floor_scores[card]
    else:
        column.score = rest.score + _loose_score(card, rest, blocked, w)


@part
def _loose_score(card: int, rest: Record, blocked: int, w: Record) -> int:
    score = w.loose + w.loose_per_rank * (card >> 2) + w.loose_per_height * rest.height
    score += w.loose_over_lower * any_of(rest.cards & LOWER[card])
    score += w.loose_blocking * any_of(blocked) + w.loose_per_blocked * bit_count(blocked)
    score += w.loose_over_suit * any_of(rest.cards & LOWER_IN_SUIT[card])
    score += w.loose_on_lower * any_of(rest.bit & LOWER[card])
    score += w.loose_over_base * any_of(rest.cards & GOES_ON[card])
    return int(score)


@part
def first_state(job: Record, state: Record, pool: Array, tables: Record, w: Record) -> int:
    """Put the job's cards on their piles. Returns the pool's next free index."""
    empty = pool[EMPTY]
    empty.top, empty.rest, empty.base, empty.score, empty.height = FLOOR, EMPTY, EMPTY, 0, 0
    empty.bit = empty.takes = empty.cards = empty.run = empty.head = empty.needs = empty.depths = 0
    state.cells = state.in_play = state.exposed = state.key = state.check = 0
    state.step = state.depth = state.wasted = state.used = 0
    for index in range(job.card_count):
        card, pile = job.cards[index], job.piles[index]
        state.in_play |= 1 << card
        state.exposed |= 1 << card
        if pile == COLUMN_COUNT:
            state.cells |= 1 << card
            _toggle(state, card, CELL)
            continue
        if pile == state.used:
            state.columns[pile] = EMPTY
            state.used += 1
        under = state.columns[pile]
        _stack(pool, index + 1, card, under, tables, w)
        _toggle(state, card, pool[under].top)
        state.columns[pile] = index + 1
        state.exposed ^= pool[under].bit
    return int(job.card_count + 1)


@part
def play(
    state: Record, pool: Array, free: int, move: int, tables: Record, w: Record
) -> tuple[int, int]:
    """Make a legal move and its autoplay. Returns the next free index and the card uncovered."""
    card, place = move >> 6, move & 63
    bit, top, uncovered = 1 << card, EMPTY, 0
    taken_back = not state.in_play & bit
    if taken_back:
        state.in_play |= bit
        state.exposed |= bit
    else:
        top, uncovered = _lift(state, pool, card)
    if place == HOME:
        state.in_play ^= bit
        state.exposed ^= bit
    elif place == CELL:
        state.cells |= bit
        _toggle(state, card, CELL)
    else:
        free = _drop(state, pool, free, move, top, tables, w)
    if not taken_back:
        _autoplay(state, pool, tables)
    return free, uncovered


@part
def _lift(state: Record, pool: Array, card: int) -> tuple[int, int]:
    """Take a card off its cell or column. Returns the column as it was, and the card uncovered."""
    bit = 1 << card
    if state.cells & bit:
        state.cells ^= bit
        _toggle(state, card, CELL)
        return EMPTY, 0
    slot = 0
    while not pool[state.columns[slot]].run & bit:
        slot += 1
    top = node = state.columns[slot]
    while pool[node].bit != bit:
        node = pool[node].rest
    rest = pool[node].rest
    state.columns[slot] = rest
    if rest == EMPTY:
        state.used -= 1
        state.columns[slot] = state.columns[state.used]
    state.exposed |= pool[rest].bit
    _toggle(state, card, pool[rest].top)
    return top, pool[rest].bit


@part
def _drop(
    state: Record, pool: Array, free: int, move: int, top: int, tables: Record, w: Record
) -> int:
    """Put down the move's card and those that lay above it in the column `top`."""
    card, place = move >> 6, move & 63
    slot = 0
    if place == FLOOR:
        slot = state.used
        state.used += 1
        state.columns[slot] = EMPTY
    while pool[state.columns[slot]].top != place:
        slot += 1
    under = state.columns[slot]
    state.exposed ^= pool[under].bit
    _toggle(state, card, place)
    above = pool[top].run & (1 << card) - 1
    _stack(pool, free, card, under, tables, w)
    while above:
        _stack(pool, free + 1, lowest_card(above & pool[free].takes), free, tables, w)
        free += 1
        above ^= pool[free].bit
    state.columns[slot] = free
    return free + 1


@part
def _autoplay(state: Record, pool: Array, tables: Record) -> None:
    untried = state.exposed & ~(state.in_play << 4)
    while untried:
        card = lowest_card(untried)
        if state.in_play & tables.waits_for[card]:
            untried &= untried - 1
            continue
        _lift(state, pool, card)
        state.in_play ^= 1 << card
        state.exposed ^= 1 << card
        untried = state.exposed & ~(state.in_play << 4)
