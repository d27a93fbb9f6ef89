"""A kernel's line of moves: cleared of pointless ones, and turned into Moves."""

from collections.abc import Iterator, Sequence

from ..engine import moves as piles
from ..engine.cards import DECK
from ..engine.legality import empty_cells, empty_columns, find_move, moves_home, piles_in_play
from ..engine.moves import Move
from ..engine.position import Position, take_turn
from .plan import WEIGHTS
from .slices import Search
from .state import Start, State, after, first_state, place_of, start_of
from .tables import BIT, CELL, COLUMN_COUNT, FLOOR, HOME, INDEX, RuleTables

# States carry scores, which mean nothing here.
_ANY_WEIGHTS = WEIGHTS["first"]


def tidy(start: Start, line: Sequence[int], tables: RuleTables) -> Search[tuple[int, ...]]:
    """The line, with no move that could be left out or merged with its card's next move."""
    line, shortened = list(line), True
    while shortened:
        shortened = False
        state, index = first_state(start, tables, _ANY_WEIGHTS), 0
        while index < len(line):
            yield None
            for shortcut in _shortcuts(line[index:]):
                if winning := _played(state, shortcut, tables):
                    line[index:], shortened = winning, True
                    break
            else:
                state = after(state, line[index], tables, _ANY_WEIGHTS)
                index += 1
    return tuple(line)


def _shortcuts(line: list[int]) -> Iterator[list[int]]:
    first, *rest = line
    yield rest
    for index, move in enumerate(rest):
        if move >> 6 == first >> 6:
            yield [move, *rest[:index], *rest[index + 1 :]]
            return


def _played(state: State, line: list[int], tables: RuleTables) -> list[int] | None:
    """The moves that win, without those whose card is already there. None if the line fails."""
    played = []
    for move in line:
        lies_on = place_of(state, move >> 6)
        if lies_on == move & 63 or (lies_on == HOME and not tables.take_back):
            continue
        if not _is_legal(state, move, tables):
            return None
        state = after(state, move, tables, _ANY_WEIGHTS)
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


def moves_of(position: Position, line: Sequence[int], tables: RuleTables) -> tuple[Move, ...]:
    """The line as Moves, each of which the engine has checked."""
    moves = []
    state = first_state(start_of(position), tables, _ANY_WEIGHTS)
    for code in line:
        state = after(state, code, tables, _ANY_WEIGHTS)
        move: Move | None = _move(position, code)
        while move:
            moves.append(move)
            position = take_turn(position, move).position
            move = _unplayed(position, state[2]) if position.rules.autoplay == "off" else None
    return tuple(moves)


def _move(position: Position, code: int) -> Move:
    card, place = DECK[code >> 6], code & 63
    in_play = piles_in_play(position)
    source, count = next(
        ((name, len(cards) - cards.index(card)) for name, cards in in_play if card in cards),
        (piles.foundation_of(card), 1),
    )
    if place == HOME:
        target = piles.HOME
    elif place == CELL:
        target = empty_cells(position)[0]
    elif place == FLOOR:
        target = empty_columns(position)[0]
    else:
        target = next(name for name, cards in in_play if cards[-1] == DECK[place])
    return find_move(position, source, target, count)


def _unplayed(position: Position, in_play: int) -> Move | None:
    """With autoplay off, the next of the moves home that the search took for granted."""
    moves = [move for move in moves_home(position) if not in_play & BIT[INDEX[move.cards[0]]]]
    return min(moves, key=lambda move: move.cards[0].rank, default=None)
