"""Which of the built-in lessons a move, or a mistake, is a case of."""

from collections.abc import Sequence
from typing import Literal

from ..engine.cards import KING, Card, builds_on, run_length
from ..engine.legality import home_ranks, needed_cards
from ..engine.moves import CELLS, COLUMNS, HOME, Move
from ..engine.position import Position, Turn
from .lines import destination, way_back
from .losses.blame import Cause
from .reasons import facts
from .reasons.future import HORIZON
from .reasons.reading import Reasons
from .reasons.source import AT_ONCE
from .slips import SlipKind

# Each is the name of the lesson that teaches it.
Idea = Literal[
    "low-cards",
    "cell-loans",
    "win-a-column",
    "holding-back",
    "reversible-moves",
    "level-foundations",
    "kings",
    "twins",
    "long-runs",
]

IDEA_ON: dict[Cause, Idea] = {
    "last-cell": "cell-loans",
    "last-column": "win-a-column",
    "trapped-card": "cell-loans",
    "used-place": "twins",
    "buried-card": "low-cards",
    "early-home": "holding-back",
}

IDEA_ON_SLIP: dict[SlipKind, Idea] = {
    "blocked": "low-cards",
    "dig": "low-cards",
    "column": "win-a-column",
    "filled": "win-a-column",
    "place": "twins",
    "split": "long-runs",
    "room": "long-runs",
}

LOW_RANK = 3


def idea_in(position: Position, line: Sequence[Turn], reasons: Reasons) -> Idea | None:
    """The idea that a line's first move shows, the rarest first. `reasons` are that move's."""
    if line[0].position.is_won:
        return None
    if _moves_in_stages(position, line):
        return "long-runs"
    ideas = (_idea_of_move(position, line[0]), *map(_idea_of, reasons))
    return next(filter(None, ideas), "twins" if _has_rival(position, line[0].move) else None)


def _moves_in_stages(position: Position, line: Sequence[Turn]) -> bool:
    """A part of a run steps aside, the rest moves, and the part goes back on it."""
    if len(line) < 3:
        return False
    part, rest, again = (turn.move for turn in line[:3])
    return (
        part.source == rest.source
        and position.pile(part.source)[-len(rest.cards + part.cards) :] == rest.cards + part.cards
        and again.cards == part.cards
        and destination(line[1].position, again) == rest.cards[-1]
        and len(rest.cards + part.cards) > position.max_run()
    )


def _idea_of_move(position: Position, turn: Turn) -> Idea | None:
    move, card = turn.move, turn.move.cards[0]
    under = position.pile(move.source)[: -len(move.cards)] if move.source in COLUMNS else ()
    if move.target == HOME:
        lowest, *others = sorted(home_ranks(position))
        return "level-foundations" if card.rank == lowest + 1 < others[0] else None
    if card.rank == KING and any(it.rank <= LOW_RANK for it in under):
        return "kings"
    if move.target in CELLS or not (column := position.pile(move.target)):
        return None
    base = column[-1]
    if base in needed_cards(position):
        return "holding-back"
    if under and builds_on(card, under[-1]) and way_back(position, turn.position):
        return "reversible-moves"
    return None


def _has_rival(position: Position, move: Move) -> bool:
    """The card's twin ends another column, in no run, and could have taken the same place."""
    base = destination(position, move)
    if not isinstance(base, Card) or move.source not in COLUMNS or len(move.cards) > 1:
        return False
    ends = (it[-1] for it in position.columns if len(it) > 1 and run_length(it) == 1)
    return sum(builds_on(card, base) for card in ends) == 2


def _idea_of(reason: facts.Reason) -> Idea | None:
    match reason:
        case facts.UncoversHome(card) if card.rank <= 2:
            return "low-cards"
        case facts.Reaches(card, _, facts.Event(wait, _, "home")) if card.rank <= 2:
            return "low-cards" if wait <= AT_ONCE else None
        case facts.EmptiesColumn():
            return "win-a-column"
        case facts.WayOut(event) if event.wait <= HORIZON:
            return "cell-loans"
    return None
