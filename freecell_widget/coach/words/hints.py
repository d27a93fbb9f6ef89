"""Hints, guesses and verdicts on a position."""

from collections.abc import Sequence

from ...engine.cards import Card, label
from ...engine.moves import CELLS
from ...engine.position import Position, Turn
from ...language.sentences import paragraph, say
from ...solver.efforts import Outlook
from ..ideas import idea_in
from ..lines import takes_last_cell
from ..reasons.reading import reasons_to_play
from .ideas import idea_text
from .moves import instruction
from .reasons import reasons_text

WON = say("The game is won: every card is home.")
LOST = say("This game cannot be won from here.")
UNKNOWN = say("It is not known whether this game can be won: the search stopped before an answer.")
SEARCHING = say("It is not yet known whether this game can be won.")
GO_BACK = say("Only an earlier position, or another deal, can help.")


def lost_text(obstacle: str) -> str:
    return paragraph(LOST, obstacle)


def hint_text(position: Position, win: Sequence[Turn], aimed_at: Sequence[Card] = ()) -> str:
    """The first move of a win, the reasons for it, and any idea that it shows."""
    reasons = reasons_to_play(position, win, aimed_at)
    idea = idea_in(position, win, reasons)
    return paragraph(
        instruction(position, win[0].move), reasons_text(reasons), idea and idea_text(idea)
    )


def guess_text(position: Position, turn: Turn, outlook: Outlook) -> str:
    card, warning = turn.move.cards[0], ""
    if takes_last_cell(position, turn):
        warning = say(
            "That takes the last cell, and there is no plan to get {card} out again.",
            card=label(card),
        )
    elif card in turn.position.cells and turn.move.target in CELLS:
        warning = say("There is no plan to get {card} out again.", card=label(card))
    offer = say("You can play on anyway.") if outlook == "unwinnable" else say("Here is a guess.")
    return paragraph(offer, instruction(position, turn.move), warning)
