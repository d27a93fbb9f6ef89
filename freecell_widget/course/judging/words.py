"""Verdicts and shortfalls, as a learner reads them."""

from collections.abc import Iterable

from ...coach.slips import Slip
from ...coach.words.moves import move_named
from ...coach.words.reasons import reasons_text
from ...coach.words.slips import slip_text
from ...engine.cards import label, labels
from ...language.sentences import paragraph, say, say_as, say_count
from ..goals import shortfalls as lacks
from ..goals.base import Shortfall
from ..goals.measured import AtHome, EmptyColumn, InCell, NoMove, Onto
from ..step import error_named
from . import verdicts as facts


def verdict_text(verdict: facts.Verdict) -> str:
    """All that the learner reads about it."""
    match verdict:
        case facts.Fault():
            return paragraph(fault_text(verdict), retry_text())
        case facts.Solved():
            return _solved(verdict)
        case facts.Thinking():
            return say("Thinking about that move…")
        case facts.Shuffled():
            return say(
                "You could still play your way back to the start, so nothing is decided yet."
            )
        case facts.GoodStart(moves):
            return say_count(
                "That is a good start. You could still play it back, so one more move is needed.",
                "That is a good start. You could still play it back, so go on: {count} more moves "
                "will do it.",
                moves,
            )
        case facts.Undecided():
            return say(
                "The search could not settle whether that is a way out. Play on, or try another "
                "move."
            )
    return ""


def retry_text() -> str:
    return say("Undo, or try again.")


def fault_text(fault: facts.Fault) -> str:
    match fault:
        case facts.Trapped(text):
            return text
        case facts.GameLost(last_move):
            return last_move.text
        case facts.OutOfMoves(allowed, missing):
            used_up = say_count(
                "This step allows {count} move, and that did not reach the goal.",
                "This step allows {count} moves, and they did not reach the goal.",
                allowed,
            )
            return paragraph(used_up, _all_missing(missing))
        case facts.NotAnAnswer():
            return say("That is not the answer that this step asks for.")
        case facts.OutOfReach(left, missing):
            return paragraph(_out_of_reach(left), _all_missing(missing))
        case facts.TooSlow(slip=Slip() as slip):
            return paragraph(_too_slow(fault), slip_text(slip))
        case facts.TooSlow():
            return paragraph(_too_slow(fault), _all_missing(fault.missing))
        case facts.WonInstead():
            return say("Every card is home, but this step asked for something else.")
        case facts.NoMoveLeft():
            return say("No move is left.")
        case facts.GoalRaised(error):
            return say(
                "This step's goal could not be checked. It raised {error}", error=error_named(error)
            )
    raise TypeError(fault)


def shortfall_text(shortfall: Shortfall) -> str:
    match shortfall:
        case lacks.CardsLeft(count):
            return say_count(
                "You have {count} card left to send home.",
                "You have {count} cards left to send home.",
                count,
            )
        case lacks.LiesUnder(card, by):
            return say("{card} is under {cards}.", card=label(card), cards=labels(by))
        case lacks.MustFollow(card, first):
            return say(
                "{card} has to follow {first}, which is under {cards}.",
                card=label(card),
                first=label(first.card),
                cards=labels(first.by),
            )
        case AtHome(card):
            return say("{card} is not home.", card=label(card))
        case Onto(card, base):
            if base is None:
                return say("{card} is not the first card of a column.", card=label(card))
            return say("{card} is not on {base}.", card=label(card), base=label(base))
        case InCell(card):
            return say("{card} is not in a cell.", card=label(card))
        case lacks.TooFewCells(0, needed):
            return say("You have no empty cell, and need {needed}.", needed=needed)
        case lacks.TooFewCells(empty, needed):
            return say_count(
                "You have {count} empty cell, and need {needed}.",
                "You have {count} empty cells, and need {needed}.",
                empty,
                needed=needed,
            )
        case EmptyColumn():
            return say("No column is empty.")
        case NoMove():
            return say("A move is still left.")
        case lacks.WinCameFirst():
            return say("The game is won.")
    raise TypeError(shortfall)


def _all_missing(missing: Iterable[Shortfall]) -> str:
    return paragraph(*map(shortfall_text, missing))


def _out_of_reach(left: int | None) -> str:
    if left is None:
        return say("The goal can no longer be reached.")
    return say_count(
        "The goal can no longer be reached with {count} move left.",
        "The goal can no longer be reached with {count} moves left.",
        left,
    )


def _too_slow(fault: facts.TooSlow) -> str:
    if fault.is_exact:
        return say(
            "That leaves the goal {needed} moves away, and you have only {left} left.",
            needed=fault.needed,
            left=fault.left,
        )
    return say(
        "That leaves the goal at least {needed} moves away, and you have only {left} left.",
        needed=fault.needed,
        left=fault.left,
    )


def _solved(solved: facts.Solved) -> str:
    praise: str = say("Well done.")
    if solved.obstacle is not None:
        praise = paragraph(
            say("You reached the goal, but the game is now lost."),
            solved.obstacle,
            say("Try again, for another answer keeps the win."),
        )
    if solved.own_move is None:
        return paragraph(praise, solved.comment, solved.explanation, _key_move(solved.key_move))
    # The learner's own move comes first, and what is about other moves is set apart from it.
    own = paragraph(praise, solved.own_move.text)
    rest = paragraph(_other_way(solved.other_way) if solved.other_way else None, solved.explanation)
    if not rest:
        return own
    return say_as("one paragraph after another", "{first}\n{second}", first=own, second=rest)


def _key_move(key: facts.KeyMove | None) -> str:
    if key is None:
        return ""
    named = say("Your key move was {move}.", move=move_named(key.before, key.move))
    return paragraph(named, reasons_text(key.reasons))


def _other_way(way: facts.OtherWay) -> str:
    move = move_named(way.start, way.line[0].move)
    if len(way.line) == 1:
        return say("Another way out, from the start, was to play {move}.", move=move)
    return say("Another way out, from the start, began with {move}.", move=move)
