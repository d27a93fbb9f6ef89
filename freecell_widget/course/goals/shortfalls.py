"""What a position lacks for a goal."""

from dataclasses import dataclass

from ...engine.cards import Card


@dataclass(frozen=True)
class CardsLeft:
    count: int


@dataclass(frozen=True)
class LiesUnder:
    card: Card
    by: tuple[Card, ...]


@dataclass(frozen=True)
class MustFollow:
    """`card` cannot go home before a lower card of its suit, which is covered."""

    card: Card
    first: LiesUnder


@dataclass(frozen=True)
class NotHome:
    card: Card


@dataclass(frozen=True)
class NotOn:
    card: Card
    base: Card | None  # None for the floor of a column


@dataclass(frozen=True)
class NotInCell:
    card: Card


@dataclass(frozen=True)
class TooFewCells:
    empty: int
    needed: int


@dataclass(frozen=True)
class NoEmptyColumn:
    pass


@dataclass(frozen=True)
class MoveLeft:
    pass


@dataclass(frozen=True)
class WinCameFirst:
    pass


Shortfall = (
    CardsLeft
    | LiesUnder
    | MustFollow
    | NotHome
    | NotOn
    | NotInCell
    | TooFewCells
    | NoEmptyColumn
    | MoveLeft
    | WinCameFirst
)
