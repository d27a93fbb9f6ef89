"""The verdicts of an analysis."""

from ...engine.moves import Move
from ...engine.position import Position
from ...language.sentences import all_of, paragraph, say, say_count
from ...solver.efforts import Outlook
from ..reasons.reading import Reasons
from .moves import making, moves_counted
from .reasons import reasons_text

NO_PROOF = say("Each length is that of the best win found, which is no proof that none is shorter.")


def wins_text(position: Position, move: Move) -> str:
    return say("{move} wins the game.", move=making(position, move))


def keeps_text(position: Position, move: Move, reasons: Reasons) -> str:
    verdict = say("{move} keeps the win.", move=making(position, move))
    return paragraph(verdict, reasons_text(reasons))


def length_text(moves: int) -> str:
    return say("The best win found with it takes {moves}.", moves=moves_counted(moves))


def unknown_text(position: Position, move: Move, is_final: bool) -> str:
    if is_final:
        return say("{move} may win or lose: the search ran out.", move=making(position, move))
    return say("{move} is not yet judged.", move=making(position, move))


def loses_text(position: Position, move: Move, before: Outlook) -> str:
    """`before` is the outlook before the move."""
    named = making(position, move)
    match before:
        case "winnable":
            return say("{move} loses the game.", move=named)
        case "unwinnable":
            return say("{move} cannot save the game.", move=named)
        case "unknown":
            return say("{move} leaves no way to win.", move=named)


def tally_text(wins: int, unknown: int, lost: int) -> str:
    """How many moves have each outlook, in a game that is neither won nor proven lost."""
    if not unknown + lost:
        return say("This game can be won, and every move keeps the win.")
    counts = (
        wins and say_count("{count} keeps the win", "{count} keep the win", wins),
        lost and say_count("{count} loses", "{count} lose", lost),
        unknown and say_count("{count} is not known", "{count} are not known", unknown),
    )
    return paragraph(
        say("This game can be won.")
        if wins
        else say("It is not known whether this game can be won."),
        say_count(
            "Of {count} move, {counts}.",
            "Of {count} moves, {counts}.",
            wins + unknown + lost,
            counts=all_of(count for count in counts if count),
        ),
    )
