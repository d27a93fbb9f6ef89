"""A review's remarks on a whole game: how it stands, how it compares with par, and habits."""

from collections.abc import Sequence

from ...engine.cards import label
from ...language.sentences import paragraph, say, say_count
from ..reviews.habits import full_moves, habits_in, stays_in
from ..reviews.par import Par
from ..reviews.reviewed import Reviewed
from ..turning_point import TurningPoint
from .moves import moves_counted

NOT_YET_KNOWN = say("The outlook is not yet known.")
STILL_LOOKING = say("The search for shorter wins is not over, so the figures may change.")

# Within this many moves, nobody is expected to empty a column.
EARLY = 10


def result_text(reviewed: Reviewed, point: TurningPoint) -> str:
    moves, (winnable, lost) = len(reviewed.turns), point
    if reviewed.positions[0].is_won:
        return say("Every card is home.")
    if lost == 0:
        return say("This game could not be won from the start, so no move is to blame.")
    if not moves:
        return paragraph(
            say("You are at the start of the game."),
            say("It is not known whether this game can be won.")
            if winnable is None
            else say("This game can be won."),
        )
    given = _given_text(len(reviewed.given), moves)
    if reviewed.positions[-1].is_won:
        return paragraph(say("You won in {moves}.", moves=moves_counted(moves)), given)
    so_far = say("You have played {moves}.", moves=moves_counted(moves))
    return paragraph(so_far, given, _outlook_text(point, moves))


def par_text(par: Par, moves: int, *, is_own: bool) -> str:
    """How a win in so many moves compares. Only the player's own win beats par."""
    fewest = len(par.moves)
    if par.is_shortest and moves == fewest:
        return say("That is the shortest win.")
    if par.is_shortest:
        return say("The shortest win takes {moves}.", moves=moves_counted(fewest))
    if moves == fewest:
        return say("That is par: the coach's own win is just as long.")
    if moves > fewest or not is_own:
        return say("Par is {par}, the length of the coach's own win.", par=fewest)
    return say(
        "Par is {par}, so you beat the coach by {moves}.",
        par=fewest,
        moves=moves_counted(fewest - moves),
    )


def best_text(totals: Sequence[int | None], par: Par | None) -> str:
    """A win from later in the game is one more try, so it may be shorter than par."""
    best, moves = totals[0], len(totals) - 1
    if best is None or best >= min(moves, len(par.moves) if par else moves):
        return ""
    return say("This review found an even shorter win, in {moves}.", moves=moves_counted(best))


def blocked_text(obstacle: str) -> str:
    return paragraph(say("Here is what blocks the game now."), obstacle)


def trivia_text(reviewed: Reviewed, move_count: int | None) -> str:
    """`move_count` is the game's own count, in which undos and redos are moves too."""
    count = ""
    if move_count and move_count > len(reviewed.turns):
        count = say(
            "The game counts {moves}, because undos count too.", moves=moves_counted(move_count)
        )
    # A move that was undone may have filled the cells, so only a whole record earns the praise.
    habits = (
        _full_text(reviewed, may_praise=not count),
        _waits_text(reviewed),
        _column_text(reviewed),
    )
    return paragraph(count, *(habits if reviewed.own else ()))


def _given_text(given: int, moves: int) -> str:
    if not given:
        return ""
    if given == moves:
        return say("Every move was given to you, by a hint or a solution.")
    return say_count(
        "{count} of them was given to you, by a hint or a solution.",
        "{count} of them were given to you, by a hint or a solution.",
        given,
    )


def _outlook_text(point: TurningPoint, moves: int) -> str:
    winnable, lost = point
    if winnable == moves:
        return say("You can still win.")
    if lost is None:
        unknown = say("It is not known whether you can still win, because the search ran out.")
        if winnable:
            return paragraph(unknown, say("You could after move {number}.", number=winnable))
        return paragraph(unknown, "" if winnable is None else say("You could at the start."))
    if winnable is None:
        return say("The game is lost, and it is not known whether it could be won from the start.")
    if lost == winnable + 1:
        return say("The game was lost on move {number}.", number=lost)
    return say(
        "One of moves {first} to {last} lost the game. "
        "Which one is not known, because the search ran out.",
        first=winnable + 1,
        last=lost,
    )


def _full_text(reviewed: Reviewed, may_praise: bool) -> str:
    if not reviewed.positions[0].cells:
        return ""
    if not (full := full_moves(reviewed)):
        return say("Your own moves always left a cell free.") if may_praise else ""
    return say_count(
        "{count} of your own moves left every cell full.",
        "{count} of your own moves left every cell full.",
        full,
    )


def _waits_text(reviewed: Reviewed) -> str:
    if not (stays := stays_in(reviewed)):
        return ""
    longest, card = max(stays)
    if len(stays) == 1:
        return say(
            "{card} stayed in a cell for {moves}.", card=label(card), moves=moves_counted(longest)
        )
    return say(
        "A card stayed in its cell for {mean} on average. {card} stayed for {longest}.",
        mean=moves_counted(round(habits_in(reviewed).cell_wait or 0)),
        card=label(card),
        longest=moves_counted(longest),
    )


def _column_text(reviewed: Reviewed) -> str:
    if first := habits_in(reviewed).first_column:
        return say("You first emptied a column on move {number}.", number=first)
    is_never = all(all(position.columns) for position in reviewed.positions)
    return say("You emptied no column.") if is_never and len(reviewed.own) >= EARLY else ""
