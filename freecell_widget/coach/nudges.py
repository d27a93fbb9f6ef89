"""Nudges: what to aim for, how much more to give away, and how a player is getting on with one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine.position import Position
from ..solver.efforts import Outlook
from .aims import Aim, Mark, aim_marks, column_of, is_reached
from .knowledge.memory import Finding
from .words.aims import aim_sentence, reached_text
from .words.nudges import Detail, nudge_text

# A player who has made this many more moves than the plan takes has given the aim up.
SPARE_MOVES = 6


class Errand(NamedTuple):
    """An aim as a nudge set it: the plan takes `moves` to get from `start` to `end`."""

    aim: Aim
    start: Position
    end: Position
    moves: int


class Nudge(NamedTuple):
    """What to aim for, and the cards or piles concerned."""

    text: str
    marks: tuple[Mark, ...]
    outlook: Outlook
    errand: Errand | None = None  # without one, it holds only until the next move


Progress = Literal["open", "reached", "over"]


def errand_along(plan: Finding) -> Errand:
    moves = len(plan.line) - plan.aims[0].turns_after
    return Errand(plan.aims[0], plan.position, plan.line[moves - 1].position, moves)


def nudge_along(plan: Finding, detail: Detail = "aim") -> Nudge:
    errand, move = errand_along(plan), plan.line[0].move
    marks = aim_marks(errand.aim, errand.start, errand.end)
    if detail != "aim":
        marks = tuple(dict.fromkeys((move.cards[0], *marks)))
    text = nudge_text(errand.aim, errand.start, errand.moves, move, detail)
    return Nudge(text, marks, "winnable", errand)


def progress(errand: Errand, since: Sequence[Position]) -> Progress:
    """`since` has the position after each move that followed the nudge.

    An aim is "reached" only by the move that reaches it, and after that it is "over".
    """
    aim, start, end, moves = errand
    for number, position in enumerate(since, 1):
        if is_reached(aim, start, end, position):
            return "reached" if number == len(since) else "over"
        has_left = column_of(aim, position) != column_of(aim, start)
        if has_left or number >= moves + SPARE_MOVES:
            return "over"
    return "open"


def followed_up(nudge: Nudge, since: Sequence[Position]) -> Nudge | None:
    """What a nudge has to say after some moves, if anything."""
    if not since:
        return nudge
    if not (errand := nudge.errand) or (state := progress(errand, since)) == "over":
        return None
    if state == "reached":
        return Nudge(reached_text(errand.aim, errand.start), (), "unknown")
    marks = aim_marks(errand.aim, since[-1], errand.end)
    return Nudge(aim_sentence(errand.aim, errand.start), marks, "unknown", errand)
