"""What a teacher's hint names, so that the move which follows it can be one that fits."""

import re
from typing import NamedTuple

from ...engine.cards import DECK, Card, card_named
from ...engine.moves import CELLS, HOME, Move
from ...engine.position import Position

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
# Letters count only as capitals, or "as" and "ah" would be aces.
_CARD = re.compile(r"\b(?:10|[2-9ATJQK])(?:[CDHS]\b|[♣♦♥♠])")
_KIND = re.compile(rf"\b(?:(red|black)|an?|the|either|any) ({'|'.join(_RANKS)})\b")


class Clues(NamedTuple):
    cards: frozenset[Card]  # named outright, or by kind, as in "a red king"
    columns: frozenset[str]
    places: frozenset[str]  # of "cell", "home" and "empty column"


def clues_in(hint: str) -> Clues:
    words = hint.lower()
    cards = set(filter(None, map(card_named, _CARD.findall(hint))))
    for color, rank in _KIND.findall(words):
        cards.update(c for c in DECK if _RANKS[c.rank - 1] == rank and color in ("", c.color))
    places = re.findall(r"\b(cell|home|empty column)", words.replace("foundation", "home"))
    columns = re.findall(r"\bcolumn ([1-8])\b", words)
    return Clues(frozenset(cards), frozenset(columns), frozenset(places))


def fit(clues: Clues, position: Position, move: Move) -> int:
    """How many of a move's two ends the hint names."""
    return _names_source(clues, move) + _names_target(clues, position, move)


def is_meant(clues: Clues, position: Position, move: Move) -> bool:
    """Whether the hint points at the move, and at no other move more than at this one."""
    best = max(fit(clues, position, other) for other in position.legal_moves())
    return _names_source(clues, move) and fit(clues, position, move) == best


def _names_source(clues: Clues, move: Move) -> bool:
    return move.cards[0] in clues.cards or move.source in clues.columns


def _names_target(clues: Clues, position: Position, move: Move) -> bool:
    if move.target == HOME:
        return "home" in clues.places
    if move.target in CELLS:
        return "cell" in clues.places
    column = position.pile(move.target)
    is_named = column[-1] in clues.cards if column else "empty column" in clues.places
    return is_named or move.target in clues.columns
