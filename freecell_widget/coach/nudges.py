"""Nudges: what to aim for, and how a player is getting on with it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..engine.moves import Move
from ..engine.naming import locate
from ..engine.position import Position
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .aims import Aim, Marked, aim_marks, column_of, is_reached
from .knowledge.knowledge import Knowledge
from .knowledge.memory import Finding
from .stages import LONGEST_STAGE
from .words.aims import reached_text, reminder_text
from .words.nudges import Detail, nudge_text

# A player who has made this many more moves than the plan takes has given the aim up.
SPARE_MOVES = 6
LONGEST_PURSUIT = LONGEST_STAGE + SPARE_MOVES
# The search for another way to an aim keeps this many positions at each depth. It tries to win
# from a few that reach the aim, through so many positions each.
WIDTH, MOST_TRIES, BUDGET = 30, 12, 1000


class Pursuit(NamedTuple):
    """An aim as a nudge set it: the plan takes `moves` to get from `start` to `end`."""

    aim: Aim
    start: Position
    end: Position
    moves: int


class Nudge(NamedTuple):
    """What to aim for, and the cards or piles concerned."""

    text: str
    marks: tuple[Marked, ...]
    outlook: Outlook
    pursuit: Pursuit | None = None  # without one, it holds only until the next move
    move: Move | None = None  # the next towards the aim, which it keeps to itself at first


# An aim is "reached" only by the move that reaches it. After that, or once given up, it is "over".
PursuitState = Literal["open", "reached", "over"]


def nudge_along(plan: Finding) -> Nudge:
    moves = len(plan.line) - plan.aims[0].turns_after
    pursuit = Pursuit(plan.aims[0], plan.position, plan.line[moves - 1].position, moves)
    return nudge_for(pursuit, plan.position, plan.line[0].move, "aim")


def nudge_for(pursuit: Pursuit, position: Position, move: Move, detail: Detail) -> Nudge:
    marks = aim_marks(pursuit.aim, position, pursuit.end)
    if detail != "aim":
        marks = tuple(dict.fromkeys((move.cards[0], *marks)))
    text = nudge_text(pursuit.aim, position, pursuit.moves, move, detail)
    return Nudge(text, marks, "winnable", pursuit, move)


def progress(pursuit: Pursuit, since: Sequence[Position]) -> PursuitState:
    """`since` has the position after each move that was made since the aim was set."""
    aim, start, end, moves = pursuit
    for number, position in enumerate(since, 1):
        if is_reached(aim, start, end, position):
            return "reached" if number == len(since) else "over"
        if _has_left(pursuit, position) or number >= moves + SPARE_MOVES:
            return "over"
    return "open"


def followed_up(pursuit: Pursuit, since: Sequence[Position]) -> Nudge | None:
    """What a nudge has to say after some moves. It has not looked whether they kept the win."""
    aim, start, end, _ = pursuit
    match progress(pursuit, since):
        case "open":
            marks = aim_marks(aim, since[-1] if since else start, end)
            return Nudge(reminder_text(aim, start), marks, "unknown", pursuit)
        case "reached":
            return Nudge(reached_text(aim, start), (), "unknown", pursuit)
        case "over":
            return None


def move_towards(knowledge: Knowledge, pursuit: Pursuit, position: Position) -> Search[Move | None]:
    """For a player who has left the plan: the first move of a way to the aim that keeps the win."""
    aim, start, end, _ = pursuit
    seen, tries = {position.key}, MOST_TRIES
    layer: list[tuple[Move | None, Position]] = [(None, position)]
    for _ in range(LONGEST_STAGE):
        deeper: list[tuple[Move | None, Position]] = []
        for first, before in layer:
            yield None
            for move, after in before.successors():
                if after.key not in seen:
                    seen.add(after.key)
                    deeper.append((first or move, after))
        layer = []
        for first, after in sorted(deeper, key=lambda it: _distance(aim, it[1])):
            if not is_reached(aim, start, end, after):
                if len(layer) < WIDTH and not _has_left(pursuit, after):
                    layer.append((first, after))
            elif (yield from knowledge.outlook(after, BUDGET)) == "winnable":
                return first
            elif not (tries := tries - 1):
                return None
    return None


def _has_left(pursuit: Pursuit, position: Position) -> bool:
    """Whether the aim's card is no longer in the column that the aim names."""
    return column_of(pursuit.aim, position) != column_of(pursuit.aim, pursuit.start)


def _distance(aim: Aim, position: Position) -> tuple[int, int]:
    cover = locate(position, aim.card)[1] if aim.card else 0
    return cover, -position.cells.count(None) - position.columns.count(())
