"""The long things that a view fetches when it needs them."""

import textwrap

from ...engine.cards import labels
from ...engine.errors import GameStateError
from ...engine.moves import notation_of, pile_label
from ...engine.related import related_cards
from ...engine.rules import AUTOPLAYS, SUPERMOVES, Rules
from ...engine.supermove import single_moves
from ...engine.words import check_choice, counted
from ...game.round import Round
from ..screen import Screen
from ..snapshot import Json, describe_piles, describe_transfer
from .registry import Request, command

MOVES_EACH_SIDE = 150


@command(fresh=False)
def moves(screen: Screen, request: Request) -> Json:
    current = screen.play.round.history
    first = max(current.played - MOVES_EACH_SIDE, 0)
    moves = [turn.move for turn in current.turns[first : current.played + MOVES_EACH_SIDE]]
    return {
        "first": first + 1,
        "played": current.played,
        "total": current.length,
        "moves": [
            [str(move), f"{labels(move.cards)} to {pile_label(move.target)}"] for move in moves
        ],
    }


@command(fresh=False)
def copy(screen: Screen, request: Request) -> Json:
    form = request.get("form", str)
    check_choice("form", form, ("position", "game", "python"))
    return {"text": _as_text(screen.play.round, form)}


def _as_text(current: Round, form: str) -> str:
    """The "position", the "game" as a solution, or the game as "python"."""
    if form == "position":
        return str(current.position)
    rows = textwrap.wrap(notation_of(turn.move for turn in current.history.line), 72)
    if form == "game":
        return "\n".join([f"#{current.deal}", *rows] if current.deal else rows) + "\n"
    rules = current.start.rules
    names = ["FreeCell", *["Position"] * (not current.deal), *["Rules"] * (rules != Rules())]
    start = repr(current.start)
    if current.deal:
        start = str(current.deal) if rules == Rules() else f"{current.deal}, rules={rules!r}"
    play = ['game.play("""', *rows, '""")'] if rows else []
    lines = [f"from freecell_widget import {', '.join(names)}", "", f"game = FreeCell({start})"]
    return "\n".join([*lines, *play, "game", ""])


@command(fresh=False)
def related(screen: Screen, request: Request) -> Json:
    """Find a card: `place` is a card, or a foundation such as "hs"."""
    cards, text = related_cards(screen.play.require("playing").position, request.get("place", str))
    return {"cards": list(map(str, cards)), "text": text}


@command(fresh=True)
def supermove(screen: Screen, request: Request) -> Json:
    history = screen.play.round.history
    if not history.last_turn:
        raise GameStateError("There is no move to replay yet.")
    before, move = history.stepped(-1).position, history.last_turn.move
    steps = single_moves(before, move)
    return {
        "piles": describe_piles(before),
        "transfers": " ".join(describe_transfer("move", step) for step in steps),
        "text": f"{labels(move.cards)}, one card at a time: {counted(len(steps), 'move')}.",
    }


@command(fresh=False)
def rules(screen: Screen, request: Request) -> Json:
    rules = screen.play.round.start.rules
    return {
        "autoplay": screen.session.round.start.rules.autoplay,  # for Paste, so never a lesson's
        "autoplays": AUTOPLAYS,
        "lines": [
            "Build each foundation by suit, from ace to king. Fill all four to win.",
            "Columns build down in alternating colours. An empty column takes any card or run.",
            f"This game has {counted(rules.cells, 'free cell')}. A cell holds one card.",
            f"How many cards move at once: {SUPERMOVES[rules.supermove].lower()}",
            AUTOPLAYS[rules.autoplay],
            f"Cards {'can' if rules.take_back else 'cannot'} come back from the foundations.",
        ],
    }
