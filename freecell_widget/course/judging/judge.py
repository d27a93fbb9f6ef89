"""How a learner is doing in a step."""

from collections.abc import Sequence

from ...coach.coach import Coach
from ...coach.lines import positions_of, same_move
from ...coach.reasons.reading import reasons_for
from ...engine.position import Turn
from ...solver.slices import Search
from ..goals.base import Reach
from ..puzzles.table import puzzle_of
from ..step import Step, goal_of, is_to_read, moves_left, solution_of
from .faults import dead_end, last_move_told, out_of_moves, outlook_of, traps_of
from .routes import own_route, up_to_goal
from .verdicts import (
    GameLost,
    GoalRaised,
    GoodStart,
    KeyMove,
    OtherWay,
    Shuffled,
    Solved,
    Undecided,
    Verdict,
)


def judge(step: Step, turns: Sequence[Turn]) -> Search[Verdict]:
    """The verdict on the learner's line. A goal stays reached if the learner plays on."""
    if not turns or is_to_read(step):
        return Verdict()
    goal, traps = goal_of(step), traps_of(step)
    reach: Reach = "missed"
    for length, turn in enumerate(turns[: step.max_moves], 1):
        if goal.is_a_choice and (trapped := traps.get(turn.position.key)):
            return trapped
        try:
            reach = yield from goal.reach(turn.position)
        except Exception as error:
            return GoalRaised(error)
        if reach == "reached":
            return (yield from _solved(step, turns[:length]))
        if reach == "lost":
            return GameLost((yield from last_move_told(step, turns[:length])))
    if trapped := next(filter(None, (traps.get(turn.position.key) for turn in turns)), None):
        return trapped
    if reach == "missed":
        return (yield from dead_end(step, turns)) or Verdict()
    if fault := out_of_moves(step, turns):
        return fault
    return Undecided() if reach == "unknown" else (yield from _shuffled(step, turns))


def _shuffled(step: Step, turns: Sequence[Turn]) -> Search[Verdict]:
    position = turns[-1].position
    if position.key != step.position.key and (
        rest := (yield from own_route(step, position, moves_left(step, turns)))
    ):
        return GoodStart(len(rest))
    return Shuffled()


def _solved(step: Step, answer: Sequence[Turn]) -> Search[Solved]:
    goal = goal_of(step)
    words = goal.comment(answer[-1].position), step.explanation
    if not goal.needs_a_win:
        obstacle = yield from _obstacle(step, answer)
        return Solved(*words, obstacle=obstacle, key_move=_key_move(step, answer))
    if not goal.is_a_choice:
        return Solved(*words, key_move=_key_move(step, answer))
    own_move = yield from last_move_told(step, answer)
    if own_move.outlook != "winnable":
        return Solved(*words)
    return Solved(*words, own_move, (yield from _other_way(step, answer)))


def _key_move(step: Step, answer: Sequence[Turn]) -> KeyMove | None:
    """The first with a gain to name, and if there is one, with a card that the idea names."""
    if not (puzzle := puzzle_of(step)):
        return None
    named = {idea.card for idea in puzzle.ideas}
    moves = [
        KeyMove(before, answer[index].move, reasons_for(before, answer[index:]))
        for index, before in enumerate(positions_of(step.position, answer)[:-2])
    ]
    told = (it for it in moves if it.reasons)
    return min(told, key=lambda it: it.move.cards[0] not in named, default=None)


def _other_way(step: Step, answer: Sequence[Turn]) -> Search[OtherWay | None]:
    """The step's solution, unless the learner got out by its last move too."""
    if not (line := (yield from up_to_goal(solution_of(step), goal_of(step)))):
        return None
    before, own_before = (positions_of(step.position, it)[-2] for it in (line, answer))
    same = same_move(before, line[-1].move, own_before)
    if same and own_before.after(same).key == answer[-1].position.key:
        return None
    return OtherWay(step.position, line)


def _obstacle(step: Step, answer: Sequence[Turn]) -> Search[str | None]:
    """Why the game is lost, after an answer that loses one which the step's solution keeps."""
    if not (solution := solution_of(step)):
        return None
    if (yield from outlook_of(answer[-1].position)) != "unwinnable":
        return None
    if (yield from outlook_of(solution[-1].position)) != "winnable":
        return None
    return (yield from Coach().loss(answer[-1].position)) or ""
