"""The compiled kernel's moves from a state. `c` is the job, with its notes on the state in hand."""

import numpy as np

from ..python.choices import TAKE_BACK_SCORE
from ..tables import (
    ALIKE_BUCKETS,
    ALL_CARDS,
    CELL,
    COLUMN_COUNT,
    FLOOR,
    HOME,
    KINGS,
    MOVE_BITS,
    SCORE_SHIFT,
)
from .records import GOES_ON, LOWER, TAKES, Array, Record, any_of, bit_count, lowest_card, part
from .state import EMPTY

# What every part needs: the job, the state, the pool of columns, tables, weights and moves.
Context = tuple[Record, Record, Array, Record, Record, Array]

_CLUBS = 0x1111111111111
# For a set of suits, their bytes in a column's `depths`.
_BYTES = np.array([sum(0xFF << 8 * n for n in range(4) if suits >> n & 1) for suits in range(16)])


@part
def list_choices(context: Context) -> None:
    """Append the state's moves to the job's."""
    c, state, pool, tables, w, _ = context
    c.cells, c.in_play = state.cells, state.in_play
    score = _appraise(context) + w.per_move * state.depth
    for slot in range(state.used):
        column = pool[state.columns[slot]]
        shifts = column.bit & c.due | column.head & c.accepted | 1 << c.free_cells >> column.height
        if tables.hasty and not shifts | column.base:
            continue
        digging_on = w.same_column * any_of(column.cards & c.uncovered)
        _from_column(context, column, score - column.score + digging_on)
    _from_cells(context, score)
    if tables.take_back:
        _from_home(context, score)


@part
def _appraise(context: Context) -> int:
    c, state, pool, tables, w, _ = context
    c.due = due = c.in_play & ~(c.in_play << 4)
    urgent_below = (lowest_card(due) | 3) + 1
    c.free_cells = free_cells = tables.cells - bit_count(c.cells)
    c.free_columns = COLUMN_COUNT - state.used
    score = accepted = heads = near = in_reach = under_runs = depths = 0
    for slot in range(state.used):
        column = pool[state.columns[slot]]
        c.column_of[column.top] = column.cards
        score += column.score
        accepted |= column.takes
        heads |= column.head
        near |= pool[column.base].takes
        under_runs |= pool[column.base].cards
        # Each suit has one due card at most, so the product gathers their suits with no carry.
        depths |= column.depths & _BYTES[(column.cards & due) * _CLUBS >> 48 & 15]
    for suit in range(4):
        buried, depth = due & ~c.cells & _CLUBS << suit, depths >> 8 * suit & 0xFF
        score += depth * (
            w.over_urgent + (w.over_due - w.over_urgent) * any_of(buried >> urgent_below)
        )
        in_reach |= buried * (depth <= free_cells)
    c.accepted, c.heads, c.near, c.in_reach = accepted, heads, near, in_reach
    cells = c.cells
    while cells:
        score += w.cell_scores[lowest_card(cells)]
        cells &= cells - 1
    score += w.cell_can_move * bit_count(accepted & c.cells)
    score += w.due_exposed * bit_count(state.exposed & due)
    score += w.due_in_reach * bit_count(in_reach)
    score += w.cell_base_near * bit_count(near & c.cells)
    score += w.cell_nearly_due * bit_count(due << 4 & c.cells)
    bucket = (5 * c.in_play + under_runs) % ALIKE_BUCKETS
    score += w.per_alike * c.alike[bucket]
    c.alike[bucket] += 1
    mobility = w.run_can_move if free_cells else w.run_can_move_no_cell
    score += mobility * bit_count(accepted & heads)
    return int(score)


@part
def _from_column(context: Context, column: Record, score: int) -> None:
    c, _, pool, tables, w, _ = context
    onto_card = tables.onto_card[c.free_cells, c.free_columns]
    onto_floor = tables.onto_floor[c.free_cells, c.free_columns] * any_of(c.free_columns)
    movers = column.run & (c.accepted | -any_of(onto_floor))
    if not c.free_cells | movers | column.bit & c.due:
        return
    lifted = score + _lifted(context, column, 1)
    _top_card(context, column, lifted)
    node, count = column, 1
    while movers and count <= onto_card:
        if node.bit & movers:
            movers ^= node.bit
            emptied = int(node.rest == EMPTY)
            if count > 1:
                lifted = score + _lifted(context, node, count)
            if node.bit & c.accepted:
                room = w.rooms[c.free_cells, c.free_columns + emptied]
                _onto_cards(context, node.top, count, column.takes, lifted + room)
            is_longest = count == onto_floor or not movers
            if count <= onto_floor and not emptied and (is_longest or not tables.hasty):
                _onto_floor(context, node.top, count, column.takes, lifted, c.free_cells)
        node = pool[node.rest]
        count += 1


