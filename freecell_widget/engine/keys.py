"""The key of a position: one number that says what each card lies on.

That fixes the position but for the order of its columns and cells. A move changes only what its
deepest card lies on, so the next key takes one subtraction and one addition.
"""

from collections.abc import Iterable, Sequence

from .cards import DECK, Card
from .rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES, Rules

# A card lies on another card, which is given by its index, or in one of these. At home it adds 0.
ON_THE_FELT, IN_A_CELL = len(DECK), len(DECK) + 1
_BITS_PER_CARD = 6
# Multiplying keeps keys distinct, and spreads near ones over a set's buckets.
_SPREAD = 0x1F3D5B79A3C59AC3

# TERMS[card][support] is what a card adds to the key by lying there.
TERMS = tuple(
    tuple(_SPREAD * (support + 1) << _BITS_PER_CARD * card for support in range(IN_A_CELL + 1))
    for card in range(len(DECK))
)


def key_of(columns: Iterable[Sequence[Card]], cells: Iterable[Card | None], rules: Rules) -> int:
    key = _SPREAD * _rules_number(rules) << _BITS_PER_CARD * len(DECK)
    for column in columns:
        support = ON_THE_FELT
        for card in column:
            key += TERMS[card._index][support]
            support = card._index
    return key + sum(TERMS[card._index][IN_A_CELL] for card in cells if card)


def _rules_number(rules: Rules) -> int:
    number = list(SUPERMOVES).index(rules.supermove)
    number = number * len(AUTOPLAYS) + list(AUTOPLAYS).index(rules.autoplay)
    return (number * (MAX_CELLS + 1) + rules.cells) * 2 + rules.take_back
