"""The review of a game, and how it shows itself."""

from dataclasses import dataclass, field
from typing import Any

from ...base.values import hiding_private_fields
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.replay import read_line, replay
from ...language.catalogues import ENGLISH
from ...pictures.chart import WIDTH, Point, chart_svg
from ...pictures.markup import cell_output, h
from ...study.study import Study, shown_in, study_of
from ...study.text.tags import Tags
from ...study.tree import Node
from ..lines import played
from ..losses.blame import Cause
from ..words.remarks import Remark
from .annotated import annotated
from .notes import Note


@hiding_private_fields
@dataclass(frozen=True, slots=True)
class Review:
    """The number, from 1, of the move that is proven to have lost the game, and notes on it.

    The first note is the summary. The others follow in the order of their moves. `par` is the
    length of the shortest win that the coach found from the start. `undone` has each proven loss
    that was taken back: the moves up to and with the losing one, its cause, and a win from
    before that move. `totals` has one number for the start and one after each move: the length
    of the shortest whole win found that begins with the moves so far, or None if none is known.
    """

    losing_move: int | None
    notes: tuple[Note, ...]
    _points: tuple[Point, ...] = field(repr=False)
    _lesson: str | None = field(repr=False)
    _start: Position = field(repr=False)
    _moves: tuple[Move, ...] = field(default=(), repr=False)
    par: int | None = None
    undone: tuple[tuple[str, Cause, tuple[Move, ...]], ...] = field(default=(), repr=False)
    _undone_notes: tuple[Note, ...] = field(default=(), compare=False, repr=False)
    _remarks: tuple[Remark, ...] = field(default=(), compare=False, repr=False)
    _game: Study | None = field(default=None, compare=False, repr=False)
    totals: tuple[int | None, ...] = field(default=(), repr=False)
    _language: str = field(default=ENGLISH, compare=False, repr=False)

    @property
    def study(self) -> Study:
        """The game, with the notes as comments and their better lines beside it."""
        start = self._start
        line = played(start, self._moves)
        undone = (
            (replay(start, read_line(notation.split(), start)).turns, note)
            for notation, note in undone_notes(self)
        )
        game = self._game or study_of(Node(start), Tags())
        notes = [*((line, note) for note in self.notes), *undone]
        return shown_in(annotated(game, line, notes), self._language)

    def __str__(self) -> str:
        return "\n".join(note.text for note in (*self.notes, *self._undone_notes))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        notes = (h("p", it.text) for it in (*self.notes, *self._undone_notes))
        chart = review_chart(self, self._language)
        return cell_output("div", chart, notes, style="max-width:640px")


def review_chart(review: Review, language: str, width: int = WIDTH) -> str:
    """Each point's `data-number` is how many moves were played to reach its position."""
    noted = {note.number: note.last for note in review.notes if note.number}
    return chart_svg(review._points, noted, review.par, width, language)


def review_lesson(review: Review) -> str | None:
    """The name of the built-in lesson on what cost the player this game."""
    return review._lesson


def undone_notes(review: Review) -> list[tuple[str, Note]]:
    """A note on each loss that was taken back, after the moves up to and with the losing one."""
    return [(it[0], note) for it, note in zip(review.undone, review._undone_notes, strict=True)]


def remark_of(review: Review, note: Note) -> Remark:
    """The note's text in its parts. For the summary, the answer is the trivia."""
    remarks = zip((*review.notes, *review._undone_notes), review._remarks, strict=False)
    return next((remark for it, remark in remarks if it is note), Remark(note.text, ""))
