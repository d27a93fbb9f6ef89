"""Moves that kept the win, but left only one or two ways to go on."""

from collections.abc import Hashable
from typing import NamedTuple

from ...engine.position import Position, Turn, successor_turns
from ...solver.slices import Search
from ..knowledge.knowledge import Knowledge
from ..lines import Line
from .reviewed import Reviewed

FEWEST_MOVES, MOST_WINS = 6, 2
# The positions that the search of one move may look at, round by round, and all searches together.
ROUNDS = (130, 1000, 6000)
BUDGET = 20_000


class Narrow(NamedTuple):
    """How many of the moves kept the win, before move `number` and after it."""

    number: int
    wins_before: int
    moves_before: int
    is_exact: bool  # if not, more may have kept it before
    wins_after: int
    moves_after: int
    win: Line  # from before the move, and by another one if that is known


class NarrowFinder:
    """Looks at a game up to position `last`, which is known to be winnable."""

    def __init__(self, knowledge: Knowledge, reviewed: Reviewed, last: int) -> None:
        self._knowledge, self._reviewed, self._last = knowledge, reviewed, last
        self._on_the_way: set[Hashable] = {it.key for it in reviewed.positions[: last + 1]}
        self._stop_at = knowledge.prover.searched + BUDGET

    def narrows(self) -> Search[list[Narrow]]:
        reviewed, found = self._reviewed, []
        for number in reviewed.studied(self._last):
            if number and number not in reviewed.given and (it := (yield from self._at(number))):
                found.append(it)
        return found

    def _at(self, number: int) -> Search[Narrow | None]:
        before, after = self._reviewed.positions[number - 1 : number + 1]
        had, left = len(successor_turns(before)), len(successor_turns(after))
        if left < FEWEST_MOVES:
            return None
        wins, is_whole = yield from self._wins(after, MOST_WINS + 1)
        if len(wins) > MOST_WINS or not is_whole:
            return None
        earlier, is_whole = yield from self._wins(before, had)
        others = [turn for turn in earlier if turn.position.key != after.key]
        if 2 * len(earlier) < had:
            return None
        line = (yield from self._knowledge.find(before)).line
        if others and line and line[0].position.key == after.key:
            other = max(others, key=_room)
            rest = (yield from self._knowledge.find(other.position)).line
            line = (other, *rest) if rest or other.position.is_won else line
        return Narrow(number, len(earlier), had, is_whole, len(wins), left, line) if line else None

    def _wins(self, position: Position, enough: int) -> Search[tuple[list[Turn], bool]]:
        """Winning turns, until there are enough, and whether every other turn is proven lost."""
        yield None
        wins: list[Turn] = []
        unsure: list[Turn] = []
        for turn in sorted(successor_turns(position), key=_room, reverse=True):
            (wins if self._rejoins(turn.position) else unsure).append(turn)
        for budget in ROUNDS:
            for turn in tuple(unsure):
                if len(wins) >= enough:
                    return wins, not unsure
                left = self._stop_at - self._knowledge.prover.searched
                outlook = yield from self._knowledge.outlook(turn.position, min(budget, left))
                if outlook != "unknown":
                    unsure.remove(turn)
                    wins += [turn] * (outlook == "winnable")
        return wins, not unsure

    def _rejoins(self, position: Position) -> bool:
        """Whether it is at most one move from the game as played, and so winnable."""
        nearby = (position, *(child for _, child in position.successors()))
        return any(it.key in self._on_the_way for it in nearby)


def _room(turn: Turn) -> int:
    return turn.position.cells.count(None) + 2 * turn.position.columns.count(())
