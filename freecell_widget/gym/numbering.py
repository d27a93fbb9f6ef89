"""The numbers by which actions and observations name the cards."""

from ..base.words import quoted
from ..engine.cards import DECK, KING, SUITS
from ..engine.moves import COLUMNS
from ..engine.position import Position

# By a card's index in DECK: the clubs from ace to king, then diamonds, hearts and spades.
NUMBER = tuple(KING * SUITS.index(card.suit) + card.rank - 1 for card in DECK)
COLUMN_PLACES = {name: place for place, name in enumerate(COLUMNS)}


def check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise TypeError(f"Give a Position, such as env.unwrapped.position, not {quoted(position)}.")
