"""A position as an array that says what each card lies on."""

import numpy as np
from numpy.typing import NDArray

from ..engine import moves
from ..engine.position import Position, Turn
from .numbering import COLUMN_PLACES, NUMBER, check_position

# After the 52 cards, these are what a card can lie on.
BOTTOM, CELL, HOME = 52, 53, 54
SHAPE = (len(NUMBER), HOME + 1)

_ROW_STARTS = np.arange(SHAPE[0]) * SHAPE[1]
_ROW_FOR = tuple(np.eye(SHAPE[1], dtype=np.float32))


def observation(position: Position) -> NDArray[np.float32]:
    """A row for each card, with a 1 in the column of the card that it lies on.

    Column 52 is for the bottom of a column, 53 for a cell and 54 for home.
    """
    check_position(position)
    supports = bytearray([HOME]) * len(NUMBER)
    for column in position.columns:
        under = BOTTOM
        for card in column:
            number = NUMBER[card._index]
            supports[number], under = under, number
    for held in position.cells:
        if held:
            supports[NUMBER[held._index]] = CELL
    rows = np.zeros(SHAPE, np.float32)
    rows.put(_ROW_STARTS + np.frombuffer(supports, np.uint8), 1)
    return rows


def follow(rows: NDArray[np.float32], before: Position, turn: Turn) -> None:
    """Bring an observation up to date. Of a run that moves, only the deepest card's row changes."""
    move, automatic, _ = turn
    target = move.target
    if target in COLUMN_PLACES:
        there = before.columns[COLUMN_PLACES[target]]
        support = NUMBER[there[-1]._index] if there else BOTTOM
    else:
        support = HOME if target == moves.HOME else CELL
    rows[NUMBER[move.cards[0]._index]] = _ROW_FOR[support]
    for step in automatic:
        rows[NUMBER[step.cards[0]._index]] = _ROW_FOR[HOME]
