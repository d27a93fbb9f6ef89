"""What can stand in the way of a move."""

from typing import NamedTuple

from ..cards import Card

Cards = tuple[Card, ...]


class FreeSpace(NamedTuple):
    """The empty cells and columns that a run can pass through on its way."""

    cells: int
    columns: int


class GameWon(NamedTuple):
    pass


class NoSuchCell(NamedTuple):
    cell: str
    cells: int


class EmptySource(NamedTuple):
    pile: str


class AlreadyThere(NamedTuple):
    card: Card


class TooFewCards(NamedTuple):
    pile: str
    held: int


class NotOnTop(NamedTuple):
    cards: Cards
    pile: str


class OtherCount(NamedTuple):
    card: Card
    carried: int
    asked: int


class TakeBackOff(NamedTuple):
    pass


class CoveredAtHome(NamedTuple):
    top: Card


class Covered(NamedTuple):
    """The card would have to go alone, to a cell or home."""

    card: Card
    covering: Cards
    target: str


class TargetCovered(NamedTuple):
    card: Card
    covering: Cards


class CellFull(NamedTuple):
    cell: str
    card: Card


class NoEmptyCell(NamedTuple):
    cells: int


class NotNextHome(NamedTuple):
    card: Card
    needed: Card


class WrongSuit(NamedTuple):
    card: Card


class NotARun(NamedTuple):
    card: Card
    misfit: Card
    under_misfit: Card


class WrongRank(NamedTuple):
    card: Card
    base: Card


class WrongColor(NamedTuple):
    card: Card
    base: Card


class NoSupermoves(NamedTuple):
    cards: Cards


class RunTooLong(NamedTuple):
    cards: Cards
    limit: int
    space: FreeSpace
    to_empty: bool


Refusal = (
    GameWon
    | NoSuchCell
    | EmptySource
    | AlreadyThere
    | TooFewCards
    | NotOnTop
    | OtherCount
    | TakeBackOff
    | CoveredAtHome
    | Covered
    | TargetCovered
    | CellFull
    | NoEmptyCell
    | NotNextHome
    | WrongSuit
    | NotARun
    | WrongRank
    | WrongColor
    | NoSupermoves
    | RunTooLong
)
