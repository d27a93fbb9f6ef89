"""Why a try at a step has failed, where that is proven."""

from collections.abc import Hashable, Sequence

from ...coach.analysis import Option
from ...coach.coach import Coach
from ...coach.lines import Line, positions_of
from ...coach.slips import Slip, slip_in
from ...engine.position import Position, Turn
from ...solver.efforts import Outlook
from ...solver.slices import Search, T, with_news
from ...solver.solve import search
from ..lines import line_of
from ..puzzles.table import puzzle_of
from ..step import Step, goal_of, moves_left
from .routes import find_route, own_route
from .verdicts import (
    Fault,
    GameLost,
    NoMoveLeft,
    NotAnAnswer,
    OutOfMoves,
    OutOfReach,
    TooSlow,
    Trapped,
    WonInstead,
)

# Positions to look at after every move. Puzzles are mined so that theirs settles every try.
JUDGE_BUDGET, PUZZLE_BUDGET = 400, 50_000
# For what is only added to a verdict: a proof of a loss, and the moves now needed.
LOSS_BUDGET, NEED_BUDGET = 10_000, 3000


def traps_of(step: Step) -> dict[Hashable, Trapped]:
    """By the key of the position that each leads to."""
    return {
        line_of(step.position, moves)[-1].position.key: Trapped(text) for moves, text in step.traps
    }


def out_of_moves(step: Step, turns: Sequence[Turn]) -> Fault | None:
    if step.max_moves is None or len(turns) < step.max_moves:
        return None
    goal, position = goal_of(step), turns[-1].position
    if goal.is_a_choice and not goal.needs_a_win:
        return NotAnAnswer()
    # A learner who has played on may have reached the goal too late, and then nothing is missing.
    is_missed = len(turns) == step.max_moves or (
        goal.ignores_order and not goal.at_a_glance(position)
    )
    return OutOfMoves(step.max_moves, goal.shortfalls(position) if is_missed else ())


def dead_end(step: Step, turns: Sequence[Turn]) -> Search[Fault | None]:
    if puzzle_of(step):
        return (yield from _wrong_try(step, turns))
    goal, position, left = goal_of(step), turns[-1].position, moves_left(step, turns)
    if fault := out_of_moves(step, turns):
        return fault
    if position.is_won:
        return WonInstead()
    if not position.legal_moves():
        return NoMoveLeft()
    if (yield from own_route(step, position, left)):
        return None
    if goal.comes_with_a_win:  # and the solver is far quicker than find_route
        outlook = (yield from search(position, "quick", JUDGE_BUDGET)).outlook
        if outlook == "unwinnable" and goal.needs_a_win:
            return GameLost((yield from last_move_told(step, turns)))
        if left is None and outlook != "unwinnable":
            return None
    if (yield from find_route(position, goal, left, JUDGE_BUDGET)).is_impossible:
        return OutOfReach(left, goal.shortfalls(position))
    return None


def outlook_of(position: Position) -> Search[Outlook]:
    return (yield from search(position, "quick", LOSS_BUDGET)).outlook


def last_move_told(step: Step, turns: Sequence[Turn]) -> Search[Option]:
    before = positions_of(step.position, turns)[-2]
    return quietly(Coach().explain(before, turns[-1].move))


def quietly(search: Search[T]) -> Search[T]:
    """The coach's search without its news, which a caller could take for its own."""
    return with_news(search, lambda _: None)


def _wrong_try(step: Step, turns: Sequence[Turn]) -> Search[Fault | None]:
    goal, position, left = goal_of(step), turns[-1].position, moves_left(step, turns)
    if not (fault := out_of_moves(step, turns)):
        if (yield from own_route(step, position, left)):
            return None
        if not (yield from find_route(position, goal, left, PUZZLE_BUDGET)).is_impossible:
            return None
    if (yield from outlook_of(position)) == "unwinnable":
        return GameLost((yield from last_move_told(step, turns)))
    if fault or left is None:
        return fault or OutOfReach(None, ())
    for needed in range(left + 1, left + 4):
        route = yield from find_route(position, goal, needed, NEED_BUDGET)
        if not route.is_impossible:
            break
    else:
        needed += 1
    slip = yield from _slip(step, turns, route.line)
    return TooSlow(needed, bool(route.line), left, goal.shortfalls(position), slip)


def _slip(step: Step, turns: Sequence[Turn], rest: Line) -> Search[Slip | None]:
    """Why the last move was slow. `rest` is the shortest way on from it, if that is known."""
    before, left = positions_of(step.position, turns)[-2], moves_left(step, turns[:-1])
    quicker = (yield from own_route(step, before, left)) or (
        yield from find_route(before, goal_of(step), left, NEED_BUDGET)
    ).line
    slower = (turns[-1], *rest) if rest else ()
    return slip_in(before, turns[-1:], [0], quicker, slower) if quicker else None
