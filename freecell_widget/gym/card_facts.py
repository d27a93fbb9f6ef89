"""What is true of each card in a pile, as small counts. Piles recur, so they are cached."""

from functools import lru_cache
from typing import NamedTuple

from ..engine.cards import DECK, KIND, KIND_TAKEN, SUITS, Card
from .numbering import NUMBER
from .observations import BOTTOM, CELL, HOME

# A distance is given as a nearness, which counts down from this, so that 0 means "far, or none".
NEAR = 6

# Sets of cards are bits, by their indexes in DECK.
_LOWER = tuple(sum(1 << it._index for it in DECK if it.rank < card.rank) for card in DECK)
_SAME_SUIT = tuple(sum(1 << it._index for it in DECK if it.suit == card.suit) for card in DECK)
_SUIT_PLACE = tuple(SUITS.index(card.suit) for card in DECK)


class CardFacts(NamedTuple):
    """The defaults are those of a card at home."""

    in_play: int = 0
    rank: int = 0
    in_cell: int = 0
    on_top: int = 0
    at_bottom: int = 0
    fits: int = 0  # on the card under it
    in_top_run: int = 0
    heads_top_run: int = 0
    cards_over: int = 0
    cards_under: int = 0
    runs_over: int = 0
    runs_under: int = 0  # how many runs begin under it
    lower_under: int = 0
    any_lower_under: int = 0
    own_lower_under: int = 0  # a lower card of its suit
    wait: int = 0  # how many cards of its suit have to go home first
    needed: int = 0  # it is the next of its suit to go home
    needed_under: int = 0
    near_needed: int = 0  # by the cards between it and the nearest needed card under it
    near_turn: int = 0  # by the shortest wait of a card under it
    near_top: int = 0  # by the cards over it, in a column
    near_moving: int = 0  # by the runs over it
    lies_on: int = HOME


class PileFacts(NamedTuple):
    cards: dict[int, bytes]  # each card's CardFacts, by its number
    over_lower: int  # how many cards lie over a lower one
    over_needed: int  # how many cards lie over each needed card, in all


@lru_cache(maxsize=4096)
def pile_facts(cards: tuple[Card, ...], home_ranks: tuple[int, ...], in_cell: bool) -> PileFacts:
    indexes = [card._index for card in cards]
    fitting = [
        place > 0 and KIND[index] == KIND_TAKEN[indexes[place - 1]]
        for place, index in enumerate(indexes)
    ]
    found, lies_on, runs_over = {}, CELL if in_cell else BOTTOM, fitting.count(False)
    under = runs_under = needed_under = near_needed = near_turn = over_lower = over_needed = 0
    for place, (card, index, fits) in enumerate(zip(cards, indexes, fitting, strict=True)):
        over, lower = len(cards) - place - 1, under & _LOWER[index]
        wait = card.rank - 1 - home_ranks[_SUIT_PLACE[index]]
        runs_over -= not fits
        facts = CardFacts(
            in_play=True,
            rank=card.rank,
            in_cell=in_cell,
            on_top=not over and not in_cell,
            at_bottom=not place and not in_cell,
            fits=fits,
            in_top_run=not runs_over,
            heads_top_run=not runs_over and not fits,
            cards_over=over,
            cards_under=place,
            runs_over=runs_over,
            runs_under=runs_under,
            lower_under=lower.bit_count(),
            any_lower_under=lower > 0,
            own_lower_under=lower & _SAME_SUIT[index] > 0,
            wait=wait,
            needed=not wait,
            needed_under=needed_under,
            near_needed=near_needed,
            near_turn=near_turn,
            near_top=0 if in_cell or over > NEAR else NEAR - over,
            near_moving=0 if 2 * runs_over > NEAR else NEAR - 2 * runs_over,
            lies_on=lies_on,
        )
        lies_on = NUMBER[index]
        found[lies_on] = bytes(facts)
        under |= 1 << index
        runs_under += not fits
        over_lower += lower > 0
        near_turn = max(near_turn, NEAR - wait)
        if not wait:
            needed_under, near_needed, over_needed = needed_under + 1, NEAR, over_needed + over
        elif near_needed:
            near_needed -= 1
    return PileFacts(found, over_lower, over_needed)
