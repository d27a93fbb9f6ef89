"""Numbered deals: Microsoft's, as extended by FreeCell Pro."""

from ..base.checks import check_whole
from ..base.words import quoted
from .cards import DECK, Card

LAST_DEAL = 2**33 - 1


def check_deal(number: object) -> int:
    deal = check_whole("A deal number", number)
    if not 1 <= deal <= LAST_DEAL:
        raise ValueError(f"There is no deal {quoted(deal)}. Deals run from 1 to {LAST_DEAL:,}.")
    return deal


def shuffled(number: int) -> list[int]:
    """The order in which a deal's cards fall, as indexes into DECK."""
    seed = number & 0xFFFFFFFF
    deck = list(range(52))
    for left in range(52, 0, -1):
        seed = (214013 * seed + 2531011) & 0xFFFFFFFF
        draw = seed >> 16
        if number < 2**31:
            draw &= 0x7FFF
        elif number < 2**32:
            draw |= 0x8000
        else:
            draw += 1
        taken = draw % left
        deck[taken], deck[left - 1] = deck[left - 1], deck[taken]
    return deck[::-1]


def dealt_columns(number: int) -> tuple[tuple[Card, ...], ...]:
    cards = [DECK[index] for index in shuffled(check_deal(number))]
    return tuple(tuple(cards[column::8]) for column in range(8))
