"""The review of a game: its habits, its shortcuts, its narrow paths, and the move that lost it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from ...engine.legality import home_ranks
from ...engine.moves import Move
from ...engine.position import Position, Turn
from ...engine.values import pickled_by_name
from ...pictures.chart import WIDTH, Point, chart_svg
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..hints import advice
from ..knowledge.knowledge import Knowledge
from ..losses import blame
from ..phrases import lowered
from ..turning_point import TurningPoint, turning_point
from . import summary
from .narrow import NarrowFinder
from .notes import Note
from .reviewed import Reviewed, spread
from .shortcuts import shortcut_notes

# Positions to look at for a shorter win of the whole game.
COMPARISON_BUDGET = 2000


@pickled_by_name("losing_move notes _points")
@dataclass(frozen=True, slots=True)
class Review:
    """The number, from 1, of the move that is proven to have lost the game, and notes on it.

    The first note is the summary. The others follow in the order of their moves.
    """

    losing_move: int | None
    notes: tuple[Note, ...]
    _points: tuple[Point, ...] = field(repr=False)
    _lesson: str | None = field(default=None, repr=False)
    _start: Position | None = field(default=None, repr=False)
    _moves: tuple[Move, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return "\n".join(note.text for note in self.notes)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{escape(note.text)}</p>" for note in self.notes)
        return f'<div style="max-width:640px">{review_chart(self)}{notes}</div>'


def review(
    start: Position,
    turns: Sequence[Turn],
    hinted: Container[int] = (),
    move_count: int | None = None,
) -> Search[Review]:
    """Review a line of play. Its news is the fraction done, or the Review so far.

    `hinted` has the numbers, from 1, of the moves that followed a hint. `move_count` is the count
    that the player sees, which the summary explains if undos have made it differ.
    """
    reviewed, knowledge = Reviewed(start, turns, hinted), Knowledge()
    habits, lesson = summary.habits(reviewed)
    positions, remarks = reviewed.positions, ["The outlook is not yet known."]
    point = TurningPoint(None, None)
    moves, notes = tuple(turn.move for turn in turns), list[Note]()

    def so_far() -> Review:
        whole = Note(0, " ".join(filter(None, [*remarks, habits])))
        ordered = (whole, *sorted(notes, key=lambda note: (note.number, note.last)))
        points = _points(reviewed, point, ordered)
        return Review(point.losing_move, ordered, points, lesson, start, moves)

    yield so_far()
    point = yield from turning_point(len(positions), lambda n: knowledge.outlook(positions[n]))
    remarks = [summary.result(reviewed, point, move_count)]
    yield so_far()
    yield 0.2
    if point.losing_move:
        notes.append((yield from _loss_note(knowledge, reviewed, point.losing_move)))
        yield so_far()
    if point.first_lost is not None:
        obstacle = (yield from knowledge.obstacle(positions[-1])).text
        if not any(obstacle in note.text for note in notes):
            remarks.append(f"Here is what blocks it now: {obstacle}")
    yield 0.4
    if last := point.last_winnable:
        notes += yield from shortcut_notes(reviewed, last)
        yield so_far()
        yield 0.7
        notes += yield from NarrowFinder(knowledge, reviewed, last).notes()
    if positions[-1].is_won and len(reviewed.hinted) < len(turns):
        best = yield from shortest_win(start, max_positions=COMPARISON_BUDGET)
        remarks.append(summary.comparison(reviewed, best))
    yield 1.0
    return so_far()


def review_chart(review: Review, width: int = WIDTH) -> str:
    """Each point's `data-number` is how many moves were played to reach its position."""
    return chart_svg(review._points, {note.number for note in review.notes if note.number}, width)


def review_lesson(review: Review) -> str | None:
    """The name of the built-in lesson that the summary recommends."""
    return review._lesson


def _loss_note(knowledge: Knowledge, reviewed: Reviewed, number: int) -> Search[Note]:
    before, turn = reviewed.positions[number - 1], reviewed.turns[number - 1]
    win = (yield from knowledge.find(before)).line
    why = blame(before, turn, (yield from knowledge.obstacle(turn.position)), win)
    guess = " It followed a hint, which was only a guess." if number in reviewed.hinted else ""
    text = (
        f"{reviewed.move_in_words(number)} lost the game.{guess} {why} "
        f"Instead, {lowered(advice(before, win))}"
    )
    return Note(number, text, "loss", number, tuple(step.move for step in win))


def _points(reviewed: Reviewed, point: TurningPoint, notes: Sequence[Note]) -> tuple[Point, ...]:
    winnable, lost = point
    marked = (number for number in (*point, *(note.number for note in notes)) if number)
    points = []
    for number in sorted({*spread(range(len(reviewed.positions))), *marked}):
        outlook = "unknown"
        if winnable is not None and number <= winnable:
            outlook = "winnable"
        elif lost is not None and number >= lost:
            outlook = "unwinnable"
        position = reviewed.positions[number]
        room = position.cells.count(None), position.columns.count(())
        points.append(Point(number, outlook, sum(home_ranks(position)), room))
    return tuple(points)
