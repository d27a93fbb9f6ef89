"""What a stretch of a winning line is for."""

from typing import Literal, NamedTuple

from ..engine.cards import Card, builds_on
from ..engine.moves import CELLS, COLUMNS, HOME, foundation_of
from ..engine.naming import locate
from ..engine.position import Position

Marked = Card | str  # a card, or the name of a pile
AimKind = Literal[
    "dig",  # uncover `card`, which then goes home
    "base",  # uncover `card`, as a place for `other`
    "uncover",  # uncover `card`: to go onto `other`, to reach `wanted`, or to empty its column
    "column",  # empty the column whose deepest card is `card`, to make room for any `other`
    "place",  # put a card that takes `other` on top of a column
    "cell",  # get a cell back, to make room for any `other`
    "cells",  # get them all back
    "home",  # build up the foundations
    "back",  # take `card` back from its foundation
    "release",  # uncover `card`, which wins
    "win",
]


class Aim(NamedTuple):
    """It names cards and no piles, so that it holds whichever empty column a player chooses."""

    kind: AimKind
    turns_after: int  # how many turns of the line follow the one that achieves it
    card: Card | None = None
    other: Card | None = None
    wanted: Card | None = None  # the card beneath `other`, or else `card`, that the line is after

    @property
    def subject(self) -> tuple[AimKind, Card | None]:
        """Two plans have the same aim if this is equal, whatever each does next."""
        kind = "uncover" if self.kind in ("dig", "base") else self.kind
        return kind, self.other if self.kind == "place" else self.card

    @property
    def named(self) -> tuple[Card, ...]:
        """The cards in its heading. A column is named by its number."""
        card = None if self.kind == "column" else self.card
        return tuple(filter(None, [card, self.other, self.wanted]))


def column_of(aim: Aim, position: Position) -> str | None:
    """The column that the aim is about, if there is one."""
    pile = locate(position, aim.card)[0] if aim.card else None
    return pile if pile in COLUMNS else None


def aim_marks(aim: Aim, position: Position, end: Position) -> tuple[Marked, ...]:
    """The cards or piles concerned, where `end` is the position that achieves the aim."""
    named = aim.named
    if aim.kind == "column":
        return *filter(None, [column_of(aim, position)]), *named
    if aim.kind in ("cell", "cells"):
        return *(card for card in position.cells if card and card not in end.cells), *named
    if named:
        return named
    tops = zip(position.foundations, end.foundations, strict=True)
    return tuple(foundation_of(after) for before, after in tops if after and after != before)


def is_reached(aim: Aim, start: Position, end: Position, position: Position) -> bool:
    """Whether a player who set out from `start` has done it, by the plan to `end` or otherwise."""
    if aim.kind in ("release", "win") or position.is_won:
        return position.is_won
    if aim.kind == "column":
        # To move the whole column into another empty one is not to win a column.
        is_gain = _empty(position) >= min(_empty(end), _empty(start) + 1)
        return is_gain and not position.pile(column_of(aim, start) or HOME)
    if aim.kind == "cell":
        return position.cells.count(None) > start.cells.count(None)
    if aim.kind == "cells":
        return not any(position.cells)
    if aim.kind == "place" and aim.other:
        return has_place(aim.other, position)
    if aim.kind == "home" or not aim.card:
        return len(position.pile(HOME)) >= len(end.pile(HOME))
    pile, cover = locate(position, aim.card)
    is_in_play = pile in COLUMNS or pile in CELLS
    return is_in_play if aim.kind == "back" else not (is_in_play and cover)


def has_place(card: Card, position: Position) -> bool:
    return any(column and builds_on(card, column[-1]) for column in position.columns)


def _empty(position: Position) -> int:
    return position.columns.count(())
