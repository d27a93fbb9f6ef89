"""Positions of every kind, for the tests of the environment."""

from itertools import product

from freecell_widget import Card, Position, Rules
from freecell_widget.engine.rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES

NAME = "freecell_widget.gym:FreeCell-v0"
CARDS = [Card(rank, suit) for suit in "CDHS" for rank in range(1, 14)]
EVERY_RULE_SET = [
    Rules(cells=cells, supermove=supermove, autoplay=autoplay, take_back=take_back)
    for cells, supermove, autoplay, take_back in product(
        range(MAX_CELLS + 1), SUPERMOVES, AUTOPLAYS, (False, True)
    )
]


def wander(rules, chance):
    """Positions of an opening and of an ending with empty columns. Autoplay may be waiting."""
    opening = Position.from_deal(chance.randint(1, 10**6), rules=rules)
    high = [card for card in CARDS if card.rank > 8]
    chance.shuffle(high)
    for position in opening, Position.from_piles([high[n::6] for n in range(6)], rules=rules):
        for _ in range(4):
            yield position
            if moves := position.legal_moves():
                position = position.after(chance.choice(moves))
