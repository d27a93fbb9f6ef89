"""Goals from the words of a lesson file or of a study. Each goal writes its own."""

from collections.abc import Callable

from ...base.errors import NotationError
from ...base.words import quoted
from ...engine.position import Position
from ...study.goal_text import ESCAPE, EXAMPLES, Condition, conditions_in, read_condition
from .base import BaseGoal
from .escape import Escape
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
_MAKERS: dict[str, Callable[..., MeasuredGoal]] = {
    "win": Win,
    "home {}": AtHome,
    "free {}": Free,
    "empty column": EmptyColumn,
    "{} on {}": Onto,
    "{} starts a column": lambda card: Onto(card, None),
    "{} in a cell": InCell,
    "{} empty cells": EmptyCells,
    "no move": NoMove,
}


def read_goal(written: object, depth: int = 0) -> MeasuredGoal:
    match written:
        case str() if condition := read_condition(written):
            if condition.form != ESCAPE:
                return _made(condition)
            if depth:
                raise NotationError('The goal "escape" cannot be one of a list.')
            raise NotationError("An escape needs its position. Write Goal.escape(position).")
        case [_, *_] if depth < MOST_NESTED:
            return AllOf(tuple(read_goal(part, depth + 1) for part in written))
    raise NotationError(
        f"{quoted(written)} is not a goal. Write one such as {EXAMPLES}, or a list of them."
    )


def asked_goal(text: str, start: Position) -> BaseGoal:
    """The goal of a study's question on that position."""
    conditions = conditions_in(text)
    if conditions == [Condition(ESCAPE)]:
        return Escape(start)
    goals = tuple(map(_made, conditions))
    return goals[0] if len(goals) == 1 else AllOf(goals)


def _made(condition: Condition) -> MeasuredGoal:
    return _MAKERS[condition.form](*condition.parts)
