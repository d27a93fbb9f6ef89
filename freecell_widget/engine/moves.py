"""Moves, and the names of the piles that they join."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from ..base.checks import is_whole
from ..base.errors import NotationError
from ..base.values import hiding_private_fields
from ..base.words import quoted
from ..language.sentences import say
from .cards import DECK, SUITS, Card

COLUMNS = tuple("12345678")
CELLS = tuple("abcdefg")
HOME = "h"
FOUNDATIONS = tuple(HOME + suit.lower() for suit in SUITS)
_PILES = {*COLUMNS, *CELLS, HOME, *FOUNDATIONS}


@hiding_private_fields
@dataclass(frozen=True, slots=True)
class Move:
    """Cards, deepest first, going from one pile ("1"-"8", "a"-"g" or "h") to another."""

    cards: tuple[Card, ...]
    source: str
    target: str
    # Other counts were legal too, so the notation has to give this one.
    _spells_count: bool = field(default=False, compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))
        if not self.cards or not all(isinstance(card, Card) for card in self.cards):
            raise NotationError(f"A move needs one Card or more, not {quoted(self.cards)}.")
        for pile in (self.source, self.target):
            if pile not in _PILES or pile in FOUNDATIONS:
                raise not_a_pile(pile)

    def __hash__(self) -> int:
        """The same in every process, which that of a string is not."""
        return hash((self.cards, ord(self.source), ord(self.target)))

    def __str__(self) -> str:
        count = f"v{len(self.cards):x}" if self._spells_count else ""
        return origin_of(self) + self.target + count

    def __repr__(self) -> str:
        count = ", _spells_count=True" if self._spells_count else ""
        return f"Move(cards={self.cards!r}, source={self.source!r}, target={self.target!r}{count})"


@cache
def card_move(index: int, source: str, target: str, spells_count: bool = False) -> Move:
    """The move of the one card with this index in DECK. There are few, so each is made once."""
    return Move((DECK[index],), source, target, _spells_count=spells_count)


def run_move(cards: tuple[Card, ...], source: str, target: str, spells_count: bool = False) -> Move:
    """A Move whose parts are known to be sound, made without the time that checking them takes."""
    if len(cards) == 1:
        return card_move(cards[0]._index, source, target, spells_count)
    move, put = object.__new__(Move), object.__setattr__
    put(move, "cards", cards)
    put(move, "source", source)
    put(move, "target", target)
    put(move, "_spells_count", spells_count)
    return move


def foundation_of(card: Card) -> str:
    return HOME + card.suit.lower()


def origin_of(move: Move) -> str:
    """The move's source, with the suit if it is a foundation."""
    return foundation_of(move.cards[0]) if move.source == HOME else move.source


def pile_named(value: object) -> str | None:
    if type(value) is str and value in _PILES:
        return value
    if is_whole(value):
        return COLUMNS[int(value) - 1] if 1 <= int(value) <= len(COLUMNS) else None
    name = value.strip().lower() if isinstance(value, str) else None
    return name if name in _PILES else None


def not_a_pile(value: object) -> NotationError:
    return NotationError(
        f"{quoted(value)} is not a pile. Columns are 1 to 8, free cells are 'a' to 'g', "
        "and 'h' is home."
    )


def pile_label(pile: str) -> str:
    """The pile as players say it."""
    if pile in COLUMNS:
        return say("column {column}", column=pile)
    return say("cell {cell}", cell=pile) if pile in CELLS else say("the foundation")


def notation_of(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
