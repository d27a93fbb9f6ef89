"""How a learner is doing in a step."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..coach.lines import Line
from ..engine.position import Position, Turn
from ..engine.words import counted
from ..solver.slices import Search
from ..solver.solve import search
from .goals import EmptyColumn, Free, Home, MeasuredGoal, Win
from .guided import GuidedStep, line_of
from .routes import find_route, rest_of_route
from .step import Step, error_named

# Positions to look at after every move.
JUDGE_BUDGET = 400

RETRY = "Undo, or try again."

StepState = Literal["trying", "done", "failed"]


class Verdict(NamedTuple):
    """`text` is all that the learner reads about it."""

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
        return Verdict("failed", goal_failed(error))
    if is_done:
        return Verdict("done", " ".join(filter(None, ("Well done.", step.explanation))))
    fault = _known_trap(step, turns) or (yield from _dead_end(step, turns))
    return Verdict("failed", f"{fault} {RETRY}") if fault else Verdict("trying", "")


def goal_failed(error: Exception) -> str:
    return f"This step's goal could not be checked. It raised {error_named(error)}"


def moves_left(step: Step, turns: Sequence[Turn]) -> int | None:
    return None if step.max_moves is None else step.max_moves - len(turns)


def within(step: Step, turns: Sequence[Turn]) -> str:
    left = moves_left(step, turns)
    return "" if left is None else f" with {counted(left, 'move')} left"


def own_route(step: Step, position: Position, left: int | None) -> Line:
    """The rest of the step's own solution, if the position is on it."""
    if not isinstance(step, GuidedStep):
        return ()
    solution = line_of(step.position, step._solution)
    return rest_of_route(step.position, solution, position, step.goal, left)


def _known_trap(step: Step, turns: Sequence[Turn]) -> str:
    if not isinstance(step, GuidedStep) or not step._traps:
        return ""
    texts = {line_of(step.position, trap.moves)[-1].position.key: trap.text for trap in step._traps}
    return next(filter(None, (texts.get(turn.position.key) for turn in turns)), "")


def _dead_end(step: Step, turns: Sequence[Turn]) -> Search[str]:
    position, left = turns[-1].position, moves_left(step, turns)
    if step.max_moves is not None and len(turns) >= step.max_moves:
        missing = _shortfall(step, turns[step.max_moves - 1].position) or "the goal is not reached"
        return f"This step allows {counted(step.max_moves, 'move')}, and after that {missing}."
    if position.is_won:
        return "Every card is home, but this step asked for something else."
    if not position.legal_moves():
        return "No move is left."
    if own_route(step, position, left):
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
        return f"The goal can no longer be reached{within(step, turns)}{why}."
    return ""


def _shortfall(step: Step, position: Position) -> str:
    return step.goal._shortfall(position) if isinstance(step.goal, MeasuredGoal) else ""
