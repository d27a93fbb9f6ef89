"""Why moves were slow: what they did, the rule to take from it, and what was quicker."""

from ...engine.cards import Card, label
from ...engine.naming import locate
from ...engine.position import Position
from ...language.sentences import paragraph, say
from ..slips import Slip, SlipKind
from .moves import cards_named, later, moves_counted


def slip_text(slip: Slip) -> str:
    """It does not give the quicker way away."""
    return paragraph(_fault(slip), slip_rule(slip.kind))


def slip_rule(kind: SlipKind) -> str:
    """One that the player can use again."""
    return {
        "blocked": say("A card that you build over a lower one usually costs a second move."),
        "parked": say("A parked card often costs two moves, one in and one out."),
        "by-hand": say("Send a card home by hand only if that opens the way for another."),
        "split": say("Make room first, and then move a run in one piece."),
        "unparked": say("Bring a card out of its cell only when you need the card or the cell."),
        "needless": say("Before you move a card, ask what the move gains."),
        "place": say("Before you build on a card, see whether another card needs it more."),
        "filled": say("Before you fill an empty column, see what else needs it."),
        "roundabout": say("Before you move a card, know where it will go next."),
        "room": say("Move a long run while you have the room for it."),
        "covered": say("Before you build on a card, see whether that card should move first."),
        "early": say("When you see two good moves, ask which one should go first."),
        "column": say("An empty column saves moves, so win one early."),
        "dig": say("Dig first for the cards that the foundations need next."),
    }[kind]


def instead_text(slip: Slip, start: Position) -> str:
    """What the quicker line from `start` goes on to do. Empty if its first move says it all."""
    if (event := slip.instead) is None:
        return ""
    places = {
        "card": label(slip.card),
        "cards": cards_named(event.cards),
        "when": later(event.wait),
    }
    moves = moves_counted(event.wait + 1)
    if slip.kind == "column":
        column = locate(start, slip.card)[0]
        return say("It empties column {column} in {moves}.", column=column, moves=moves)
    if slip.kind == "dig":
        return say("It has {card} home in {moves}.", moves=moves, **places)
    if slip.is_automatic:
        return say("It leaves {card} alone until it goes home by itself.", **places)
    if not event.wait:
        return ""
    if slip.card in event.cards[1:]:
        return say(
            "It moves {card} along with {head} {when}.", head=label(event.cards[0]), **places
        )
    match event.to:
        case Card() as base:
            return say("It moves {cards} onto {base} {when}.", base=label(base), **places)
        case "home":
            return say("It has {cards} home {when}.", **places)
        case "cell":
            return say("It parks {cards} {when}.", **places)
        case _:
            return say("It moves {cards} to an empty column {when}.", **places)


def _fault(slip: Slip) -> str:
    places = {"card": label(slip.card), "other": slip.other and label(slip.other)}
    match slip.kind:
        case "blocked":
            return say("{card} has to move again, because you put it over {other}.", **places)
        case "parked":
            return say("There was no need to park {card}.", **places)
        case "by-hand":
            return say("There was no need to send {card} home by hand.", **places)
        case "split":
            return say("There was no need to take {card} off its run.", **places)
        case "unparked":
            return say("{card} could have stayed in its cell.", **places)
        case "needless":
            return say("There was no need to spend a move on {card}.", **places)
        case "place":
            return say("{card} took the place on {other}, which its twin could use.", **places)
        case "filled":
            return say("{card} took an empty column that had a better use.", **places)
        case "roundabout":
            return say("{card} went the long way round: one move was enough for it.", **places)
        case "room":
            return say("Moving {card} left too little room for the run from {other}.", **places)
        case "covered":
            return say("{card} covered {other}, which had somewhere to go first.", **places)
        case "early":
            return say("{card} went to a good place, but too soon.", **places)
        case "column":
            return say("A column could have been emptied sooner.")
        case "dig":
            return say("{card} could have been dug out sooner.", **places)
