"""How a learner is doing in a step."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..coach.coach import Coach
from ..engine.position import Turn
from ..solver.slices import Search
from .escape import Escape
from .faults import dead_end, known_trap, loss_told, out_of_moves, outlook_of
from .guided import solution_of
from .step import Step, error_named

RETRY = "Undo, or try again."
SHUFFLED = "You can still get back to the start by reversible moves, so nothing is decided yet."
UNDECIDED = "The search could not settle whether that is a way out. Play on, or try another move."
ANOTHER_ANSWER = "Try again, for another answer keeps the win."

StepState = Literal["trying", "done", "failed"]


class Verdict(NamedTuple):
    """`text` is all that the learner reads about it."""

    state: StepState
    text: str


def judge(step: Step, turns: Sequence[Turn]) -> Search[Verdict]:
    """The verdict on the learner's line from the step's position."""
    if not turns:
        return Verdict("trying", "")
    if isinstance(step.goal, Escape):
        return (yield from _judge_escape(step, step.goal, turns))
    try:
        # A goal stays reached if the learner plays on.
        counted = enumerate(turns[: step.max_moves], 1)
        length = next((n for n, turn in counted if step.goal(turn.position)), None)
    except Exception as error:
        return Verdict("failed", goal_failed(error))
    if length:
        return Verdict("done", _closing(step, (yield from _price(step, turns[:length]))))
    fault = known_trap(step, turns) or (yield from dead_end(step, turns))
    return _failed(fault) if fault else Verdict("trying", "")


def goal_failed(error: Exception) -> str:
    return f"This step's goal could not be checked. It raised {error_named(error)}"


def _judge_escape(step: Step, goal: Escape, turns: Sequence[Turn]) -> Search[Verdict]:
    for length, turn in enumerate(turns[: step.max_moves], 1):
        if fault := known_trap(step, [turn]):
            return _failed(fault)
        standing = yield from goal._standing(turn.position)
        if standing == "winnable":
            return Verdict("done", _closing(step, ""))
        if standing == "unwinnable":
            return _failed((yield from loss_told(step, turns[:length])))
    if fault := out_of_moves(step, turns):
        return _failed(fault)
    return Verdict("trying", SHUFFLED if standing == "shuffled" else UNDECIDED)


def _price(step: Step, answer: Sequence[Turn]) -> Search[str]:
    """What to say of an answer that loses a game which the step's own solution keeps."""
    if not (solution := solution_of(step)):
        return ""
    if (yield from outlook_of(answer[-1].position)) != "unwinnable":
        return ""
    if (yield from outlook_of(solution[-1].position)) != "winnable":
        return ""
    obstacle = yield from Coach().loss(answer[-1].position)
    return f"You reached the goal, but the game is now lost. {obstacle} {ANOTHER_ANSWER}"


def _closing(step: Step, price: str) -> str:
    return " ".join(filter(None, (price or "Well done.", step.explanation)))


def _failed(fault: str) -> Verdict:
    return Verdict("failed", f"{fault} {RETRY}")
