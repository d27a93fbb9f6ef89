"""The shortest win that can be found, in bounded time, from each position of a game."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..engine.position import Position, Turn, take_turn
from ..solver.solve import search
from .coach import Cancelled, Coach
from .lines import Line, carried_over, played, positions_of, shape
from .turning_point import TurningPoint, turning_point

Progress = Callable[[int, int], None] | None

# A longer game is studied at this many evenly spaced moves.
MAX_STUDIED = 200
# How many positions a search may look at: from every position, and on a second look.
FIRST_LIMIT, SECOND_LIMIT = 2000, 15_000
SECOND_LOOKS = 3


class Study(NamedTuple):
    """Everything is indexed by the number of moves played."""

    positions: list[Position]
    turning_point: TurningPoint
    numbers: list[int]  # the positions that were studied
    wins: dict[int, Line]  # for those of them that are winnable, in order


def study_game(
    start: Position, turns: Sequence[Turn], progress: Progress, cancelled: Cancelled
) -> Study:
    positions, numbers = positions_of(start, turns), _spread(len(turns))
    report = progress or (lambda done, total: None)
    total = len(numbers) + 1
    report(0, total)
    coach = Coach()
    point = turning_point(len(positions), lambda n: coach.outlook(positions[n], cancelled))
    wins: dict[int, Line] = {}
    if (last := point.last_winnable) is not None:
        finder = _WinFinder(positions, turns, cancelled)
        finder.wins[last] = coach.study(positions[last]).line
        for done, number in enumerate(reversed(numbers), 1):
            if number < last:
                finder.add_earlier(number)
            report(done, total)
        wins = finder.polished()
    report(total, total)
    ends = (number for number in point if number is not None)
    return Study(positions, point, sorted({*numbers, *ends}), wins)


def cost_of(wins: dict[int, Line], before: int, after: int) -> int:
    """How much longer the moves between two positions made the game."""
    return after - before + len(wins[after]) - len(wins[before])


def _spread(moves: int) -> list[int]:
    if moves <= MAX_STUDIED:
        return list(range(moves + 1))
    return [moves * step // MAX_STUDIED for step in range(MAX_STUDIED + 1)]


class _WinFinder:
    """Works back from the last winnable position, so that each earlier one has a win to beat."""

    def __init__(self, positions: list[Position], turns: Sequence[Turn], cancelled: Cancelled):
        self.wins: dict[int, Line] = {}
        self._positions, self._turns = positions, turns
        self._cancelled = cancelled or (lambda: False)
        self._cut_short: set[int] = set()

    def add_earlier(self, number: int) -> None:
        following = min(self.wins)
        self.wins[number] = (*self._turns[number:following], *self.wins[following])
        # The start is searched in full, because its length is set beside the player's.
        self._search(number, FIRST_LIMIT if number else None)

    def polished(self) -> dict[int, Line]:
        """The wins in order, after making sure that no move is blamed for a search's bad luck."""
        steps = list(pairwise(sorted(self.wins)))
        self._share_plans(steps)
        for _ in range(SECOND_LOOKS):
            costs = {
                after: cost_of(self.wins, before, after)
                for before, after in steps
                if after in self._cut_short
            }
            if max(costs.values(), default=0) <= 2:
                break
            suspect = max(costs, key=costs.__getitem__)
            self._search(suspect, SECOND_LIMIT)
            self._cut_short.remove(suspect)
            self._share_plans([step for step in steps if step[0] >= suspect][:10])
        self._pass_back(steps)
        return dict(sorted(self.wins.items()))

    def _search(self, number: int, limit: int | None) -> None:
        if self._cancelled():
            return
        position = self._positions[number]
        solution = search(position, "normal", limit, self._cancelled)
        if limit and solution.searched >= limit:
            self._cut_short.add(number)
        if solution.outlook == "winnable" and len(solution.moves) < len(self.wins[number]):
            self.wins[number] = played(position, solution.moves)

    def _share_plans(self, steps: Sequence[tuple[int, int]]) -> None:
        wins, positions = self.wins, self._positions
        for before, after in steps:
            if len(wins[after]) >= len(wins[before]) and not self._cancelled():
                borrowed = _borrow(positions[before], wins[before], positions[after])
                wins[after] = min([wins[after], *borrowed], key=len)
        self._pass_back(steps)

    def _pass_back(self, steps: Sequence[tuple[int, int]]) -> None:
        for before, after in reversed(steps):
            if cost_of(self.wins, before, after) < 0:
                self.wins[before] = (*self._turns[before:after], *self.wins[after])


def _borrow(start: Position, win: Line, position: Position) -> list[Line]:
    """Wins from `position` that keep to a neighbour's plan, or step back and then follow it."""
    lines = [carried_over(start, win, position)]
    for move in position.legal_moves():
        turn = take_turn(position, move)
        if shape(turn.position) == shape(start):
            lines.append((turn, *carried_over(start, win, turn.position)))
            break
    return [line for line in lines if line and line[-1].position.is_won]
