"""Goals from the words of a lesson file. Each goal writes its own."""

from ...base.errors import NotationError
from ...base.words import quoted
from ...engine.cards import Card
from .measured import (
    AllOf,
    AtHome,
    EmptyCells,
    EmptyColumn,
    Free,
    InCell,
    MeasuredGoal,
    NoMove,
    Onto,
    Win,
)

MOST_NESTED = 8
_EXAMPLES = (
    '"win", "home AC", "free JS", "empty column", "9H on TS", "KS starts a column", '
    '"5D in a cell", "2 empty cells" or "no move"'
)


def read_goal(written: object, depth: int = 0) -> MeasuredGoal:
    match written:
        case str():
            if goal := _named(written.lower().replace("_", " ").split(), is_in_a_list=depth > 0):
                return goal
        case [_, *_] if depth < MOST_NESTED:
            return AllOf(tuple(read_goal(part, depth + 1) for part in written))
    raise NotationError(
        f"{quoted(written)} is not a goal. Write one such as {_EXAMPLES}, or a list of them."
    )


def _named(words: list[str], *, is_in_a_list: bool) -> MeasuredGoal | None:
    match words:
        case ["win"]:
            return Win()
        case ["home", card]:
            return AtHome(Card.parse(card))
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
        case ["escape"] if is_in_a_list:
            raise NotationError('The goal "escape" cannot be one of a list.')
        case ["escape"]:
            raise NotationError("An escape needs its position. Write Goal.escape(position).")
    return None
