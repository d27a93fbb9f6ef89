"""Lines of play, and how one carries over to a position that is nearly the same."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from ..base.errors import IllegalMoveError
from ..engine.cards import Card
from ..engine.legality import empty_cells, empty_columns, find_move
from ..engine.moves import CELLS, FOUNDATIONS, HOME, Move
from ..engine.naming import locate
from ..engine.position import Position, Turn, successor_turns, take_turn

Line = tuple[Turn, ...]
# Where cards go, whichever pile that is: onto a card, or to an empty place of some kind.
Destination: TypeAlias = Card | Literal["home", "cell", "column"]

# A line seldom wins with more of its moves left out than this.
MOST_MISFITS = 3


def played(position: Position, moves: Iterable[Move]) -> Line:
    """The turns that legal moves make."""
    turns = []
    for move in moves:
        turns.append(take_turn(position, move))
        position = turns[-1].position
    return tuple(turns)


def positions_of(start: Position, line: Sequence[Turn]) -> list[Position]:
    """The start, then the position after each turn."""
    return [start, *(turn.position for turn in line)]


def destination(position: Position, move: Move) -> Destination:
    if move.target == HOME:
        return "home"
    if move.target in CELLS:
        return "cell"
    column = position.pile(move.target)
    return column[-1] if column else "column"


def takes_last_cell(position: Position, turn: Turn) -> bool:
    return all(turn.position.cells) and not all(position.cells)


def takes_last_column(position: Position, turn: Turn) -> bool:
    return all(turn.position.columns) and not all(position.columns)


def carried_over(start: Position, line: Sequence[Turn], position: Position) -> Line:
    """A line from `start`, played from `position` instead, without the moves that do not fit."""
    turns = []
    for before, turn in zip(positions_of(start, line), line, strict=False):
        if move := same_move(before, turn.move, position):
            turns.append(take_turn(position, move))
            position = turns[-1].position
    return tuple(turns)


def retraced(start: Position, line: Sequence[Turn], position: Position) -> Line:
    """A line from `start`, played from a position with the same key, by its `successors`."""
    turns = []
    for before, turn in zip(positions_of(start, line), line, strict=False):
        # Without autoplay, only another empty cell or column could lead to the same key.
        if turn.automatic or before != position or not _takes_first_empty(position, turn.move):
            key = turn.position.key
            move = next(move for move, child in position.successors() if child.key == key)
            turn = turn if (before, turn.move) == (position, move) else take_turn(position, move)
        turns.append(turn)
        position = turn.position
    return tuple(turns)


def adapted(start: Position, win: Line, position: Position) -> Line:
    """A win from `start`, made to serve from a position near it. Empty if it does not."""
    turns: list[Turn] = []
    misfits = 0
    for index, (before, turn) in enumerate(zip(positions_of(start, win), win, strict=False)):
        if position.key == before.key:
            return (*turns, *retraced(before, win[index:], position))
        if move := same_move(before, turn.move, position):
            turns.append(take_turn(position, move))
            position = turns[-1].position
        elif (misfits := misfits + 1) > MOST_MISFITS:
            break
        if position.is_won:
            return tuple(turns)
    return ()


def way_back(before: Position, after: Position) -> Turn | None:
    """The turn that restores the key of the position before a move, if the move is reversible."""
    return next((it for it in successor_turns(after) if it.position.key == before.key), None)


def _takes_first_empty(position: Position, move: Move) -> bool:
    return move.target not in (*empty_cells(position)[1:], *empty_columns(position)[1:])


def same_move(before: Position, move: Move, position: Position) -> Move | None:
    """The legal move in `position` that takes the same card to the same kind of place."""
    source, covering = locate(position, move.cards[0])
    if (source in FOUNDATIONS) != (move.source == HOME):
        return None
    if move.target == HOME:
        targets = [HOME]
    elif move.target in CELLS:
        targets = [] if source in CELLS and move.source not in CELLS else empty_cells(position)
    elif column := before.pile(move.target):
        pile, on_top = locate(position, column[-1])
        targets = [] if on_top or pile in CELLS or pile in FOUNDATIONS else [pile]
    else:
        targets = empty_columns(position)
    if not targets:
        return None
    try:
        target = move.target if move.target in targets else targets[0]
        return find_move(position, source, target, covering + 1)
    except IllegalMoveError:
        return None
