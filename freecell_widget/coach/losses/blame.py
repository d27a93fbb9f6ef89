"""What a losing move has to do with the obstacle that it leaves."""

from collections.abc import Iterator

from ...engine.cards import Card, label
from ...engine.legality import home_ranks
from ...engine.moves import CELLS, COLUMNS, HOME
from ...engine.position import Position, Turn
from ...engine.rules import goes_home_by_itself
from ..lines import Line, positions_of
from ..reasons import takes_last_cell, takes_last_column
from .explain import Loss

# The kinds of obstacle that say nothing of the cards in the cells.
_ABOUT_COLUMNS = ("nowhere", "buried", "either")


def blame(position: Position, turn: Turn, loss: Loss, win: Line) -> str:
    """The loss after a turn, led by what the turn gave up. `win` is from before the turn."""
    cause = (
        _too_early(position, turn, loss, win)
        or _room_spent(position, turn, loss)
        or _card_covered(position, turn, loss, win)
    )
    return f"{cause} {loss.text}".strip()


def _too_early(position: Position, turn: Turn, loss: Loss, win: Line) -> str:
    """Said of a card that went home in this turn, if the win builds on that card."""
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
            goes = "goes home" if is_by_hand else "then goes home by itself,"
            return (
                f"{label(base)} {goes} too early: you could have won by keeping it "
                f"as a place for {label(card)}."
            )
    return ""


def _room_spent(position: Position, turn: Turn, loss: Loss) -> str:
    card = turn.move.cards[0]
    is_trapped = card in loss.fixed and turn.move.target in CELLS and loss.kind in _ABOUT_COLUMNS
    if takes_last_cell(position, turn):
        ending = f", and {label(card)} can never leave it" if is_trapped else ""
        return f"That takes the last cell{ending}."
    if takes_last_column(position, turn):
        return "That fills the last empty column."
    return f"{label(card)} can never come out of the cells again." if is_trapped else ""


def _card_covered(position: Position, turn: Turn, loss: Loss, win: Line) -> str:
    move = turn.move
    under = position.pile(move.target) if move.target in COLUMNS else ()
    if not under or move.cards[0] not in turn.position.pile(move.target):
        return ""
    rival = next((card for card, base in _builds(position, win) if base == under[-1]), None)
    if rival and rival != move.cards[0]:
        return (
            f"That uses up {label(under[-1])}: you could have won by keeping it "
            f"as a place for {label(rival)}."
        )
    if loss.burial and loss.burial.card in under:
        return f"That puts more on top of {label(loss.burial.card)}."
    return ""


def _builds(position: Position, win: Line) -> Iterator[tuple[Card, Card]]:
    """Each card that the win moves onto another, with that other."""
    for before, (move, _, _) in zip(positions_of(position, win), win, strict=False):
        if move.target in COLUMNS and (column := before.pile(move.target)):
            yield move.cards[0], column[-1]
