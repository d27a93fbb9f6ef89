"""The long things that a view fetches when it needs them."""

from typing import TypedDict

from ...base.errors import GameStateError
from ...engine.cards import labels
from ...engine.display.packing import describe_piles, describe_transfer
from ...engine.display.related import related_cards
from ...engine.rules import AUTOPLAYS, SUPERMOVES
from ...engine.supermove import single_moves
from ...language.sentences import say, say_count
from ...play.play import Play
from ...play.session import Session
from ..contract import command


class Related(TypedDict):
    cards: list[str]
    text: str


class SingleMoves(TypedDict):
    piles: dict[str, str]
    transfers: str
    text: str


class RulesShown(TypedDict):
    autoplay: str
    lines: list[str]


@command(fresh=False)
def related(play: Play, *, place: str) -> Related:
    """Find a card: `place` is a card, or a foundation such as "hs"."""
    cards, text = related_cards(play.require("playing").position, place)
    return {"cards": list(map(str, cards)), "text": text}


@command(fresh=True)
def supermove(play: Play) -> SingleMoves:
    history = play.round.history
    if not history.last_turn:
        raise GameStateError(say("There is no move to replay yet."))
    before, move = history.stepped(-1).position, history.last_turn.move
    steps = single_moves(before, move)
    return {
        "piles": describe_piles(before),
        "transfers": " ".join(describe_transfer("move", step) for step in steps),
        "text": say_count(
            "{cards}, one card at a time: {count} move.",
            "{cards}, one card at a time: {count} moves.",
            len(steps),
            cards=labels(move.cards),
        ),
    }


@command(fresh=False)
def rules(play: Play, session: Session) -> RulesShown:
    rules = play.round.start.rules
    return {
        "autoplay": session.round.start.rules.autoplay,  # for Paste, so never a lesson's
        "lines": [
            say("Build each foundation by suit, from ace to king. Fill all four to win."),
            say(
                "Columns build down in alternating colours. An empty column takes any card or run."
            ),
            say_count(
                "This game has {count} free cell. A cell holds one card.",
                "This game has {count} free cells. A cell holds one card.",
                rules.cells,
            ),
            say("How many cards move at once? {answer}", answer=SUPERMOVES[rules.supermove]),
            AUTOPLAYS[rules.autoplay],
            say("Cards can come back from the foundations.")
            if rules.take_back
            else say("Cards cannot come back from the foundations."),
        ],
    }
