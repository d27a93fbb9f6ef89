"""Goals in the words of a lesson file."""

from ..engine.cards import Card
from ..engine.errors import NotationError
from ..engine.words import quoted
from .goals import (
    AllOf,
    EmptyCells,
    EmptyColumn,
    Free,
    Home,
    InCell,
    MeasuredGoal,
    NoMove,
    Onto,
    Win,
)

MOST_NESTED = 8
_EXAMPLES = (
    '"win", "home AC", "free JS", "empty column", "escape", "9H on TS", "KS starts a column", '
    '"5D in a cell", "2 empty cells" or "no move"'
)


def write_goal(goal: object) -> object:
    """None for a function, which has no words."""
    match goal:
        case Win():
            return "win"
        case Home(card):
            return f"home {card}"
        case Free(card):
            return f"free {card}"
        case EmptyColumn():
            return "empty column"
        case Onto(card, base):
            return f"{card} on {base}" if base else f"{card} starts a column"
        case InCell(card):
            return f"{card} in a cell"
        case EmptyCells(count):
            return f"{count} empty cell{'s' * (count > 1)}"
        case NoMove():
            return "no move"
        case AllOf(goals):
            return [write_goal(part) for part in goals]
    return None


def read_goal(written: object, depth: int = 0) -> MeasuredGoal:
    if isinstance(written, list) and written and depth < MOST_NESTED:
        return AllOf(tuple(read_goal(part, depth + 1) for part in written))
    match written.lower().replace("_", " ").split() if isinstance(written, str) else None:
        case ["win"]:
            return Win()
        case ["home", card]:
            return Home(Card.parse(card))
        case ["free", card]:
            return Free(Card.parse(card))
        case ["empty", "column"]:
            return EmptyColumn()
        case [card, "on", base]:
            return Onto(Card.parse(card), Card.parse(base))
        case [card, "starts", "a", "column"]:
            return Onto(Card.parse(card), None)
        case [card, "in", "a", "cell"]:
            return InCell(Card.parse(card))
        case [count, "empty", "cell" | "cells"] if count in list("1234567"):
            return EmptyCells(int(count))
        case ["no", "move"]:
            return NoMove()
        case ["escape"]:
            raise NotationError('The goal "escape" cannot be one of a list.')
    raise NotationError(
        f"{quoted(written)} is not a goal. Write one such as {_EXAMPLES}, or a list of them."
    )
