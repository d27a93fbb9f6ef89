"""A bounded search for a way to any goal."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from ..coach.lines import Line, carried_over, positions_of
from ..engine.position import Position, Turn, successor_turns, take_turn
from ..solver.slices import Search
from .goals import MeasuredGoal

GoalTest = Callable[[Position], bool]


class Route(NamedTuple):
    """The turns that reach a goal, or none; and whether it is proven that there are none."""

    line: Line = ()
    is_impossible: bool = False
    error: Exception | None = None  # the last that the goal raised on the way


def find_route(
    start: Position, goal: GoalTest, moves_left: int | None, budget: int
) -> Search[Route]:
    """Look at about `budget` positions for each of at most two searches."""
    route = yield from _search(start, goal, moves_left, budget, by_key=True)
    if route.is_impossible and not isinstance(goal, MeasuredGoal):
        # A teacher's function may tell one cell or empty column from another.
        return (yield from _search(start, goal, moves_left, budget, by_key=False))
    return route


def rest_of_route(
    start: Position, line: Line, position: Position, goal: GoalTest, moves_left: int | None
) -> Line:
    """What is left of a line from `start` to the goal, if `position` is on it."""
    wanted = position.key
    rests = (
        up_to_goal(carried_over(before, line[index:], position)[:moves_left], goal)
        for index, before in enumerate(positions_of(start, line))
        if before.key == wanted
    )
    return min(filter(None, rests), key=len, default=())


def up_to_goal(line: Line, goal: GoalTest) -> Line:
    """The line as far as the goal, or nothing if it does not get there."""
    with suppress(Exception):  # a line on which the goal raises does not reach it
        return next((line[:n] for n, turn in enumerate(line, 1) if goal(turn.position)), ())
    return ()


def _search(
    start: Position,
    goal: GoalTest,
    moves_left: int | None,
    budget: int,
    *,
    by_key: bool,
) -> Search[Route]:
    """Best first for a measured goal, and breadth first for any other."""

    def key(position: Position) -> Hashable:
        return position.key if by_key else position

    turns_from = successor_turns if isinstance(goal, MeasuredGoal) else _all_turns
    order = count()
    queue: list[tuple[int, int, Position, Line]] = [(0, next(order), start, ())]
    depths = {key(start): 0}
    error = None
    while queue:
        if budget <= 0:
            return Route(error=error)
        yield None
        _, _, position, line = heappop(queue)
        depth = len(line) + 1
        for turn in turns_from(position):
            budget -= 1
            try:
                if goal(turn.position):
                    return Route((*line, turn))
            except Exception as raised:
                # The step would fail there, so it is a dead end and no fault of the learner's yet.
                error = raised
                continue
            if moves_left is not None and depth >= moves_left:
                continue
            if depth >= depths.get(found := key(turn.position), inf):
                continue
            depths[found], ahead = depth, 0
            if isinstance(goal, MeasuredGoal):
                if moves_left is not None and depth + goal._least_moves(turn.position) > moves_left:
                    continue
                ahead = goal._distance(turn.position)
            heappush(queue, (depth + ahead, next(order), turn.position, (*line, turn)))
    return Route(is_impossible=True, error=error)


def _all_turns(position: Position) -> list[Turn]:
    return [take_turn(position, move) for move in position.legal_moves()]
