"""The moves that are proven to have lost a game, on the present line or on one that was left."""

from collections.abc import Hashable, Iterable
from itertools import islice
from typing import NamedTuple

from ...engine.position import Position
from ...solver.efforts import Outlook
from ...solver.slices import Search, at_once
from ..knowledge.knowledge import Knowledge
from ..lines import Line, carried_over
from ..losses.blame import Blame, Cause, blame
from ..losses.facts import Obstacle
from ..turning_point import TurningPoint, turning_point
from .reviewed import Reviewed

# Only a script leaves more lines behind than this.
MOST_SIDE_LINES = 200


class ProvenLoss(NamedTuple):
    before: Position
    turns: Line  # from the start of the game, up to the losing move and with it
    blame: Blame
    obstacle: Obstacle
    win: Line  # from `before`
    is_given: bool
    is_undone: bool

    @property
    def cause(self) -> Cause:
        return self.blame.cause


class LossFinder:
    """Looks at the lines of one game, which share much, so that each proof is made once."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        # By key: a line through the position, its number there, and that of one with a known win.
        self._winnable: dict[Hashable, tuple[Reviewed, int, int]] = {}

    def turning_point(self, line: Reviewed) -> Search[TurningPoint]:
        positions = line.positions
        point = yield from turning_point(len(positions), lambda n: self._outlook(positions[n]))
        if (last := point.last_winnable) is not None:
            for number in range(last, -1, -1):
                self._winnable.setdefault(positions[number].key, (line, number, last))
        return point

    def loss_at(self, line: Reviewed, number: int, is_undone: bool = False) -> Search[ProvenLoss]:
        before, turns = line.positions[number - 1], tuple(line.turns[:number])
        win = yield from self._win_from(before)
        loss = yield from self._knowledge.loss(turns[-1].position)
        fault = blame(before, turns[-1], loss, win)
        return ProvenLoss(before, turns, fault, loss.obstacle, win, number in line.given, is_undone)

    def undone(self, present: Reviewed, side_lines: Iterable[Reviewed]) -> Search[list[ProvenLoss]]:
        """The player's own losses that are not on the present line, in the order of the lines."""
        found: dict[Hashable, ProvenLoss] = {}
        for line in islice(side_lines, MOST_SIDE_LINES):
            yield None
            number = (yield from self.turning_point(line)).losing_move
            if not number or number in line.given:
                continue
            moves = tuple(turn.move for turn in line.turns[:number])
            if moves not in found and moves != tuple(it.move for it in present.turns[:number]):
                found[moves] = yield from self.loss_at(line, number, is_undone=True)
        return list(found.values())

    def _win_from(self, position: Position) -> Search[Line]:
        """The coach's own, or if its search runs out, the line that proved it winnable."""
        if position.is_won:
            return ()
        if win := (yield from self._knowledge.find(position)).line:
            return win
        line, number, last = self._winnable[position.key]
        way = carried_over(line.positions[number], line.turns[number:last], position)
        return way + (yield from self._win_from(way[-1].position))

    def _outlook(self, position: Position) -> Search[Outlook]:
        if position.key in self._winnable:
            return at_once("winnable")
        return self._knowledge.outlook(position)
