"""What a position lacks for a goal, where there is more to say than that it is not reached."""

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
class TooFewCells:
    empty: int
    needed: int


@dataclass(frozen=True)
class WinCameFirst:
    pass
