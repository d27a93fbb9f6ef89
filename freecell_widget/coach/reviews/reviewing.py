"""The search that reviews a game, and writes up what it finds."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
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
from ..lines import played
from ..losses.blame import Cause
from ..losses.facts import Obstacle, cards_in
from ..turning_point import TurningPoint
from ..words import summaries
from ..words.ideas import remedy
from ..words.losses import obstacle_text
from ..words.remarks import Remark, loss_remark, narrow_remark, shortcut_remark, slow_remark
from .assessment import Assessment, assess
from .costs import Costs, Totals, quick_costs
from .mistakes import ProvenLoss
from .narrow import Narrow, NarrowFinder
from .notes import Kind, Note
from .par import Par, par_of
from .review import Review
from .reviewed import Reviewed, spread
from .shortcuts import Shortcut


def review(
    start: Position,
    turns: Sequence[Turn],
    given: Container[int] = (),
    move_count: int | None = None,
    side_lines: Iterable[Reviewed] = (),
    game: Study | None = None,
    may_beat_par: bool = False,
) -> Search[Review]:
    """Review a line of play. Its news is the fraction done, or the Review so far.

    `given` has the numbers, from 1, of the moves that the player did not choose. `move_count` is
    the count that the player sees, which the summary explains if undos have made it differ.
    `game` has all the lines and comments, which the review's own study keeps.
    """
    reviewed, knowledge = Reviewed(start, turns, given), Knowledge()
    partial = PartialReview(reviewed, move_count, game, may_beat_par)

    def so_far(assessment: Any) -> Review:
        partial.assessment = assessment
        return partial.written()

    yield partial.written()
    yield 0.02
    yield so_far((yield from with_news(assess(reviewed, side_lines, knowledge), so_far)))
    last_winnable, first_lost = partial.point
    if first_lost is not None:
        partial.obstacle = (yield from knowledge.loss(reviewed.positions[-1])).obstacle
        yield partial.written()
    if last_winnable is not None:
        yield from _add_costs(partial, knowledge, reviewed, last_winnable)
    yield 1.0
    return partial.written()


def _add_costs(
    partial: "PartialReview", knowledge: Knowledge, reviewed: Reviewed, last: int
) -> Search[None]:
    """Each pass leaves a whole review, so that it can be stopped at any time."""
    costs = partial.costs = yield from quick_costs(reviewed, last, partial.shortcuts, knowledge)
    yield partial.written(is_settled=False)
    yield 0.15
    narrows = yield from NarrowFinder(knowledge, reviewed, last).narrows()
    partial.narrows = [
        it for it in narrows if not any(by.begin < it.number <= by.end for by in partial.shortcuts)
    ]
    if par := (yield from par_of(reviewed.positions[0])):
        partial.par = par
        costs.add_par(played(reviewed.positions[0], par.moves))
    yield from with_news(costs.fair_pass(), _between(0.25, 0.65))
    yield partial.written(is_settled=False)
    yield from with_news(costs.deep_pass(partial.taken), _between(0.65, 0.99))


def _between(low: float, high: float) -> Callable[[Any], float]:
    return lambda done: float(low + (high - low) * done)


class PartialReview:
    """The facts that a review has found so far."""

    def __init__(
        self, reviewed: Reviewed, move_count: int | None, game: Study | None, may_beat_par: bool
    ) -> None:
        self._reviewed, self._game, self._may_beat_par = reviewed, game, may_beat_par
        self._trivia = summaries.trivia_text(reviewed, move_count)
        self.assessment: Assessment | None = None
        self.obstacle: Obstacle | None = None  # of the last position
        self.narrows: list[Narrow] = []
        self.par: Par | None = None
        self.costs: Costs | None = None

    @property
    def point(self) -> TurningPoint:
        return self.assessment.point if self.assessment else TurningPoint(None, None)

    @property
    def shortcuts(self) -> tuple[Shortcut, ...]:
        return self.assessment.shortcuts if self.assessment else ()

    @property
    def taken(self) -> list[int]:
        """The moves that a narrow path's note covers, and so no other."""
        return [narrow.number for narrow in self.narrows]

    def written(self, is_settled: bool = True) -> Review:
        totals = self.costs.totals() if self.costs else (None,) * len(self._reviewed.positions)
        reviewed, losses = self._reviewed, self.assessment.losses if self.assessment else ()
        # Advice is on a habit that cost this game, and comes once.
        costly = next((it for it in losses if not it.is_given and it.cause in IDEA_ON), None)
        undone = [it for it in losses if it.is_undone]
        on_moves = [*self._on_moves(), *(_on_loss(it) for it in losses if not it.is_undone)]
        on_line = [
            _noted(self._summary(costly, totals, is_settled), "summary", 0, 0, ()),
            *sorted(on_moves, key=lambda it: (it[0].number, it[0].last)),
        ]
        off_line = [_on_loss(it, remedy(it.cause) if it is costly else "") for it in undone]
        notes = tuple(note for note, _ in on_line)
        return Review(
            self.point.losing_move,
            notes,
            _points(reviewed, self.point, notes, totals),
            IDEA_ON[costly.cause] if costly else None,
            reviewed.positions[0],
            _moves_of(reviewed.turns),
            len(self.par.moves) if self.par else None,
            tuple((notation_of(_moves_of(it.turns)), it.cause, _moves_of(it.win)) for it in undone),
            tuple(note for note, _ in off_line),
            tuple(remark for _, remark in (*on_line, *off_line)),
            self._game,
            totals,
        )

    def _summary(self, costly: ProvenLoss | None, totals: Totals, is_settled: bool) -> Remark:
        reviewed = self._reviewed
        if not self.assessment:
            return Remark(summaries.NOT_YET_KNOWN, self._trivia)
        parts = [summaries.result_text(reviewed, self.point)]
        if self.par and reviewed.positions[-1].is_won and reviewed.own:
            parts.append(
                summaries.par_text(self.par, len(reviewed.turns), is_own=self._may_beat_par)
            )
            parts.append(summaries.best_text(totals, self.par))
        told = [it.obstacle for it in self.assessment.losses if not it.is_undone]
        if self.obstacle and self.obstacle not in told:
            parts.append(summaries.blocked_text(obstacle_text(self.obstacle)))
        if costly and not costly.is_undone:
            parts.append(remedy(costly.cause))
        if not is_settled:
            parts.append(summaries.STILL_LOOKING)
        return Remark(paragraph(*parts), self._trivia, cards_in(self.obstacle))

    def _on_moves(self) -> Iterator[tuple[Note, Remark]]:
        reviewed = self._reviewed
        for it in self.costs.detours(self.taken) if self.costs else ():
            if isinstance(it, Shortcut):
                remark = shortcut_remark(reviewed, it)
                yield _noted(remark, "shortcut", it.begin + 1, it.end, it.line)
            else:
                yield _noted(slow_remark(reviewed, it), "slow", it.begin + 1, it.end, it.win)
        for narrow in self.narrows:
            number = narrow.number
            yield _noted(narrow_remark(reviewed, narrow), "narrow", number, number, narrow.win)


def _on_loss(loss: ProvenLoss, advice: str = "") -> tuple[Note, Remark]:
    remark, number = loss_remark(loss), len(loss.turns)
    remark = remark._replace(finding=paragraph(remark.finding, advice))
    return _noted(remark, "loss", number, number, loss.win, loss.cause)


def _noted(
    remark: Remark,
    kind: Kind,
    number: int,
    last: int,
    line: Sequence[Turn],
    cause: Cause | None = None,
) -> tuple[Note, Remark]:
    text = paragraph(remark.finding, remark.answer)
    return Note(number, text, kind, last, _moves_of(line), cause), remark


def _moves_of(turns: Iterable[Turn]) -> tuple[Move, ...]:
    return tuple(turn.move for turn in turns)


def _points(
    reviewed: Reviewed, point: TurningPoint, notes: Sequence[Note], totals: Totals
) -> tuple[Point, ...]:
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
        points.append(Point(number, outlook, sum(home_ranks(position)), room, totals[number]))
    return tuple(points)
