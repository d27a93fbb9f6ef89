"""How many moves it takes, at the least, to get cards out of a column.

A card is pinned if the cards under it keep autoplay from taking it, so a player has to move it.
One move takes cards from one run only. So each run that holds a pinned card costs a move.
"""

from functools import lru_cache

from ..engine.cards import KING, SUITS, Card, builds_on
from ..engine.rules import goes_home_by_itself


@lru_cache(maxsize=4096)
def moves_to_clear(column: tuple[Card, ...], height: int, autoplay: str) -> int:
    """For all but the deepest `height` cards."""
    best_ranks = dict.fromkeys(SUITS, KING)  # that the foundations can reach, with a card in place
    runs, run = set(), 0
    for place, card in enumerate(column):
        run += not (place and builds_on(card, column[place - 1]))
        may_leave = card.rank <= best_ranks[card.suit] and goes_home_by_itself(
            autoplay, card, list(best_ranks.values())
        )
        if place >= height and not may_leave:
            runs.add(run)
        best_ranks[card.suit] = min(best_ranks[card.suit], card.rank - 1)
    return len(runs)