@part
def _lifted(context: Context, node: Record, count: int) -> int:
    c, _, pool, tables, w, _ = context
    rest = pool[node.rest]
    score = rest.score + w.lifts_off_due * count * bit_count(rest.cards & c.due)
    score += w.lifts_off_due_in_reach * any_of(rest.cards & c.in_reach)
    waits = any_of(tables.waits_for[min(rest.top, 51)] & c.in_play)
    score += (waits * w.frees_due + (1 - waits) * w.frees_automatic) * any_of(rest.bit & c.due)
    score += w.frees_nearly_due * any_of(pool[rest.rest].bit & c.due)
    score += w.lifts_off_next * any_of(rest.cards >> 4 & c.due)
    freed = w.frees_mover * any_of(rest.head & c.accepted)
    freed += w.frees_base_for_cell * any_of(rest.takes & c.cells)
    freed += w.frees_base_for_run * any_of(rest.takes & c.heads)
    freed += w.frees_last_run * (any_of(node.rest) - any_of(rest.base))
    freed += w.nears_mover * any_of(pool[rest.base].head & c.accepted)
    freed += w.nears_base * any_of(pool[rest.base].takes & (c.cells | c.heads))
    splits = any_of(node.run ^ node.bit)
    return int(score + splits * w.splits_run + (1 - splits) * freed)


@part
def _top_card(context: Context, column: Record, score: int) -> None:
    c, state, pool, tables, w, _ = context
    card, free_columns = column.top, c.free_columns + (column.rest == EMPTY)
    if column.bit & c.due:
        _home(context, card, score + w.rooms[c.free_cells, free_columns])
    if tables.guards_last_room and c.free_cells == 1 and not free_columns and state.depth:
        under = pool[column.rest]
        if not under.takes & state.exposed & ~column.bit | under.bit & (c.accepted | c.due):
            return
    if c.free_cells:
        score += w.to_cell + w.cell_scores[card]
        score += w.to_cell_column_in_reach * any_of(1 << c.free_cells >> column.height)
        score += w.to_cell_base_near * any_of(column.bit & c.near)
        _add(context, score + w.rooms[c.free_cells - 1, free_columns], card, CELL)


@part
def _from_cells(context: Context, score: int) -> None:
    c, _, _, _, w, _ = context
    room = w.rooms[c.free_cells + 1, c.free_columns]
    cards = c.cells if c.free_columns else c.cells & (c.accepted | c.due)
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        lifted = score + w.from_cell - w.cell_scores[card]
        if c.due >> card & 1:
            _home(context, card, lifted + room)
        if c.accepted >> card & 1:
            _onto_cards(context, card, 1, TAKES[card], lifted + room)
        if c.free_columns:
            _onto_floor(context, card, 1, TAKES[card], lifted, c.free_cells + 1)


@part
def _from_home(context: Context, score: int) -> None:
    c, _, _, _, w, _ = context
    score += TAKE_BACK_SCORE
    cards = (c.in_play >> 4 | KINGS) & (ALL_CARDS ^ c.in_play)
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if not c.in_play & LOWER[card]:
            continue
        _onto_cards(context, card, 1, TAKES[card], score + w.rooms[c.free_cells, c.free_columns])
        if c.free_columns:
            _onto_floor(context, card, 1, TAKES[card], score, c.free_cells)
        if c.free_cells:
            _add(context, score + w.rooms[c.free_cells - 1, c.free_columns], card, CELL)


@part
def _home(context: Context, card: int, score: int) -> None:
    c, _, _, tables, w, _ = context
    score += w.to_home + w.to_home_early * bit_count(tables.waits_for[card] & c.in_play)
    score += w.home_frees_next * any_of((c.cells | c.heads) & 16 << card)
    _add(context, score, card, HOME)


@part
def _onto_cards(context: Context, card: int, count: int, takes: int, score: int) -> None:
    c, state, _, tables, w, _ = context
    score += w.to_card + w.in_run * count + _landed(c, w, takes)
    targets = state.exposed & ~c.cells & GOES_ON[card]
    while targets:
        target = lowest_card(targets)
        targets &= targets - 1
        each = w.lands_over_due * bit_count(c.column_of[target] & c.due)
        each += w.in_run_blocking * any_of(c.column_of[target] & tables.waits_for[card])
        _add(context, score + each * count, card, target)


@part
def _onto_floor(
    context: Context, card: int, count: int, takes: int, score: int, cells: int
) -> None:
    c, _, _, _, w, _ = context
    score += w.to_floor + w.floor_scores[card]
    score += w.in_run * (count - 1) + _landed(c, w, takes)
    _add(context, score + w.rooms[cells, c.free_columns - 1], card, FLOOR)


@part
def _landed(c: Record, w: Record, takes: int) -> int:
    score = w.lands_takes_cell * any_of(takes & c.cells)
    score += w.lands_takes_run * any_of(takes & c.heads)
    return int(score)


@part
def _add(context: Context, score: int, card: int, place: int) -> None:
    c, _, _, _, _, moves = context
    moves[c.move_count] = (score << SCORE_SHIFT) + (c.count << MOVE_BITS | card << 6 | place)
    c.move_count += 1
