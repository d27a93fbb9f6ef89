"""Moves as numbers that name a card and where it goes, and so no pile."""

from collections.abc import Iterable
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ..base.words import quoted
from ..engine.cards import DECK, builds_on
from ..engine.legality import automatic_move, legal_moves
from ..engine.moves import HOME, Move
from ..engine.position import Position, checked_move
from .numbering import COLUMN_PLACES, NUMBER, check_position

PLACES = 5
TO_HOME, TO_CELL, TO_EMPTY_COLUMN, TO_FIRST_CARD, TO_SECOND_CARD = range(PLACES)
ACTION_COUNT = PLACES * len(DECK)

# By a card's index: its first action, and the place that stands for going onto it.
_FIRST_ACTION = tuple(PLACES * number for number in NUMBER)
_PLACE_ONTO = tuple(TO_FIRST_CARD if card.suit in "CD" else TO_SECOND_CARD for card in DECK)
_INT8 = np.dtype(np.int8)


def action_mask(position: Position) -> NDArray[np.int8]:
    """For each of the 260 actions, 1 if it can be taken here and 0 if not."""
    check_position(position)
    return mask_of(moves_by_action(position))


def move_for(position: Position, action: SupportsIndex) -> Move:
    """The move that an action makes. Of several empty cells or columns, it takes the first."""
    check_position(position)
    number = check_action(action)
    if move := moves_by_action(position).get(number):
        return move
    card = DECK[NUMBER.index(number // PLACES)]
    bases = [f"onto {base}" for base in DECK if builds_on(card, base)] or ["onto a card"] * 2
    place = ["home", "to a cell", "to an empty column", *bases][number % PLACES]
    raise ValueError(f"Action {number}, which moves {card} {place}, is masked out here.")


def action_for(position: Position, move: Move | str) -> int:
    """The action of a legal move or its notation. It is masked out if it keeps the `key`."""
    check_position(position)
    (action,) = _by_action(position, [checked_move(position, move)])
    return action


def moves_by_action(position: Position, after_autoplay: bool = False) -> dict[int, Move]:
    # A move that only reorders the piles still changes the key if autoplay is waiting for a move.
    moves = legal_moves(position, distinct=after_autoplay or automatic_move(position) is None)
    return _by_action(position, reversed(moves))


def mask_of(actions: Iterable[int]) -> NDArray[np.int8]:
    mask = bytearray(ACTION_COUNT)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, _INT8)


def check_action(action: SupportsIndex) -> int:
    try:
        number = index(action)
    except TypeError:
        raise TypeError(f"An action must be a whole number, not {quoted(action)}.") from None
    if not 0 <= number < ACTION_COUNT:
        raise ValueError(f"There is no action {number}. Actions run from 0 to {ACTION_COUNT - 1}.")
    return number


def _by_action(position: Position, moves: Iterable[Move]) -> dict[int, Move]:
    found, columns = {}, position.columns
    for move in moves:
        target = move.target
        if target in COLUMN_PLACES:
            there = columns[COLUMN_PLACES[target]]
            place = _PLACE_ONTO[there[-1]._index] if there else TO_EMPTY_COLUMN
        else:
            place = TO_HOME if target == HOME else TO_CELL
        found[_FIRST_ACTION[move.cards[0]._index] + place] = move
    return found
