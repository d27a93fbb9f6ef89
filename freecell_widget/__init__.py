"""FreeCell inside Jupyter. The names here are the public API; submodule paths are not."""

from typing import TYPE_CHECKING

from .base.errors import FreeCellError, GameStateError, IllegalMoveError, NotationError
from .bots.comparing.comparison import Comparison, compare
from .bots.survey import survey
from .bots.trace import trace
from .coach.analysis import Analysis, Option
from .coach.coach import Hint
from .coach.reviews.notes import Note
from .coach.reviews.review import Review
from .coach.stages import Stage
from .course.catalog import lessons
from .course.classroom.report import ClassReport, class_report
from .course.goals.makers import Goal
from .course.lesson import Lesson
from .course.puzzles.worksheet import puzzles
from .course.running.run import Progress
from .course.step import Step
from .engine.cards import Card
from .engine.moves import Move
from .engine.position import Position
from .engine.rules import Rules
from .game.game import Game
from .pictures.picture import Picture
from .play.results import Result
from .progress.insights import Insights
from .progress.journal import Journal
from .records.daily import daily_deal
from .records.journal.lesson_entries import Attempt
from .solver.solve import Solution, solve
from .study.study import Study

if TYPE_CHECKING:
    from .widget.freecell import FreeCell

__all__ = [
    "Analysis",
    "Attempt",
    "Card",
    "ClassReport",
    "Comparison",
    "FreeCell",
    "FreeCellError",
    "Game",
    "GameStateError",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "Insights",
    "Journal",
    "Lesson",
    "Move",
    "NotationError",
    "Note",
    "Option",
    "Picture",
    "Position",
    "Progress",
    "Result",
    "Review",
    "Rules",
    "Solution",
    "Stage",
    "Step",
    "Study",
    "class_report",
    "compare",
    "daily_deal",
    "lessons",
    "puzzles",
    "solve",
    "survey",
    "trace",
]

if not TYPE_CHECKING:
    # The board loads Jupyter, which a script or a survey's worker should not have to wait for.

    def __getattr__(name: str) -> object:
        if name != "FreeCell":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .widget.freecell import FreeCell

        globals()[name] = FreeCell
        return FreeCell

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})
