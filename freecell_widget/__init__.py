"""FreeCell inside Jupyter. The names here are the public API; submodule paths are not."""

from .bots.survey import survey
from .coach.coach import Hint
from .coach.review import Review
from .course.catalog import lessons
from .course.lesson import Goal, Lesson
from .course.step import Step
from .engine.cards import Card
from .engine.errors import FreeCellError, GameStateError, IllegalMoveError, NotationError
from .engine.moves import Move
from .engine.position import Position
from .engine.rules import Rules
from .game.game import Game
from .game.results import Result
from .pictures.picture import Picture
from .solver.solve import Solution, solve
from .widget.freecell import FreeCell

__all__ = [
    "Card",
    "FreeCell",
    "FreeCellError",
    "Game",
    "GameStateError",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "Lesson",
    "Move",
    "NotationError",
    "Picture",
    "Position",
    "Result",
    "Review",
    "Rules",
    "Solution",
    "Step",
    "lessons",
    "solve",
    "survey",
]
