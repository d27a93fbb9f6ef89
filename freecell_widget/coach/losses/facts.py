"""The obstacles that a complete search of a lost position can prove."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...engine.cards import Card

# What keeps a card from taking another. "unready": it is never on top while the other is free.
Fate = Literal["home", "cell", "buried", "unready"]
# The cards that a card could go on, but for the one that it lies on. A king has none.
Bases = tuple[tuple[Card, Fate], ...]


@dataclass(frozen=True)
class Burial:
    """A card that its foundation comes to need, and that can never be uncovered."""

    card: Card
    column: str
    held: tuple[Card, ...]  # the cards that stay on it for good, deepest first
    loose: tuple[Card, ...]  # those on top of them


@dataclass(frozen=True)
class Stuck:
    """There is no legal move."""

    burial: Burial | None


@dataclass(frozen=True)
class FewMoves:
    movers: tuple[Card, ...]  # all that can ever move
    is_reversible: bool  # every move can be played back
    burial: Burial


@dataclass(frozen=True)
class CellsHeld:
    """Every cell holds a card that never leaves it."""

    cards: tuple[Card, ...]
    bases: Bases  # of the card, if there is only one cell
    burial: Burial


@dataclass(frozen=True)
class Blocked:
    """The highest card that is held on a buried one never has a cell, column or card to go to."""

    burial: Burial
    has_cells: bool
    bases: Bases


@dataclass(frozen=True)
class Either:
    """`card` can be freed, but only on lines that leave the one `before` it in play."""

    before: Card
    card: Card


@dataclass(frozen=True)
class Searched:
    """No plainer obstacle is proven than that no line wins."""


Obstacle: TypeAlias = Burial | Stuck | FewMoves | CellsHeld | Blocked | Either | Searched


def cards_in(obstacle: Obstacle | None) -> tuple[Card, ...]:
    """The cards to point at."""
    cards: tuple[Card, ...] = ()
    match obstacle:
        case Burial(card, _, held):
            cards = card, *held
        case Stuck(burial):
            cards = cards_in(burial)
        case FewMoves(movers, _, burial):
            cards = *movers, *cards_in(burial)
        case CellsHeld(parked, bases, burial):
            cards = *parked, *(base for base, _ in bases), *cards_in(burial)
        case Blocked(burial, _, bases):
            cards = burial.card, *burial.loose, burial.held[-1], *(base for base, _ in bases)
        case Either(before, card):
            cards = before, card
    return tuple(dict.fromkeys(cards))
