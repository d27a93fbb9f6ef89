"""A nudge in a round: it stays while the player works on its aim, and says more if asked again."""

from typing import NamedTuple

from ..coach.coach import Coach
from ..coach.nudges import LONGEST_PURSUIT, Nudge, Pursuit, followed_up, nudge_for, progress
from ..engine.position import Position
from ..solver.slices import Search
from .history import History


class GivenNudge(NamedTuple):
    nudge: Nudge
    position: Position  # where it was given
    began: int  # how many moves had been played when its aim was first given
    is_repeat: bool = False  # the nudge before it had the same aim
    is_given_up: bool = False


def shown_nudge(given: GivenNudge | None, history: History) -> Nudge | None:
    if given is None or given.is_given_up:
        return None
    nudge, is_here = given.nudge, history.position == given.position
    if nudge.pursuit is None:
        return nudge if is_here and history.played == given.began else None
    if (since := _since(given.began, nudge.pursuit, history)) is None:
        return None
    is_unanswered = is_here and progress(nudge.pursuit, since) == "open"
    return nudge if is_unanswered else followed_up(nudge.pursuit, since)


def after_asking(
    coach: Coach, last: GivenNudge | None, history: History, found: Nudge
) -> Search[GivenNudge]:
    """`found` is what a player would be told who had had no nudge before."""
    position, played, new = history.position, history.played, found.pursuit
    if not (last and (old := last.nudge.pursuit) and new and found.move):
        is_repeat = last is not None and (last.nudge, last.position) == (found, position)
        return GivenNudge(found, position, played, is_repeat)
    since = _since(last.began, old, history)
    is_open = since is not None and progress(old, since) == "open"
    is_same = old.aim.subject == new.aim.subject
    if _has_circled(last.began, history):
        # The plan's own moves lead to the win, so a player who follows this gets out.
        nudge = nudge_for(new, position, found.move, "move")
        return GivenNudge(nudge, position, played, is_same and is_open)
    if is_open and (is_same or not last.is_given_up):
        move = found.move if is_same else (yield from coach.move_towards(old, position))
        if move:
            return GivenNudge(nudge_for(old, position, move, "card"), position, last.began, True)
    # After an undo, an aim is known by its card. "Get a cell back" could be another one.
    is_repeat = is_same and played < last.began and old.aim.subject[1] is not None
    return GivenNudge(found, position, played, is_repeat)


def _since(began: int, pursuit: Pursuit, history: History) -> list[Position] | None:
    """The positions since an aim was set. None if that was long ago, or on another line."""
    if not 0 <= history.played - began <= LONGEST_PURSUIT:
        return None
    positions = []
    while history.played > began:
        positions.append(history.position)
        history = history.stepped(-1)
    return positions[::-1] if history.position == pursuit.start else None


def _has_circled(began: int, history: History) -> bool:
    """Whether the moves since a nudge have led back to a position from before it."""
    earlier = [history.start, *(turn.position for turn in history.line[:began])]
    return history.played > began and history.position.key in (it.key for it in earlier)
