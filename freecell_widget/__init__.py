"""FreeCell inside Jupyter. The names here are the public API; submodule paths are not."""

from .engine.cards import Card
from .engine.errors import FreeCellError, GameStateError, IllegalMoveError, NotationError
from .engine.moves import Move
from .engine.position import Position
from .engine.rules import Rules
from .game.results import Result

__all__ = [
    "Card",
    "FreeCellError",
    "GameStateError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Result",
    "Rules",
]
