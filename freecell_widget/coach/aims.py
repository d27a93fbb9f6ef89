"""What a stretch of a winning line is for, in a player's words."""

from typing import Literal, NamedTuple

from ..engine.cards import Card, label
from ..engine.moves import COLUMNS, HOME, Move, foundation_of
from ..engine.naming import locate
from ..engine.position import Position

Mark = Card | str  # a card, or the name of a pile
Kind = Literal[
    "dig", "base", "uncover", "column", "run", "cell", "cells", "home", "prepare", "release", "win"
]


class Aim(NamedTuple):
    """It names cards and no piles, so that it holds whichever empty column a player chooses."""

    kind: Kind
    turns_after: int  # how many turns of the line follow the one that achieves it
    card: Card | None = None  # for "column", the column's deepest card
    other: Card | None = None  # for "base", the card that needs the place


_WORDS: dict[Kind, str] = {
    "dig": "Dig out {card} in column {column}",
    "base": "Uncover {card} in column {column}, as a place for {other}",
    "uncover": "Uncover {card} in column {column}",
    "column": "Empty column {column}",
    "run": "Build a run on {card}",
    "cell": "Get a cell back",
    "cells": "Get the cells back",
    "home": "Build up the foundations",
    "prepare": "Get ready for the winning move",
    "release": "Uncover {card} in column {column}, and the rest go home",
    "win": "Finish the game",
}


def aim_text(aim: Aim, position: Position) -> str:
    """The aim, for a position in its stage."""
    return _WORDS[aim.kind].format(
        card=aim.card and label(aim.card),
        other=aim.other and label(aim.other),
        column=column_of(aim, position),
    )


def column_of(aim: Aim, position: Position) -> str | None:
    """The column that the aim is about, if there is one."""
    pile = locate(position, aim.card)[0] if aim.card else None
    return pile if pile in COLUMNS else None


def aim_marks(aim: Aim, position: Position, end: Position) -> tuple[Mark, ...]:
    """The cards or piles concerned, where `end` is the position that achieves the aim."""
    if aim.kind == "column":
        return tuple(filter(None, [column_of(aim, position)]))
    if aim.kind in ("cell", "cells"):
        return tuple(card for card in position.cells if card and card not in end.cells)
    if aim.card:
        return tuple(filter(None, [aim.card, aim.other]))
    tops = zip(position.foundations, end.foundations, strict=True)
    return tuple(foundation_of(after) for before, after in tops if after and after != before)


def serves(aim: Aim, column: str | None, move: Move) -> bool:
    """Whether a move works on the aim itself, rather than making room for it."""
    if aim.kind in ("cell", "cells"):
        return move.source not in COLUMNS and move.source != HOME
    if aim.kind == "home":
        return move.target == HOME
    return (move.target if aim.kind == "run" else move.source) == column
