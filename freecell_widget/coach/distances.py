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
# How many positions one search may look at.
SEARCH_LIMIT = 2000


class Study(NamedTuple):
    """Everything is indexed by the number of moves played."""

    positions: list[Position]
    turning_point: TurningPoint
    numbers: list[int]  # the positions that were studied
    wins: dict[int, Line]  # for those of them that are winnable, in order


def study_game(
    start: Position, turns: Sequence[Turn], progress: Progress, cancelled: Cancelled
) -> Study:
    positions = positions_of(start, turns)
    report = progress or (lambda done, total: None)
    numbers = _spread(len(turns))
    total = len(numbers) + 1
    report(0, total)
    coach = Coach()
    point = turning_point(len(positions), lambda n: coach.outlook(positions[n], cancelled))
    wins: dict[int, Line] = {}
    if (last := point.last_winnable) is not None:
        wins[last] = coach.study(positions[last]).line
        following = last
        for done, number in enumerate(reversed(numbers), 1):
            if number < last:
                as_played = (*turns[number:following], *wins[following])
                wins[number] = _shorter_win(positions[number], as_played, cancelled)
                following = number
            report(done, total)
        wins = dict(sorted(wins.items()))
        if not (cancelled and cancelled()):
            _share_plans(positions, turns, wins)
    report(total, total)
    ends = (number for number in point if number is not None)
    return Study(positions, point, sorted({*numbers, *ends}), wins)


def _spread(moves: int) -> list[int]:
    if moves <= MAX_STUDIED:
        return list(range(moves + 1))
    return [moves * step // MAX_STUDIED for step in range(MAX_STUDIED + 1)]


def _shorter_win(position: Position, known: Line, cancelled: Cancelled) -> Line:
    if cancelled and cancelled():
        return known
    solution = search(position, "normal", SEARCH_LIMIT, cancelled)
    if solution.outlook == "winnable" and len(solution.moves) < len(known):
        return played(position, solution.moves)
    return known


def _share_plans(
    positions: Sequence[Position], turns: Sequence[Turn], wins: dict[int, Line]
) -> None:
    """Let neighbours borrow each other's wins, so that no move is blamed for a search's luck."""
    steps = list(pairwise(wins))
    for before, after in steps:
        if len(wins[after]) >= len(wins[before]):
            borrowed = _borrow(positions[before], wins[before], positions[after])
            wins[after] = min([wins[after], *borrowed], key=len)
    for before, after in reversed(steps):
        wins[before] = min(wins[before], (*turns[before:after], *wins[after]), key=len)


def _borrow(start: Position, win: Line, position: Position) -> list[Line]:
    """Wins from `position` that keep to a neighbour's plan, or step back and then follow it."""
    lines = [carried_over(start, win, position)]
    for move in position.legal_moves():
        turn = take_turn(position, move)
        if shape(turn.position) == shape(start):
            lines.append((turn, *carried_over(start, win, turn.position)))
            break
    return [line for line in lines if line and line[-1].position.is_won]
