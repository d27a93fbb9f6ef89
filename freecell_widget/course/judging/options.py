"""An analysis in a step, where each move is judged by the step's goal and not by the win."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach.analysis import ORDER, Analysis, Option
from ...coach.lines import Line, played
from ...coach.words.moves import making
from ...engine.position import Position, Turn, take_turn
from ...language.sentences import all_of, paragraph, say, say_count
from ...solver.efforts import Outlook
from ...solver.slices import Search
from ..step import Step, goal_of, moves_left, position_after
from .faults import traps_of
from .judge import judge
from .routes import Route, find_route, own_route, up_to_goal
from .verdicts import Fault, GameLost, OutOfReach, Solved, Verdict
from .words import fault_text

# Positions to look at for a route after each move of an analysis.
OPTION_BUDGET = 1500


class Prospect(NamedTuple):
    """The verdict on a move, and if that leaves the step open, the route that goes on from it."""

    verdict: Verdict
    route: Route = Route()

    @property
    def outlook(self) -> Outlook:
        if self.verdict.state == "trying":
            return self.route.outlook
        return "winnable" if self.verdict.state == "done" else "unwinnable"


def prospect(step: Step, turns: Sequence[Turn], option: Option, budget: int) -> Search[Prospect]:
    tried = [*turns, take_turn(position_after(step, turns), option.move)]
    if (verdict := (yield from judge(step, tried))).state != "trying":
        return Prospect(verdict)
    goal, position, left = goal_of(step), tried[-1].position, moves_left(step, tried)
    win: Line = played(position, option.line) if option.outlook == "winnable" else ()
    traps = traps_of(step)
    known = (yield from own_route(step, position, left)) or (
        yield from up_to_goal(win[:left], goal, traps)
    )
    route = Route(known) if known else (yield from find_route(position, goal, left, budget, traps))
    if route.is_impossible and not route.error:
        return Prospect(OutOfReach(left, goal.shortfalls(position)))
    return Prospect(verdict, Route(route.line))


def judged_option(position: Position, option: Option, found: Prospect | None) -> Option:
    """With the step's verdict and words, and the route to its goal. None is not yet known."""
    text = _option_text(position, option, found)
    line = tuple(turn.move for turn in found.route.line) if found else ()
    return Option(option.move, found.outlook if found else "unknown", text, line, _is_by_goal=True)


def judged_analysis(position: Position, analysis: Analysis, found: Sequence[Prospect]) -> Analysis:
    """The first options have these prospects, and the others are not yet judged."""
    prospects = [*found, *[None] * (len(analysis.options) - len(found))]
    judged = (
        judged_option(position, *both) for both in zip(analysis.options, prospects, strict=True)
    )
    options = tuple(sorted(judged, key=lambda it: ORDER.index(it.outlook)))
    ways, unknown, fails = (sum(it.outlook == kind for it in options) for kind in ORDER)
    outlook: Outlook = "winnable" if ways else "unknown" if unknown else "unwinnable"
    return Analysis(outlook, options, (), position, _step_headline=_headline(ways, unknown, fails))


def _option_text(position: Position, option: Option, found: Prospect | None) -> str:
    move = making(position, option.move)
    match found:
        case None:
            return say("{move} is not yet judged.", move=move)
        case Prospect(Solved()):
            text = say("{move} reaches the goal.", move=move)
        case Prospect(GameLost(last_move)) if last_move.move == option.move:
            return last_move.text
        case Prospect(Fault() as fault):
            return paragraph(say("{move} fails this step.", move=move), fault_text(fault))
        case Prospect(route=Route(line=())):
            text = say("{move} may or may not lead to the goal: the search ran out.", move=move)
        case _:
            text = say_count(
                "{move} leads to the goal, with {count} more move.",
                "{move} leads to the goal, with {count} more moves.",
                len(found.route.line),
                move=move,
            )
    is_lost = option.outlook == "unwinnable"
    return paragraph(text, say("The game cannot be won after it.") if is_lost else None)


def _headline(ways: int, unknown: int, fails: int) -> str:
    if not ways + unknown:
        return say("This step's goal cannot be reached from here.")
    if not unknown + fails:
        return say("Every move here can still lead to this step's goal.")
    counts = (
        ways and say_count("{count} leads to the goal", "{count} lead to the goal", ways),
        fails and say_count("{count} fails the step", "{count} fail the step", fails),
        unknown and say_count("{count} is not known", "{count} are not known", unknown),
    )
    return say_count(
        "Of {count} move, {counts}.",
        "Of {count} moves, {counts}.",
        ways + unknown + fails,
        counts=all_of(count for count in counts if count),
    )
