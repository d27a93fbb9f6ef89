"""A kernel's line of moves: how long it is, and how to clear it of pointless ones."""

from collections.abc import Iterator, Sequence

from .python.state import Stacker, Start, State, after, first_state, place_of
from .slices import Search
from .tables import BIT, CELL, COLUMN_COUNT, FLOOR, HOME, RuleTables
from .weights import WEIGHTS

# States carry scores, which mean nothing here.
_ANY_WEIGHTS = WEIGHTS["first"]


def tidy(start: Start, line: Sequence[int], tables: RuleTables) -> Search[tuple[int, ...]]:
    """The line, with no move that could be left out or merged with its card's next move."""
    line, shortened = list(line), True
    stacker = Stacker(tables, _ANY_WEIGHTS)
    while shortened:
        shortened = False
        state, index = first_state(start, stacker), 0
        while index < len(line):
            yield None
            for shortcut in _shortcuts(line[index:]):
                if winning := _played(state, shortcut, tables, stacker):
                    line[index:], shortened = winning, True
                    break
            else:
                state = after(state, line[index], stacker)
                index += 1
    return tuple(line)


def _shortcuts(line: list[int]) -> Iterator[list[int]]:
    first, *rest = line
    yield rest
    for index, move in enumerate(rest):
        if move >> 6 == first >> 6:
            yield [move, *rest[:index], *rest[index + 1 :]]
            return


def _played(
    state: State, line: list[int], tables: RuleTables, stacker: Stacker
) -> list[int] | None:
    """The moves that win, without those whose card is already there. None if the line fails."""
    played = []
    for move in line:
        lies_on = place_of(state, move >> 6)
        if lies_on == move & 63 or (lies_on == HOME and not tables.take_back):
            continue
        if not _is_legal(state, move, tables):
            return None
        state = after(state, move, stacker)
        played.append(move)
        if not state[2]:
            return played
    return None


def _is_legal(state: State, move: int, tables: RuleTables) -> bool:
    columns, cells, in_play, _, _ = state
    card, place = move >> 6, move & 63
    count = _cards_moved(state, card)
    free_cells, free_columns = tables.cells - cells.bit_count(), COLUMN_COUNT - len(columns)
    if place == HOME:
        return count == 1 and not BIT[card] >> 4 & in_play
    if place == CELL:
        return count == 1 and free_cells > 0
    if place == FLOOR:
        return free_columns > 0 and 0 < count <= tables.onto_floor[free_cells][free_columns]
    fits = 0 < count <= tables.onto_card[free_cells][free_columns]
    return fits and any(column.top == place for column in columns)


def _cards_moved(state: State, card: int) -> int:
    """How many cards go when this one does, or 0 if it cannot move."""
    columns, cells, in_play, _, _ = state
    if not in_play & BIT[card]:
        return int(card >= 48 or bool(in_play & BIT[card + 4]))
    if cells & BIT[card]:
        return 1
    for column in columns:
        if column.run & BIT[card]:
            return column.order.index(card) + 1
    return 0


def length_of(start: Start, line: Sequence[int], tables: RuleTables) -> int:
    """How many moves a player makes in a winning line."""
    if not tables.by_hand:
        return len(line)
    cards = sum(map(len, start.columns)) + start.cells.bit_count()
    length = cards + sum(move & 63 != HOME for move in line)
    if tables.take_back:
        stacker = Stacker(tables, _ANY_WEIGHTS)
        state = first_state(start, stacker)
        for move in line:
            length += place_of(state, move >> 6) == HOME  # it has to go home once more
            state = after(state, move, stacker)
    return length
