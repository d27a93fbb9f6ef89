"""Why a try at a step has failed. The sentences are "" if no fault is proven."""

from collections.abc import Sequence

from ..coach.coach import Coach
from ..coach.lines import positions_of
from ..coach.phrases import making
from ..engine.position import Position, Turn
from ..engine.words import counted
from ..solver.efforts import Outlook
from ..solver.slices import Search, T
from ..solver.solve import search
from .goals import EmptyColumn, Free, Home, MeasuredGoal, Win
from .guided import GuidedStep, line_of, own_route
from .routes import find_route
from .step import Step, moves_left, within

# Positions to look at after every move. Puzzles are mined so that theirs settles every try.
JUDGE_BUDGET, PUZZLE_BUDGET = 400, 50_000
# For what is only added to a verdict: a proof of a loss, and the moves now needed.
LOSS_BUDGET, NEED_BUDGET = 10_000, 3000


def known_trap(step: Step, turns: Sequence[Turn]) -> str:
    if not isinstance(step, GuidedStep) or not step._traps:
        return ""
    texts = {line_of(step.position, trap.moves)[-1].position.key: trap.text for trap in step._traps}
    return next(filter(None, (texts.get(turn.position.key) for turn in turns)), "")


def out_of_moves(step: Step, turns: Sequence[Turn]) -> str:
    if step.max_moves is None or len(turns) < step.max_moves:
        return ""
    missing = _shortfall(step, turns[step.max_moves - 1].position) or "the goal is not reached"
    return f"This step allows {counted(step.max_moves, 'move')}, and after that {missing}."


def dead_end(step: Step, turns: Sequence[Turn]) -> Search[str]:
    if isinstance(step, GuidedStep) and step._puzzle:
        return (yield from _wrong_try(step, turns))
    position, left = turns[-1].position, moves_left(step, turns)
    if fault := out_of_moves(step, turns):
        return fault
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
            return f"The game can no longer be won. {(yield from loss_told(step, turns))}"
        if left is None and outlook != "unwinnable":
            return ""
    if (yield from find_route(position, step.goal, left, JUDGE_BUDGET)).is_impossible:
        why = f": {missing}" if (missing := _shortfall(step, position)) else ""
        return f"The goal can no longer be reached{within(step, turns)}{why}."
    return ""


def outlook_of(position: Position) -> Search[Outlook]:
    return (yield from search(position, "quick", LOSS_BUDGET)).outlook


def loss_told(step: Step, turns: Sequence[Turn]) -> Search[str]:
    """The coach's words on the last move, after which the game is proven lost."""
    before = positions_of(step.position, turns)[-2]
    return (yield from quietly(Coach().explain(before, turns[-1].move))).text


def quietly(search: Search[T]) -> Search[T]:
    """The coach's search without its news, which a caller could take for its own."""
    try:
        while True:
            next(search)
            yield None
    except StopIteration as end:
        answer: T = end.value
        return answer


def _wrong_try(step: Step, turns: Sequence[Turn]) -> Search[str]:
    position, left = turns[-1].position, moves_left(step, turns)
    if not (fault := out_of_moves(step, turns)):
        if own_route(step, position, left):
            return ""
        if not (yield from find_route(position, step.goal, left, PUZZLE_BUDGET)).is_impossible:
            return ""
    if (yield from outlook_of(position)) == "unwinnable":
        return (yield from loss_told(step, turns))
    if fault or left is None:
        return fault or "The goal can no longer be reached."
    needed = yield from _moves_needed(step, position, left + 1)
    move = making(positions_of(step.position, turns)[-2], turns[-1].move)
    state = f" {_shortfall(step, position)}." if isinstance(step.goal, Home) else ""
    return f"{move} leaves the goal {needed} moves away, and you have only {left} left.{state}"


def _moves_needed(step: Step, position: Position, least: int) -> Search[str]:
    for moves in range(least, least + 3):
        route = yield from find_route(position, step.goal, moves, NEED_BUDGET)
        if not route.is_impossible:
            return str(moves) if route.line else f"at least {moves}"
    return f"at least {moves + 1}"


def _shortfall(step: Step, position: Position) -> str:
    return step.goal._shortfall(position) if isinstance(step.goal, MeasuredGoal) else ""
