"""The review of a game: the move that lost it, its detours, and a chart."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from ..engine.moves import Move
from ..engine.position import Position, Turn
from ..engine.values import pickled_by_name
from ..pictures.chart import WIDTH, Point, chart_svg
from ..solver.slices import Search
from .distances import Study, study_game
from .notes import Note, losing_move, notes_on


@pickled_by_name("losing_move notes _points")
@dataclass(frozen=True, slots=True)
class Review:
    """The number, from 1, of the move that is proven to have lost the game, and notes on it.

    Each note has a `text` and the `number` of its move, which is 0 for the whole game.
    """

    losing_move: int | None
    notes: tuple[Note, ...]
    _points: tuple[Point, ...] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(note.text for note in self.notes)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{escape(note.text)}</p>" for note in self.notes)
        return f'<div style="max-width:640px">{review_chart(self)}{notes}</div>'


def review(start: Position, turns: Sequence[Turn]) -> Search[Review]:
    """Review a line of play. Its news is the fraction done."""
    study = yield from study_game(start, turns)
    notes = notes_on(study, turns)
    numbers = sorted({*study.numbers, *(note.number for note in notes)})
    return Review(losing_move(study), notes, tuple(_point(study, number) for number in numbers))


def review_chart(review: Review, width: int = WIDTH) -> str:
    return chart_svg(review._points, {note.number for note in review.notes if note.number}, width)


def better_move(review: Review, number: int) -> Move | None:
    """The move that a note recommends in the position before move `number`."""
    return next((note._better for note in review.notes if note.number == number), None)


def _point(study: Study, number: int) -> Point:
    # A move of a long game that was not studied leads on, as played, to one that was.
    studied = next((later for later in study.wins if later >= number), None)
    if studied is not None:
        return Point(number, "winnable", studied - number + len(study.wins[studied]))
    lost = study.turning_point.first_lost
    return Point(number, "unwinnable" if lost is not None and number >= lost else "unknown", None)
