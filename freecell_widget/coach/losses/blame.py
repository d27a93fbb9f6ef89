"""What a losing move gave up."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from ...engine.cards import Card
from ...engine.legality import home_ranks, needed_cards
from ...engine.moves import COLUMNS, HOME
from ...engine.position import Position, Turn
from ...engine.rules import goes_home_by_itself
from ..lines import Line, positions_of, takes_last_cell, takes_last_column
from .explain import Loss
from .facts import Obstacle, cards_in

Cause = Literal[
    "last-cell", "last-column", "trapped-card", "used-place", "buried-card", "early-home", "other"
]
CAUSES: tuple[Cause, ...] = get_args(Cause)


class Blame(NamedTuple):
    """`card` is the one that is trapped in a cell, used as a place, buried or sent home."""

    cause: Cause
    card: Card | None = None
    rival: Card | None = None  # the card that a win puts on it
    is_by_autoplay: bool = False


def blame(position: Position, turn: Turn, loss: Loss, win: Line) -> Blame:
    """`loss` is that after the turn, and `win` is from before it. The first cause that holds."""
    return (
        _too_early(position, turn, loss, win)
        or _room_spent(position, turn, loss)
        or _card_covered(position, turn, loss, win)
        or Blame("other")
    )


def culprits(fault: Blame, obstacle: Obstacle) -> tuple[Card, ...]:
    """The cards to point at."""
    return tuple(dict.fromkeys(filter(None, (fault.card, fault.rival, *cards_in(obstacle)))))


def _too_early(position: Position, turn: Turn, loss: Loss, win: Line) -> Blame | None:
    """A card went home in this turn, and the win builds on that card."""
    gone = {
        move.cards[0]
        for move in (turn.move, *turn.automatic)
        if move.target == HOME
        and not goes_home_by_itself("safe", move.cards[0], home_ranks(turn.position))
    }
    for card, base in _builds(position, win):
        is_by_hand = turn.move.target == HOME and turn.move.cards == (base,)
        # Otherwise the move did other things too, which may be what lost the game.
        if base in gone and (is_by_hand or card in loss.fixed):
            return Blame("early-home", base, card, is_by_autoplay=not is_by_hand)
    return None


def _room_spent(position: Position, turn: Turn, loss: Loss) -> Blame | None:
    card = turn.move.cards[0]
    trapped = card if card in loss.fixed and card in turn.position.cells else None
    if takes_last_cell(position, turn):
        return Blame("last-cell", trapped)
    if takes_last_column(position, turn):
        return Blame("last-column")
    return Blame("trapped-card", trapped) if trapped else None


def _card_covered(position: Position, turn: Turn, loss: Loss, win: Line) -> Blame | None:
    move = turn.move
    under = position.pile(move.target) if move.target in COLUMNS else ()
    if not under or move.cards[0] not in turn.position.pile(move.target):
        return None
    rival = next((card for card, base in _builds(position, win) if base == under[-1]), None)
    if rival and rival != move.cards[0]:
        return Blame("used-place", under[-1], rival)
    if loss.burial and loss.burial.card in under:
        return Blame("buried-card", loss.burial.card)
    # The obstacle names one buried card, but there may be more.
    buried = (it for it in needed_cards(turn.position) if it in under and it in loss.fixed)
    return next((Blame("buried-card", card) for card in buried), None)


def _builds(position: Position, win: Line) -> Iterator[tuple[Card, Card]]:
    """Each card that the win moves onto another, with that other."""
    for before, (move, _, _) in zip(positions_of(position, win), win, strict=False):
        if move.target in COLUMNS and (column := before.pile(move.target)):
            yield move.cards[0], column[-1]
