"""The search that reviews a game, and writes up what it finds."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from ...engine.legality import home_ranks
from ...engine.moves import Move, notation_of
from ...engine.position import Position, Turn
from ...language.sentences import paragraph
from ...pictures.chart import Point
from ...solver.slices import Search, with_news
from ...study.study import Study
from ..ideas import IDEA_ON
from ..knowledge.knowledge import Knowledge
from ..losses.blame import Cause
from ..losses.facts import Obstacle
from ..turning_point import TurningPoint
from ..words import summaries
from ..words.ideas import remedy
from ..words.losses import obstacle_text
from ..words.remarks import Remark, loss_remark, narrow_remark, shortcut_remark
from .assessment import Assessment, assess
from .mistakes import ProvenLoss
from .narrow import Narrow, NarrowFinder
from .notes import Kind, Note
from .par import Par, par_of
from .review import Review
from .reviewed import Reviewed, spread

MOST_SHORTCUTS = 3


def review(
    start: Position,
    turns: Sequence[Turn],
    given: Container[int] = (),
    move_count: int | None = None,
    side_lines: Iterable[Reviewed] = (),
    game: Study | None = None,
) -> Search[Review]:
    """Review a line of play. Its news is the fraction done, or the Review so far.

    `given` has the numbers, from 1, of the moves that the player did not choose. `move_count` is
    the count that the player sees, which the summary explains if undos have made it differ.
    `game` has all the lines and comments, which the review's own study keeps.
    """
    reviewed, knowledge = Reviewed(start, turns, given), Knowledge()
    draft = Draft(reviewed, move_count, game)

    def so_far(assessment: Any) -> Review:
        draft.assessment = assessment
        return draft.written()

    yield draft.written()
    yield 0.1
    yield so_far((yield from with_news(assess(reviewed, side_lines, knowledge), so_far)))
    yield 0.6
    last_winnable, first_lost = draft.point
    if first_lost is not None:
        draft.obstacle = (yield from knowledge.loss(reviewed.positions[-1])).obstacle
    if last_winnable:
        draft.narrows = yield from NarrowFinder(knowledge, reviewed, last_winnable).narrows()
    yield 0.9
    if last_winnable is not None:
        draft.par = yield from par_of(start)
    yield 1.0
    return draft.written()


class Draft:
    """The facts that a review has found so far."""

    def __init__(self, reviewed: Reviewed, move_count: int | None, game: Study | None) -> None:
        self._reviewed, self._game = reviewed, game
        self._trivia = summaries.trivia_text(reviewed, move_count)
        self.assessment: Assessment | None = None
        self.obstacle: Obstacle | None = None  # of the last position
        self.narrows: list[Narrow] = []
        self.par: Par | None = None

    @property
    def point(self) -> TurningPoint:
        return self.assessment.point if self.assessment else TurningPoint(None, None)

    def written(self) -> Review:
        reviewed, losses = self._reviewed, self.assessment.losses if self.assessment else ()
        # Advice is on a habit that cost this game, and comes once.
        costly = next((it for it in losses if not it.is_given and it.cause in IDEA_ON), None)
        undone = [it for it in losses if it.is_undone]
        on_moves = [*self._on_moves(), *(_on_loss(it) for it in losses if not it.is_undone)]
        on_line = [
            _noted(self._summary(costly), "summary", 0, 0, ()),
            *sorted(on_moves, key=lambda it: (it[0].number, it[0].last)),
        ]
        off_line = [_on_loss(it, remedy(it.cause) if it is costly else "") for it in undone]
        notes = tuple(note for note, _ in on_line)
        return Review(
            self.point.losing_move,
            notes,
            _points(reviewed, self.point, notes),
            IDEA_ON[costly.cause] if costly else None,
            reviewed.positions[0],
            _moves_of(reviewed.turns),
            len(self.par.moves) if self.par else None,
            tuple((notation_of(_moves_of(it.turns)), it.cause, _moves_of(it.win)) for it in undone),
            tuple(note for note, _ in off_line),
            tuple((finding, answer) for _, (finding, answer) in (*on_line, *off_line)),
            self._game,
        )

    def _summary(self, costly: ProvenLoss | None) -> Remark:
        reviewed = self._reviewed
        if not self.assessment:
            return Remark(summaries.NOT_YET_KNOWN, self._trivia)
        parts = [summaries.result_text(reviewed, self.point)]
        if self.par and reviewed.positions[-1].is_won and reviewed.own:
            parts.append(summaries.par_text(self.par, len(reviewed.turns)))
        told = [it.obstacle for it in self.assessment.losses if not it.is_undone]
        if self.obstacle and self.obstacle not in told:
            parts.append(summaries.blocked_text(obstacle_text(self.obstacle)))
        if costly and not costly.is_undone:
            parts.append(remedy(costly.cause))
        return Remark(paragraph(*parts), self._trivia)

    def _on_moves(self) -> Iterator[tuple[Note, Remark]]:
        reviewed = self._reviewed
        for it in self.assessment.shortcuts[:MOST_SHORTCUTS] if self.assessment else ():
            yield _noted(shortcut_remark(reviewed, it), "shortcut", it.begin + 1, it.end, it.line)
        for narrow in self.narrows:
            number = narrow.number
            yield _noted(narrow_remark(reviewed, narrow), "narrow", number, number, narrow.win)


def _on_loss(loss: ProvenLoss, advice: str = "") -> tuple[Note, Remark]:
    (finding, answer), number = loss_remark(loss), len(loss.turns)
    remark = Remark(paragraph(finding, advice), answer)
    return _noted(remark, "loss", number, number, loss.win, loss.cause)


def _noted(
    remark: Remark,
    kind: Kind,
    number: int,
    last: int,
    line: Sequence[Turn],
    cause: Cause | None = None,
) -> tuple[Note, Remark]:
    return Note(number, paragraph(*remark), kind, last, _moves_of(line), cause), remark


def _moves_of(turns: Iterable[Turn]) -> tuple[Move, ...]:
    return tuple(turn.move for turn in turns)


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
