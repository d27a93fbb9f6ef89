"""The errors that a program can catch."""

from typing import Any


class FreeCellError(Exception):
    """The base of this package's own errors."""


class NotationError(FreeCellError, ValueError):
    """A card, move, board or saved game that cannot be read."""


class IllegalMoveError(FreeCellError, ValueError):
    """A move that the rules forbid. `reason` is a stable code; the message teaches the rule."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.reason)


class GameStateError(FreeCellError, RuntimeError):
    """The game cannot do that now: it is paused, out of time, or has nothing to undo."""
