"""Cards and their names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..base.checks import is_whole
from ..base.errors import NotationError
from ..base.words import quoted
from ..language.sentences import say
from ..pictures.position import card_label
from .text.plain import plain

RANKS = "A23456789TJQK"
SUITS = ("C", "D", "H", "S")
SUIT_NAMES = {"C": say("clubs"), "D": say("diamonds"), "H": say("hearts"), "S": say("spades")}
KING = 13

_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")


class _Indexed:
    """A slot that is no field: the card's place in DECK, by which the engine's tables go."""

    __slots__ = ("_index",)
    _index: int


@dataclass(frozen=True, order=True)
class Card(_Indexed):
    """A playing card: `rank` is 1 (ace) to 13 (king) and `suit` is "C", "D", "H" or "S"."""

    __slots__ = ("rank", "suit")

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if not is_whole(self.rank) or not 1 <= self.rank <= KING or self.suit not in SUITS:
            raise NotationError(
                f"There is no card of rank {quoted(self.rank)} and suit {quoted(self.suit)}. "
                "Ranks are 1 to 13, and suits are 'C', 'D', 'H' and 'S'."
            )
        # NumPy's numbers and strings become Python's.
        object.__setattr__(self, "rank", int(self.rank))
        object.__setattr__(self, "suit", str(self.suit))
        object.__setattr__(self, "_index", (self.rank - 1) * len(SUITS) + SUITS.index(self.suit))

    @property
    def color(self) -> Literal["red", "black"]:
        """Either "red" or "black"."""
        return "red" if self.suit in "DH" else "black"

    @staticmethod
    def parse(text: str) -> Card:
        """Read a name such as "TH", "10h" or "10♥"."""
        card = card_named(plain(text).strip()) if isinstance(text, str) else None
        if card is None:
            raise NotationError(
                say(
                    "{text} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                    "and then a suit (C, D, H, S), such as 'QH'.",
                    text=quoted(text),
                )
            )
        return card

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __hash__(self) -> int:
        return self._index

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.rank, self.suit)


Columns = tuple[tuple[Card, ...], ...]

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


# Two cards of one rank and colour build alike, so they are of one kind. For each card's index,
# these give its kind, and the kind that can go on it. No card is of kind 0 or 1.
KIND = tuple(2 * card.rank + (card.color == "red") for card in DECK)
KIND_TAKEN = tuple(next((KIND[c._index] for c in DECK if builds_on(c, base)), 0) for base in DECK)


def run_length(column: Sequence[Card]) -> int:
    """How many cards at the top of a column go down in alternating colours."""
    start = len(column) - 1
    while start > 0 and KIND[column[start]._index] == KIND_TAKEN[column[start - 1]._index]:
        start -= 1
    return len(column) - start if column else 0
