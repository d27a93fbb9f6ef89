"""States, which are positions as the Python kernel holds them, and what a move does to one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...engine.cards import KIND, KIND_TAKEN
from ...engine.position import Position
from ..tables import (
    BIT,
    CELL,
    FLOOR,
    GOES_ON,
    HOME,
    LOWER,
    LOWER_IN_SUIT,
    RuleTables,
    cards_of,
    mask_of,
)
from ..weights import Weights, floor_scores, shifted

# A key is exact: it has six bits for each card, which say what the card lies on. So the order of
# columns and cells drops out, and a move changes one term. Home is 0.
_LINK = tuple(
    tuple((place + 1) % (HOME + 1) << 6 * card for place in range(HOME + 1)) for card in range(52)
)
_BYTE = tuple(bytes([card]) for card in range(52))


class Start(NamedTuple):
    """A position in the kernels' terms."""

    columns: Sequence[Sequence[int]]  # deepest card first
    cells: int


def start_of(position: Position) -> Start:
    columns = [[card._index for card in column] for column in position.columns]
    return Start(columns, mask_of(filter(None, position.cells)))


@dataclass(slots=True, init=False, repr=False, eq=False)
class Column:
    """A card on the rest of a column. It never changes, so states share it and its score."""

    top: int
    bit: int  # the top card as a mask
    kind: int  # of the top card
    takes: int  # the kind that can go on it
    rest: Column
    cards: int
    height: int
    order: bytes  # top card first
    run: int  # the cards of the run at the top
    head: int  # the kind of the deepest of them
    base: Column  # what lies under the run
    score: int  # in shifted weights


EMPTY = Column()
EMPTY.top, EMPTY.order = FLOOR, b""
EMPTY.rest = EMPTY.base = EMPTY
EMPTY.bit = EMPTY.takes = EMPTY.cards = EMPTY.height = EMPTY.run = EMPTY.score = 0
EMPTY.kind = EMPTY.head = 1  # which nothing takes

# The columns that hold cards, the cards in cells, the cards in play, the exposed cards, the key.
State = tuple[list[Column], int, int, int, int]


class Stacker:
    """Makes the columns of one search, each only once. Many states then share few columns."""

    __slots__ = ("floor_scores", "made", "w", "waits_for")

    def __init__(self, tables: RuleTables, w: Weights) -> None:
        self.waits_for, self.w = tables.waits_for, shifted(w)
        self.floor_scores = floor_scores(self.w)
        self.made: dict[bytes, Column] = {}

    def stacked(self, card: int, rest: Column) -> Column:
        order = _BYTE[card] + rest.order
        if column := self.made.get(order):
            return column
        column = self.made[order] = Column()
        column.top = card
        column.bit = bit = BIT[card]
        column.kind = kind = KIND[card]
        column.takes = KIND_TAKEN[card]
        column.rest = rest
        column.cards = rest.cards | bit
        column.order, column.height = order, rest.height + 1
        w, blocked = self.w, rest.cards & self.waits_for[card]
        if rest.takes == kind:
            column.run, column.head, column.base = rest.run | bit, rest.head, rest.base
            column.score = rest.score + w.in_run + (w.in_run_blocking if blocked else 0)
            return column
        column.run, column.head, column.base = bit, kind, rest
        if rest is EMPTY:
            column.score = self.floor_scores[card]
        else:
            column.score = rest.score + _loose_score(card, rest, blocked, w)
        return column


def _loose_score(card: int, rest: Column, blocked: int, w: Weights) -> int:
    score = w.loose + w.loose_per_rank * (card >> 2) + w.loose_per_height * rest.height
    if rest.cards & LOWER[card]:
        score += w.loose_over_lower
        if blocked:
            score += w.loose_blocking + w.loose_per_blocked * blocked.bit_count()
        if rest.cards & LOWER_IN_SUIT[card]:
            score += w.loose_over_suit
        if rest.bit & LOWER[card]:
            score += w.loose_on_lower
    if rest.cards & GOES_ON[card]:
        score += w.loose_over_base
    return score


def first_state(start: Start, stacker: Stacker) -> State:
    columns = []
    in_play = exposed = start.cells
    key = sum(_LINK[card][CELL] for card in cards_of(start.cells))
    for cards in filter(None, start.columns):
        column = EMPTY
        for card in cards:
            key += _LINK[card][column.top]
            column = stacker.stacked(card, column)
        columns.append(column)
        in_play |= column.cards
        exposed |= column.bit
    return columns, start.cells, in_play, exposed, key


def place_of(state: State, card: int) -> int:
    """What a card lies on: another card, FLOOR, CELL or HOME."""
    return ((state[4] >> 6 * card & 63) - 1) % (HOME + 1)


def after(state: State, move: int, stacker: Stacker) -> State:
    """The state after a legal move and its autoplay."""
    columns, cells, in_play, exposed, key = state
    columns = columns.copy()
    card, place = move >> 6, move & 63
    bit, links = BIT[card], _LINK[card]
    above = b""  # the cards that come along, top card first
    taken_back = False
    if cells & bit:
        cells ^= bit
        key -= links[CELL]
    elif in_play & bit:
        for column in columns:
            if card in column.order:
                break
        columns.remove(column)
        if column.top != card:
            above = column.order[: column.order.index(card)]
            for _ in above:
                column = column.rest
        if (rest := column.rest) is not EMPTY:
            columns.append(rest)
            exposed |= rest.bit
        key -= links[rest.top]
    else:
        taken_back = True
        in_play |= bit
        exposed |= bit
    key += links[place]
    if place == CELL:
        cells |= bit
    elif place == HOME:
        in_play ^= bit
        exposed ^= bit
    else:
        column = EMPTY
        if place != FLOOR:
            for column in columns:
                if column.top == place:
                    break
            columns.remove(column)
            exposed ^= column.bit
        column = stacker.stacked(card, column)
        for card in above[::-1]:
            column = stacker.stacked(card, column)
        columns.append(column)
    state = columns, cells, in_play, exposed, key
    if taken_back or exposed & in_play << 4 == exposed:
        return state
    return _autoplay(state, stacker.waits_for)


def key_after(key: int, move: int) -> int:
    """The key after a move of a card in play, if no autoplay follows."""
    card = move >> 6
    links = _LINK[card]
    return key - links[(key >> 6 * card & 63) - 1] + links[move & 63]


def _autoplay(state: State, waits_for: tuple[int, ...]) -> State:
    """A card that may go home never stops being able to, so the order does not matter."""
    columns, cells, in_play, exposed, key = state
    untried = exposed ^ exposed & in_play << 4
    while untried:
        card = untried.bit_length() - 1
        bit = BIT[card]
        if in_play & waits_for[card]:
            untried ^= bit
            continue
        in_play ^= bit
        exposed ^= bit
        if cells & bit:
            cells ^= bit
            key -= _LINK[card][CELL]
        else:
            for column in columns:
                if column.top == card:
                    break
            columns.remove(column)
            if (rest := column.rest) is not EMPTY:
                columns.append(rest)
                exposed |= rest.bit
            key -= _LINK[card][rest.top]
        untried = exposed ^ exposed & in_play << 4
    return columns, cells, in_play, exposed, key
