"""The shortest win that can be found, in bounded time, from each position of a game."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..engine.position import Position, Turn, take_turn
from ..solver.slices import Search
from ..solver.solve import search
from .coach import Coach
from .lines import Line, carried_over, played, positions_of
from .turning_point import TurningPoint, turning_point

# A longer game is studied at this many evenly spaced moves.
MAX_STUDIED = 200
# Of those, about this many are searched at first. The others borrow their neighbours' wins.
MAX_SEARCHED = 50
# How many positions a search may look at: the first time, and if that was not enough.
FIRST_LIMIT, SECOND_LIMIT = 2000, 10_000
# How many of the costliest moves get the search that they were spared, or a second one.
LATE_LOOKS, SECOND_LOOKS = 10, 3
# The solver's lines are short but not the shortest, so a smaller cost may be only its luck.
LEAST_COST = 2


class Study(NamedTuple):
    """Everything is indexed by the number of moves played."""

    positions: list[Position]
    turning_point: TurningPoint
    numbers: list[int]  # the positions that were studied
    wins: dict[int, Line]  # for those of them that are winnable, in order
    cut_short: set[int]  # those whose search ran out, so that their win may be far too long


def study_game(start: Position, turns: Sequence[Turn]) -> Search[Study]:
    """Its news is the fraction done."""
    positions, numbers = positions_of(start, turns), _spread(len(turns))
    total = len(numbers) + 1
    yield 0.0
    coach = Coach()
    point = yield from turning_point(len(positions), lambda n: coach.outlook(positions[n]))
    finder = _WinFinder(positions, turns)
    if (last := point.last_winnable) is not None:
        finder.wins[last] = (yield from coach.study(positions[last])).line
        searched = set(numbers[:: ceil(min(last + 1, len(numbers)) / (MAX_SEARCHED + 1))])
        for done, number in enumerate(reversed(numbers), 1):
            if number < last:
                yield from finder.add_earlier(number, number in searched)
            yield done / total
    wins = yield from finder.polished()
    yield 1.0
    ends = (number for number in point if number is not None)
    return Study(positions, point, sorted({*numbers, *ends}), wins, finder.cut_short)


def cost_of(wins: dict[int, Line], before: int, after: int) -> int:
    """How much longer the moves between two positions made the game."""
    return after - before + len(wins[after]) - len(wins[before])


def _spread(moves: int) -> list[int]:
    if moves <= MAX_STUDIED:
        return list(range(moves + 1))
    return [moves * step // MAX_STUDIED for step in range(MAX_STUDIED + 1)]


class _WinFinder:
    """Works back from the last winnable position, so that each earlier one has a win to beat."""

    def __init__(self, positions: list[Position], turns: Sequence[Turn]):
        self.wins: dict[int, Line] = {}
        self._positions, self._turns = positions, turns
        self.cut_short: set[int] = set()
        self._spared: set[int] = set()

    def add_earlier(self, number: int, with_search: bool) -> Search[None]:
        following = min(self.wins)
        self.wins[number] = (*self._turns[number:following], *self.wins[following])
        if with_search:
            # The start is searched in full, because its length is set beside the player's.
            yield from self._search(number, FIRST_LIMIT if number else None)
        else:
            self._spared.add(number)

    def polished(self) -> Search[dict[int, Line]]:
        """The wins in order, after making sure that no move is blamed for a search's bad luck."""
        steps = list(pairwise(sorted(self.wins)))
        yield from self._share_plans(steps)
        yield from self._look_again(steps, self._spared, FIRST_LIMIT, LATE_LOOKS)
        yield from self._look_again(steps, set(self.cut_short), SECOND_LIMIT, SECOND_LOOKS)
        self.cut_short |= self._spared
        return dict(sorted(self.wins.items()))

    def _look_again(
        self, steps: Sequence[tuple[int, int]], suspects: set[int], limit: int, looks: int
    ) -> Search[None]:
        """Search after the costliest moves that lead to suspects, and strike those off."""
        for _ in range(looks):
            costs = {end: cost_of(self.wins, begin, end) for begin, end in steps if end in suspects}
            if max(costs.values(), default=0) < LEAST_COST:
                return
            suspect = max(costs, key=costs.__getitem__)
            suspects.remove(suspect)
            self.cut_short.discard(suspect)
            length = len(self.wins[suspect])
            yield from self._search(suspect, limit)
            if len(self.wins[suspect]) < length:
                yield from self._share_plans([step for step in steps if step[0] >= suspect][:4])
                self._pass_back(steps)

    def _search(self, number: int, limit: int | None) -> Search[None]:
        position = self._positions[number]
        solution = yield from search(position, "normal", limit)
        if limit and solution.searched >= limit:
            self.cut_short.add(number)
        if solution.outlook == "winnable" and len(solution.moves) < len(self.wins[number]):
            self.wins[number] = played(position, solution.moves)

    def _share_plans(self, steps: Sequence[tuple[int, int]]) -> Search[None]:
        wins, positions = self.wins, self._positions
        for before, after in steps:
            if len(wins[after]) >= len(wins[before]):
                yield None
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
        if turn.position.key == start.key:
            lines.append((turn, *carried_over(start, win, turn.position)))
            break
    return [line for line in lines if line and line[-1].position.is_won]
