"""A position as a few numbers for each card, from which a small network can learn.

The facts of all the cards, the mask and the facts of the whole position are laid end to end, as
bytes. Two tables then say from where each feature of each card is read.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import DECK, KING, Card, builds_on
from ..engine.position import Position
from .actions import ACTION_COUNT, PLACES, TO_CELL, TO_EMPTY_COLUMN, mask_of, moves_by_action
from .card_facts import NEAR, CardFacts, pile_facts
from .numbering import NUMBER, check_position


class _WholeFacts(NamedTuple):
    empty_cells: int
    no_empty_cell: int
    one_empty_cell: int
    empty_columns: int
    any_empty_column: int
    cards_home: int
    free_actions: int  # those that fill no cell and no empty column
    over_lower: int
    over_needed: int


# The count at which a feature reaches 1. It is 1 for a fact that is not named here.
_FULL = {
    "rank": KING,
    "cards_over": 8,
    "cards_under": 8,
    "runs_over": 5,
    "runs_under": 5,
    "lower_under": 4,
    "wait": 8,
    "needed_under": 2,
    **dict.fromkeys(("near_needed", "near_turn", "near_top", "near_moving"), NEAR),
    "lies_on": 64,  # a power of two, so that multiplying gives the number back exactly
    "empty_cells": 4,
    "empty_columns": 3,
    "cards_home": len(DECK),
    "free_actions": 5,
    "over_lower": 32,
    "over_needed": 24,
}

_OWN = CardFacts._fields[: CardFacts._fields.index("near_top")]
# Which other cards a card looks at, and at which of their facts. Of two, the greater counts.
_OTHERS: list[tuple[Callable[[Card, Card], bool], tuple[str, ...]]] = [
    (builds_on, ("near_top", "on_top", "in_cell")),
    (lambda card, it: builds_on(it, card), ("near_moving", "heads_top_run", "in_cell")),
    (lambda card, it: (it.rank, it.suit) == (card.rank - 1, card.suit), ("near_moving",)),
    (lambda card, it: (it.rank, it.suit) == (card.rank + 1, card.suit), ("in_top_run",)),
    (lambda card, it: (it.rank, it.color) == (card.rank, card.color) and it != card, ("on_top",)),
]

_ALL_HOME = dict.fromkeys(range(len(DECK)), bytes(CardFacts()))
_MASK_START = len(DECK) * len(CardFacts._fields)
_WHOLE_START = _MASK_START + ACTION_COUNT
_ZERO = _WHOLE_START + len(_WholeFacts._fields)
_IS_FREE = tuple(it % PLACES not in (TO_CELL, TO_EMPTY_COLUMN) for it in range(ACTION_COUNT))


def _row_plan(card: Card) -> list[tuple[int, int, int]]:
    """For each of a card's features: two places to read, and the count at which it reaches 1."""

    def read(name: str, places: list[int]) -> tuple[int, int, int]:
        return places[0], places[-1], _FULL.get(name, 1)

    def fact(name: str, cards: list[Card]) -> tuple[int, int, int]:
        size, offset = len(CardFacts._fields), CardFacts._fields.index(name)
        return read(name, [NUMBER[it._index] * size + offset for it in cards] or [_ZERO])

    first_action = _MASK_START + PLACES * NUMBER[card._index]
    plan = [read("action", [first_action + place]) for place in range(PLACES)]
    plan += [fact(name, [card]) for name in _OWN]
    for is_related, names in _OTHERS:
        others = [it for it in DECK if is_related(card, it)]
        plan += [fact(name, others) for name in names]
    plan += [read(name, [_WHOLE_START + n]) for n, name in enumerate(_WholeFacts._fields)]
    return [*plan, fact("lies_on", [card])]


_PLAN = np.array([_row_plan(card) for card in sorted(DECK, key=lambda it: NUMBER[it._index])])
_FIRST, _SECOND = _PLAN[..., 0].copy(), _PLAN[..., 1].copy()
_LIMITS, _DIVISORS = _PLAN[..., 2].astype(np.uint8), _PLAN[..., 2].astype(np.float32)
FEATURES_SHAPE = _FIRST.shape


def features(position: Position) -> NDArray[np.float32]:
    """A row of 44 numbers from 0 to 1 for each card, in the order of the actions.

    The first five are the mask of the card's actions. The last, times 64, is what the card lies
    on, as `observation` numbers it. The others say how it lies, and name no suit or pile.
    """
    check_position(position)
    return feature_rows(position, moves_by_action(position))


def feature_rows(position: Position, actions: Collection[int]) -> NDArray[np.float32]:
    home_ranks, cards = position._home.ranks, _ALL_HOME.copy()
    cells = columns = over_lower = over_needed = 0
    for column in position.columns:
        if column:
            pile = pile_facts(column, home_ranks, False)
            cards.update(pile.cards)
            over_lower += pile.over_lower
            over_needed += pile.over_needed
        else:
            columns += 1
    for held in position.cells:
        if held:
            cards.update(pile_facts((held,), home_ranks, True).cards)
        else:
            cells += 1
    whole = _WholeFacts(
        empty_cells=cells,
        no_empty_cell=cells == 0,
        one_empty_cell=cells == 1,
        empty_columns=columns,
        any_empty_column=columns > 0,
        cards_home=sum(home_ranks),
        free_actions=sum([_IS_FREE[action] for action in actions]),
        over_lower=over_lower,
        over_needed=over_needed,
    )
    facts = b"".join((*cards.values(), mask_of(actions).data, bytes(whole), b"\0"))
    read = np.frombuffer(facts, np.uint8).take
    counts = np.minimum(np.maximum(read(_FIRST), read(_SECOND)), _LIMITS)
    return counts.astype(np.float32) / _DIVISORS
