"""A bounded search for a way to any goal."""

from collections.abc import Container, Hashable
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from ...coach.lines import Line, carried_over, positions_of
from ...engine.position import Position, Turn, successor_turns, take_turn
from ...solver.efforts import Outlook
from ...solver.slices import Search
from ..goals.base import BaseGoal, Reach
from ..step import Step, goal_of, solution_of

# The keys of positions that fail the step, which advice must therefore keep clear of.
Traps = Container[Hashable]


class Route(NamedTuple):
    """The turns that reach a goal, or none; and whether it is proven that there are none."""

    line: Line = ()
    is_impossible: bool = False
    error: Exception | None = None  # the last that the goal raised on the way

    @property
    def outlook(self) -> Outlook:
        return "winnable" if self.line else "unwinnable" if self.is_impossible else "unknown"


def find_route(
    start: Position, goal: BaseGoal, moves_left: int | None, budget: int, traps: Traps = ()
) -> Search[Route]:
    """Look at about `budget` positions for each of at most two searches."""
    route = yield from _search(start, goal, moves_left, budget, traps, by_key=True)
    if route.is_impossible and not goal.ignores_order:
        return (yield from _search(start, goal, moves_left, budget, traps, by_key=False))
    return route


def own_route(step: Step, position: Position, moves_left: int | None) -> Search[Line]:
    """The rest of the step's own solution, if the position is on it."""
    return rest_of_route(step.position, solution_of(step), position, goal_of(step), moves_left)


def rest_of_route(
    start: Position, line: Line, position: Position, goal: BaseGoal, moves_left: int | None
) -> Search[Line]:
    """What is left of a line from `start` to the goal, if `position` is on it."""
    wanted, rests = position.key, []
    for index, before in enumerate(positions_of(start, line)):
        if before.key == wanted:
            rest = carried_over(before, line[index:], position)[:moves_left]
            rests.append((yield from up_to_goal(rest, goal)))
    return min(filter(None, rests), key=len, default=())


def up_to_goal(line: Line, goal: BaseGoal, traps: Traps = ()) -> Search[Line]:
    """The line as far as the goal, or nothing if it does not get there."""
    with suppress(Exception):  # a line on which the goal raises does not reach it
        for length, turn in enumerate(line, 1):
            reach = yield from _reach(goal, turn.position, traps)
            if reach in ("reached", "lost"):
                return line[:length] if reach == "reached" else ()
    return ()


def _reach(goal: BaseGoal, position: Position, traps: Traps) -> Search[Reach]:
    """Nothing lies beyond a trap. The goal comes before one, unless the step is a choice."""
    reach = yield from goal.reach(position)
    is_trapped = position.key in traps and (goal.is_a_choice or reach != "reached")
    return "lost" if is_trapped else reach


def _search(
    start: Position,
    goal: BaseGoal,
    moves_left: int | None,
    budget: int,
    traps: Traps,
    *,
    by_key: bool,
) -> Search[Route]:
    """Best first, which is breadth first for a goal that knows no distance."""

    def key(position: Position) -> Hashable:
        return position.key if by_key else position

    turns_from = successor_turns if goal.ignores_order else _all_turns
    order = count()
    queue: list[tuple[int, int, Position, Line]] = [(0, next(order), start, ())]
    depths = {key(start): 0}
    error, is_sure = None, True
    while queue:
        if budget <= 0:
            return Route(error=error)
        yield None
        _, _, position, line = heappop(queue)
        depth = len(line) + 1
        for turn in turns_from(position):
            budget -= goal.cost
            try:
                reach = yield from _reach(goal, turn.position, traps)
            except Exception as raised:
                # The step would fail there, so it is a dead end and no fault of the learner's yet.
                error = raised
                continue
            if reach == "reached":
                return Route((*line, turn))
            is_sure &= reach != "unknown"
            if reach == "lost" or (moves_left is not None and depth >= moves_left):
                continue
            if depth >= depths.get(found := key(turn.position), inf):
                continue
            depths[found] = depth
            if moves_left is None or depth + goal.least_moves(turn.position) <= moves_left:
                ahead = goal.distance(turn.position)
                heappush(queue, (depth + ahead, next(order), turn.position, (*line, turn)))
    return Route(is_impossible=is_sure, error=error)


def _all_turns(position: Position) -> list[Turn]:
    return [take_turn(position, move) for move in position.legal_moves()]
