"""Cards and their names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..pictures.board import card_label
from .errors import NotationError
from .text import plain
from .words import quoted

RANKS = "A23456789TJQK"
SUITS = ("C", "D", "H", "S")
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
KING = 13

_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """A playing card: `rank` is 1 (ace) to 13 (king) and `suit` is "C", "D", "H" or "S"."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if type(self.rank) is not int or not 1 <= self.rank <= KING or self.suit not in SUITS:
            raise NotationError(
                f"There is no card of rank {quoted(self.rank)} and suit {quoted(self.suit)}. "
                "Ranks are 1 to 13, and suits are 'C', 'D', 'H' and 'S'."
            )

    @property
    def color(self) -> str:
        """Either "red" or "black"."""
        return "red" if self.suit in "DH" else "black"

    @staticmethod
    def parse(text: str) -> Card:
        """Read a name such as "TH", "10h" or "10♥"."""
        card = card_named(plain(text).strip()) if isinstance(text, str) else None
        if card is None:
            raise NotationError(
                f"{quoted(text)} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and then a suit (C, D, H, S), such as 'QH'."
            )
        return card

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(rank, suit) for rank in range(1, KING + 1) for suit in SUITS)
SUIT_CARDS = {suit: DECK[index::4] for index, suit in enumerate(SUITS)}
_BY_NAME = {str(card): card for card in DECK}


def in_letters(word: str) -> str:
    """Upper case, with a letter for each suit sign and T for 10."""
    return word.upper().translate(_SUIT_LETTERS).replace("10", "T")


def card_named(word: str) -> Card | None:
    return _BY_NAME.get(in_letters(word))


def as_card(value: Card | str) -> Card:
    return value if isinstance(value, Card) else Card.parse(value)


def label(card: Card) -> str:
    """The card as players write it: 10♥."""
    return card_label(str(card))


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def builds_on(card: Card, base: Card) -> bool:
    return card.rank + 1 == base.rank and card.color != base.color


def run_length(column: Sequence[Card]) -> int:
    """How many cards at the top of a column go down in alternating colours."""
    length = min(len(column), 1)
    while length < len(column) and builds_on(column[-length], column[-length - 1]):
        length += 1
    return length
