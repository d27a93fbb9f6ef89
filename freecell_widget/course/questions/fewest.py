"""Whether a goal can be reached, and in how few moves."""

from typing import NamedTuple

from ...coach.lines import Line, played
from ...engine.position import Position
from ...solver.efforts import Outlook
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..goals.base import BaseGoal
from ..goals.measured import Win
from ..judging.routes import find_route, up_to_goal

BUDGET = 20_000  # positions, for each search


class Fewest(NamedTuple):
    outlook: Outlook  # "winnable": `line` reaches the goal. "unwinnable" is proven
    line: Line = ()  # the shortest that was found, which is empty if the goal is already reached
    is_proven: bool = False  # that no shorter line reaches the goal


def fewest_moves(start: Position, goal: BaseGoal, budget: int = BUDGET) -> Search[Fewest]:
    """It yields each line that it finds as news, before it looks for a shorter one."""
    if goal.at_a_glance(start):
        return Fewest("winnable", (), True)
    line: Line = ()
    if not isinstance(goal, Win):  # which the solver finds much sooner
        route = yield from find_route(start, goal, None, budget)
        if route.is_impossible:
            return Fewest("unwinnable")
        line = route.line
    if not line:
        win = yield from shortest_win(start)
        if win.outlook == "unwinnable" and goal.needs_a_win:
            return Fewest("unwinnable")
        if not (line := (yield from up_to_goal(played(start, win.moves), goal))):
            return Fewest("unknown")
        if isinstance(goal, Win):
            return Fewest("winnable", line, win.proven_shortest)
    while len(line) > 1:
        yield Fewest("winnable", line)
        shorter = yield from find_route(start, goal, len(line) - 1, budget)
        if not shorter.line:
            return Fewest("winnable", line, shorter.is_impossible)
        line = shorter.line
    return Fewest("winnable", line, True)
