"""The long things that a view fetches when it needs them."""

import textwrap

from ..engine.cards import labels
from ..engine.moves import pile_label
from ..engine.rules import AUTOPLAYS, SUPERMOVES, Rules
from ..engine.supermove import single_moves
from ..engine.words import counted
from ..game.results import Result, tally
from ..game.round import Round
from ..solver.levels import LEVELS
from .snapshot import Json, describe_piles, describe_transfer

MOVES_EACH_SIDE = 150
RECENT_RESULTS = 8


def move_list(game: Round) -> Json:
    first = max(game.played - MOVES_EACH_SIDE, 0)
    moves = [turn.move for turn in game.turns[first : game.played + MOVES_EACH_SIDE]]
    return {
        "first": first + 1,
        "played": game.played,
        "total": len(game.turns),
        "moves": [
            [str(move), f"{labels(move.cards)} to {pile_label(move.target)}"] for move in moves
        ],
    }


def as_text(game: Round, form: str) -> str:
    """The "position", the "game" as a solution, or the game as "python"."""
    if form == "position":
        return str(game.position)
    rows = textwrap.wrap(" ".join(str(turn.move) for turn in game.line), 72)
    if form == "game":
        return "\n".join([f"#{game.deal}", *rows] if game.deal else rows) + "\n"
    rules = game.start.rules
    names = ["FreeCell", *["Position"] * (not game.deal), *["Rules"] * (rules != Rules())]
    start = repr(game.start)
    if game.deal:
        start = str(game.deal) if rules == Rules() else f"{game.deal}, rules={rules!r}"
    play = ['game.play("""', *rows, '""")'] if rows else []
    lines = [f"from freecell_widget import {', '.join(names)}", "", f"game = FreeCell({start})"]
    return "\n".join([*lines, *play, "game", ""])


def supermove_steps(game: Round) -> Json:
    before, move = game.position_after(game.played - 1), game.turns[game.played - 1].move
    steps = single_moves(before, move)
    return {
        "piles": describe_piles(before),
        "transfers": " ".join(describe_transfer("move", step) for step in steps),
        "text": f"{labels(move.cards)}, one card at a time: {counted(len(steps), 'move')}.",
    }


def rules_in_force(rules: Rules) -> Json:
    return {
        "autoplay": rules.autoplay,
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


def standings(results: tuple[Result, ...]) -> Json:
    total = tally(results)
    return {
        "played": total.played,
        "won": total.won,
        "streak": total.streak,
        "bestStreak": total.best_streak,
        "fastest": {
            level: _brief(total.fastest[level]) if level in total.fastest else None
            for level in LEVELS
        },
        "recent": [_brief(result) for result in reversed(results[-RECENT_RESULTS:])],
    }


def _brief(result: Result) -> Json:
    return {
        "deal": result.deal,
        "outcome": result.outcome,
        "elapsed": result.elapsed,
        "helped": result.won and (result.hints > 0 or result.undos > 0),
    }
