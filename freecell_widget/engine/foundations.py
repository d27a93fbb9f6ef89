"""The four foundations, with what follows from them worked out once."""

from functools import lru_cache
from typing import NamedTuple

from .cards import DECK, KING, SUITS, Card
from .rules import goes_home_by_itself


class Foundations(NamedTuple):
    ranks: tuple[int, ...]  # for clubs, diamonds, hearts and spades; 0 if empty
    tops: tuple[Card | None, ...]
    needed: frozenset[int]  # the indexes of the cards that can go home next
    due: frozenset[int]  # those of them that autoplay takes as soon as they are uncovered


@lru_cache(maxsize=8192)
def foundations_of(ranks: tuple[int, ...], autoplay: str) -> Foundations:
    suits = len(SUITS)
    needed = [DECK[rank * suits + suit] for suit, rank in enumerate(ranks) if rank < KING]
    return Foundations(
        ranks,
        tuple(DECK[(rank - 1) * suits + suit] if rank else None for suit, rank in enumerate(ranks)),
        frozenset(card._index for card in needed),
        frozenset(card._index for card in needed if goes_home_by_itself(autoplay, card, ranks)),
    )
