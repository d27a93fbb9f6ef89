"""The way to a step's goal: what to play next, and whether there still is a way."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ..coach.coach import Coach, Hint
from ..coach.lines import Line
from ..coach.phrases import instruction
from ..coach.reasons import reason
from ..engine.moves import CELLS
from ..engine.position import Position, Turn, successor_turns
from ..engine.words import counted
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .clues import clues_in, fit, is_meant
from .escape import Escape
from .goals import Win
from .guided import own_route, solution_of
from .judge import RETRY, goal_failed, judge
from .routes import GoalTest, Route, find_route, rest_of_route, up_to_goal
from .step import Step, moves_left, within

# Positions to look at for a route.
ADVICE_BUDGET = 20_000
# First moves that are tried because they fit a teacher's hint better than the route's own.
MOST_RIVALS = 4

# The route last advised in each game, so that one piece of advice follows on from another.
_advised: WeakKeyDictionary[Coach, tuple[Step, Position, Line]] = WeakKeyDictionary()


def advise(step: Step, turns: Sequence[Turn], coach: Coach) -> Search[Hint]:
    """A move towards the step's goal, within the moves that are left."""
    position = turns[-1].position if turns else step.position
    outlook = yield from coach.outlook(position)
    verdict = yield from judge(step, turns)
    if verdict.state == "done":
        return Hint(None, "You have reached this step's goal.", outlook)
    if verdict.state == "failed":
        return Hint(None, _with_hint(step, verdict.text), outlook)
    route = yield from _route(step, position, moves_left(step, turns), coach)
    if route.error:
        return Hint(None, goal_failed(route.error), outlook)
    if not (line := route.line):
        found = "There is no way" if route.is_impossible else "The search found no way"
        text = f"{found} to the goal from here{within(step, turns)}."
        return Hint(None, _with_hint(step, f"{text} {RETRY}" if turns else text), outlook)
    if position == step.position and step.hint:
        line, text = yield from _after_hint(step, step.hint, line, moves_left(step, turns), coach)
    else:
        nearness = f"The goal is then {counted(len(line) - 1, 'move')} away."
        why = "That reaches the goal." if len(line) == 1 else reason(position, line) or nearness
        text = f"{instruction(position, line[0].move)} {why}"
    _advised[coach] = step, position, line
    return Hint(line[0].move, text, outlook)


def step_outlook(step: Step, turns: Sequence[Turn], coach: Coach) -> Search[Outlook]:
    """Whether the step's goal is reached, or can be within the moves that are left."""
    state = (yield from judge(step, turns)).state
    if state != "trying":
        return "winnable" if state == "done" else "unwinnable"
    position = turns[-1].position if turns else step.position
    route = yield from _route(step, position, moves_left(step, turns), coach)
    return "winnable" if route.line else "unwinnable" if route.is_impossible else "unknown"


def _with_hint(step: Step, text: str) -> str:
    return f"{step.hint} {text}" if step.hint else text


def _after_hint(
    step: Step, hint: str, line: Line, left: int | None, coach: Coach
) -> Search[tuple[Line, str]]:
    """The route that suits the step's own hint best, and the hint with its first move."""
    position = step.position
    if solution_of(step)[: len(line)] == line:
        return line, f"{hint} {instruction(position, line[0].move)}"
    clues = clues_in(hint)

    def merit(turn: Turn) -> tuple[int, bool]:
        return fit(clues, position, turn.move), turn.move.target not in CELLS

    by_merit = sorted(successor_turns(position), key=merit, reverse=True)
    rivals = [turn for turn in by_merit if merit(turn)[0] and merit(turn) > merit(line[0])]
    for turn in rivals[:MOST_RIVALS]:
        if rival := (yield from _route_through(step, turn, line, left, coach)):
            line = rival
            break
    order = instruction(position, line[0].move)
    if is_meant(clues, position, line[0].move):
        return line, f"{hint} {order}"
    return line, f"{hint} One way to start: {order[0].lower()}{order[1:]}"


def _route_through(
    step: Step, first: Turn, other: Line, left: int | None, coach: Coach
) -> Search[Line]:
    """A route that starts with this turn, unless it loses a game that the other route keeps."""
    line = yield from _up_to_goal((first,), step.goal)
    if not line and left != 1:
        rest = (yield from _route(step, first.position, left and left - 1, coach)).line
        line = rest and (first, *rest)
    if not line or (yield from coach.outlook(line[-1].position)) == "winnable":
        return line
    return () if (yield from coach.outlook(other[-1].position)) == "winnable" else line


def _route(step: Step, position: Position, left: int | None, coach: Coach) -> Search[Route]:
    if isinstance(step.goal, Escape):
        return (yield from _way_out(step, position, left, coach))
    if line := _known_route(step, position, left, coach):
        return Route(line)
    finding = yield from coach.find(position)
    on_the_way_to_a_win = up_to_goal(finding.line[:left], step.goal)
    if isinstance(step.goal, Win) and (on_the_way_to_a_win or finding.outlook == "unwinnable"):
        return Route(on_the_way_to_a_win, is_impossible=not on_the_way_to_a_win)
    budget = ADVICE_BUDGET // 10 if on_the_way_to_a_win else ADVICE_BUDGET
    route = yield from find_route(position, step.goal, left, budget)
    # A shortcut to the goal must not throw away a game that can be won.
    if on_the_way_to_a_win and not (
        0 < len(route.line) < len(on_the_way_to_a_win)
        and (yield from coach.outlook(route.line[-1].position)) == "winnable"
    ):
        return Route(on_the_way_to_a_win)
    return route


def _way_out(step: Step, position: Position, left: int | None, coach: Coach) -> Search[Route]:
    """Any win leaves the positions that shuffles join, so the coach's plan has an escape in it."""
    if solution := solution_of(step):
        end = solution[-1].position.key
        rest = rest_of_route(step.position, solution, position, lambda it: it.key == end, left)
        if line := (yield from _up_to_goal(rest, step.goal)):
            return Route(line)
    finding = yield from coach.find(position)
    line = yield from _up_to_goal(finding.line[:left], step.goal)
    if left is not None and not line and finding.outlook != "unwinnable":
        for turn in successor_turns(position):
            if line := (yield from _up_to_goal((turn,), step.goal)):
                break
    return Route(line, is_impossible=finding.outlook == "unwinnable")


def _up_to_goal(line: Line, goal: GoalTest) -> Search[Line]:
    """As `up_to_goal`, but in slices where the goal itself is a search."""
    if not isinstance(goal, Escape):
        return up_to_goal(line, goal)
    for length, turn in enumerate(line, 1):
        if (yield from goal._standing(turn.position)) == "winnable":
            return line[:length]
    return ()


def _known_route(step: Step, position: Position, left: int | None, coach: Coach) -> Line:
    """The rest of the step's own solution, or of the last advice, if the position is on it."""
    rests = [own_route(step, position, left)]
    if (advised := _advised.get(coach)) and advised[0] is step:
        rests.append(rest_of_route(*advised[1:], position, step.goal, left))
    return min(filter(None, rests), key=len, default=())
