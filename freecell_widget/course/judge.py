"""How a learner is doing in a step, and what to play next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from ..coach.coach import Coach, Hint
from ..coach.lines import Line, carried_over, positions_of
from ..coach.phrases import instruction
from ..coach.reasons import reason
from ..engine.position import Position, Turn
from ..engine.words import counted
from ..solver.slices import Search
from ..solver.solve import search
from .goals import EmptyColumn, Free, Home, MeasuredGoal, Win
from .guided import GuidedStep, line_of
from .routes import Route, find_route
from .step import Step, error_named

# Positions to look at: the judge runs after every move, and advice only when asked for.
JUDGE_BUDGET = 400
ADVICE_BUDGET = 20_000

_RETRY = "Undo, or try again."

# The route last advised in each game, so that one piece of advice follows on from another.
_advised: WeakKeyDictionary[Coach, tuple[Step, Position, Line]] = WeakKeyDictionary()


StepState = Literal["trying", "done", "failed"]


class Verdict(NamedTuple):
    state: StepState
    text: str


def judge(step: Step, turns: Sequence[Turn]) -> Search[Verdict]:
    """The verdict on the learner's line from the step's position."""
    if not turns:
        return Verdict("trying", "")
    try:
        # A goal stays reached if the learner plays on.
        is_done = any(step.goal(turn.position) for turn in turns[: step.max_moves])
    except Exception as error:
        return Verdict("failed", _goal_failed(error))
    if is_done:
        return Verdict("done", step.explanation or "Well done.")
    fault = _known_trap(step, turns) or (yield from _dead_end(step, turns))
    return Verdict("failed", f"{fault} {_RETRY}") if fault else Verdict("trying", "")


def advise(step: Step, turns: Sequence[Turn], coach: Coach) -> Search[Hint]:
    """A move towards the step's goal, within the moves that are left."""
    position = turns[-1].position if turns else step.position
    outlook = yield from coach.outlook(position)
    verdict = yield from judge(step, turns)
    if verdict.state == "done":
        return Hint(None, "You have reached this step's goal.", outlook)
    if verdict.state == "failed":
        return Hint(None, _with_hint(step, verdict.text), outlook)
    route = yield from _route(step, position, _moves_left(step, turns), coach)
    if route.error:
        return Hint(None, _goal_failed(route.error), outlook)
    if not (line := route.line):
        found = "There is no way" if route.is_impossible else "The search found no way"
        text = f"{found} to the goal from here{_within(step, turns)}."
        return Hint(None, _with_hint(step, f"{text} {_RETRY}" if turns else text), outlook)
    _advised[coach] = step, position, line
    order = instruction(position, line[0].move)
    if position == step.position and step.hint:
        return Hint(line[0].move, _with_hint(step, order), outlook)
    nearness = f"The goal is then {counted(len(line) - 1, 'move')} away."
    why = "That reaches the goal." if len(line) == 1 else reason(position, line) or nearness
    return Hint(line[0].move, f"{order} {why}", outlook)


def _goal_failed(error: Exception) -> str:
    return f"This step's goal could not be checked. It raised {error_named(error)}"


def _with_hint(step: Step, text: str) -> str:
    return f"{step.hint} {text}" if step.hint else text


def _moves_left(step: Step, turns: Sequence[Turn]) -> int | None:
    return None if step.max_moves is None else step.max_moves - len(turns)


def _within(step: Step, turns: Sequence[Turn]) -> str:
    left = _moves_left(step, turns)
    return "" if left is None else f" with {counted(left, 'move')} left"


def _known_trap(step: Step, turns: Sequence[Turn]) -> str:
    if not isinstance(step, GuidedStep) or not step._traps:
        return ""
    texts = {line_of(step.position, trap.moves)[-1].position.key: trap.text for trap in step._traps}
    return next(filter(None, (texts.get(turn.position.key) for turn in turns)), "")


def _dead_end(step: Step, turns: Sequence[Turn]) -> Search[str]:
    position, left = turns[-1].position, _moves_left(step, turns)
    if step.max_moves is not None and len(turns) >= step.max_moves:
        missing = _shortfall(step, turns[step.max_moves - 1].position) or "the goal is not reached"
        return f"This step allows {counted(step.max_moves, 'move')}, and after that {missing}."
    if position.is_won:
        return "Every card is home, but this step asked for something else."
    if not position.legal_moves():
        return "No move is left."
    if _known_route(step, position, left, None):
        return ""
    if isinstance(step.goal, Win | Home | Free | EmptyColumn):
        # A win reaches each of these goals, and the solver is far quicker than find_route.
        outlook = (yield from search(position, "quick", JUDGE_BUDGET)).outlook
        if outlook == "unwinnable" and isinstance(step.goal, Win):
            return "The game can no longer be won."
        if left is None and outlook != "unwinnable":
            return ""
    if (yield from find_route(position, step.goal, left, JUDGE_BUDGET)).is_impossible:
        why = f": {missing}" if (missing := _shortfall(step, position)) else ""
        return f"The goal can no longer be reached{_within(step, turns)}{why}."
    return ""


def _shortfall(step: Step, position: Position) -> str:
    return step.goal._shortfall(position) if isinstance(step.goal, MeasuredGoal) else ""


def _route(step: Step, position: Position, left: int | None, coach: Coach) -> Search[Route]:
    if line := _known_route(step, position, left, coach):
        return Route(line)
    finding = yield from coach.study(position)
    on_the_way_to_a_win = _up_to_goal(step, finding.line[:left])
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


def _known_route(step: Step, position: Position, left: int | None, coach: Coach | None) -> Line:
    """The rest of the step's own solution, or of the last advice, if the position is on it."""
    routes = []
    if isinstance(step, GuidedStep):
        routes.append((step.position, line_of(step.position, step._solution)))
    if coach and (advised := _advised.get(coach)) and advised[0] is step:
        routes.append(advised[1:])
    wanted = position.key
    rests = [
        _up_to_goal(step, carried_over(before, line[index:], position)[:left])
        for start, line in routes
        for index, before in enumerate(positions_of(start, line))
        if before.key == wanted
    ]
    return min(filter(None, rests), key=len, default=())


def _up_to_goal(step: Step, line: Line) -> Line:
    with suppress(Exception):  # a line on which the goal raises does not reach it
        return next((line[:n] for n, turn in enumerate(line, 1) if step.goal(turn.position)), ())
    return ()
