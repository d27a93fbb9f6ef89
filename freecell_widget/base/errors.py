"""The errors that a program can catch."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Literal, TypeVar

ReasonCode = Literal[
    "wrong_rank",
    "wrong_color",
    "not_a_run",
    "run_too_long",
    "covered",
    "target_covered",
    "not_next_home",
    "wrong_suit",
    "cell_full",
    "no_empty_cell",
    "no_such_cell",
    "empty_source",
    "too_few_cards",
    "wrong_cards",
    "same_pile",
    "take_back_off",
    "game_won",
]
RuleChange = Mapping[str, object]  # keywords of Rules, such as {"autoplay": "off"}


class FreeCellError(Exception):
    """The base of this package's own errors."""

    __module__ = "freecell_widget"  # so that a traceback shows the name to catch

    _cause = ""  # set only if the message also has advice
    _advice = ""
    _rule_changes: tuple[RuleChange, ...] = ()


class NotationError(FreeCellError, ValueError):
    """A card, move, position or saved game that cannot be read."""

    __module__ = "freecell_widget"


class IllegalMoveError(FreeCellError, ValueError):
    """A move that the rules forbid. `reason` is a stable code; the message teaches the rule."""

    __module__ = "freecell_widget"

    def __init__(self, message: str, reason: ReasonCode) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self.args, self.reason), vars(self)


class GameStateError(FreeCellError, RuntimeError):
    """The game cannot do that now: it is paused, out of time, or has nothing to undo."""

    __module__ = "freecell_widget"


Error = TypeVar("Error", bound=FreeCellError)


def advised(error: Error, advice: str, *changes: RuleChange) -> Error:
    """The error, ending in advice that is for programmers only, and the same advice as data."""
    error = copy(error)
    error._cause, error._advice, error._rule_changes = plain_cause(error), f" {advice}", changes
    error.args = (error._cause + error._advice,)
    return error


def reworded(error: Error, cause: str) -> Error:
    """A copy of the error with another cause, and the same advice."""
    other = copy(error)
    other._cause, other.args = cause, (cause + error._advice,)
    return other


def plain_cause(error: FreeCellError) -> str:
    """The message for someone who plays with a mouse: without any advice to write Python."""
    cause: str = error._cause or error.args[0]
    return cause


def rule_changes(error: FreeCellError) -> tuple[RuleChange, ...]:
    """The changes to the rules that the error advises. Any one of them is enough."""
    return error._rule_changes
