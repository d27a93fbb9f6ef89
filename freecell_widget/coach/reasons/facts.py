"""What can be true of the first move of a line. Later events are those of that line."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ...engine.cards import Card
from ..lines import Destination


class Event(NamedTuple):
    """Cards that move, by hand or by autoplay, `wait` moves after the first."""

    wait: int
    cards: tuple[Card, ...]
    to: Destination


@dataclass(frozen=True)
class Wins:
    is_by_autoplay: bool  # several cards then go home by themselves


@dataclass(frozen=True)
class WinsIn:
    """All that there is to say of a move with no gain to name."""

    moves: int


@dataclass(frozen=True)
class GoHome:
    """All that autoplay takes after the move."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class UncoversHome:
    """Autoplay takes the card that the move uncovers, and the `others`."""

    card: Card
    others: tuple[Card, ...]
    emptied: str | None  # the card's column, if nothing is left in it


@dataclass(frozen=True)
class Reaches:
    """The move uncovers a card, or takes some cards off it."""

    card: Card
    is_uncovered: bool
    use: Event | None = None  # the card moves, or others move onto it
    is_needed: bool = False  # its foundation takes it next


@dataclass(frozen=True)
class HelpsToEmpty:
    column: str
    wait: int | None  # until it is empty


@dataclass(frozen=True)
class EmptiesColumn:
    column: str
    filler: Event | None = None
    long_run: Event | None = None  # too long to move with one empty column fewer


@dataclass(frozen=True)
class FreesCell:
    filler: Event | None = None  # it takes the last cell
    long_run: Event | None = None  # too long to move with one empty cell fewer


@dataclass(frozen=True)
class WayOut:
    """How the card that the move parks leaves the cells."""

    event: Event


@dataclass(frozen=True)
class TakesLastCell:
    release: Event | None  # the first card to leave the cells


@dataclass(frozen=True)
class Follows:
    """The next card of its suit follows `card` home."""

    card: Card
    event: Event


@dataclass(frozen=True)
class NotNeeded:
    """No card in play could go on the card that the move sends home."""

    card: Card


@dataclass(frozen=True)
class Takes:
    """The last of the cards that were moved takes others."""

    card: Card
    event: Event


@dataclass(frozen=True)
class BuildsRun:
    length: int


@dataclass(frozen=True)
class MovesBack:
    """The next move restores the position."""


@dataclass(frozen=True)
class FillsLastColumn:
    pass


@dataclass(frozen=True)
class Covers:
    """The move puts more on a card that its foundation takes next."""

    card: Card


Reason: TypeAlias = (
    Wins
    | WinsIn
    | GoHome
    | UncoversHome
    | Reaches
    | HelpsToEmpty
    | EmptiesColumn
    | FreesCell
    | WayOut
    | TakesLastCell
    | Follows
    | NotNeeded
    | Takes
    | BuildsRun
    | MovesBack
    | FillsLastColumn
    | Covers
)
