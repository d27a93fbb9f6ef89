"""What a losing move has to do with the obstacle that it leaves."""

from ...engine.cards import label
from ...engine.legality import home_ranks
from ...engine.moves import COLUMNS, HOME
from ...engine.position import Position, Turn
from ...engine.rules import goes_home_by_itself
from ..lines import Line, positions_of
from ..reasons import takes_last_cell, takes_last_column
from .explain import Loss


def blame(position: Position, turn: Turn, loss: Loss, win: Line) -> str:
    """The loss after a turn, led by what the turn gave up. `win` is from before the turn."""
    cause = _too_early(position, turn, loss, win) or _what_it_spends(position, turn, loss)
    return f"{cause} {loss.text}".strip()


def _what_it_spends(position: Position, turn: Turn, loss: Loss) -> str:
    move = turn.move
    if takes_last_cell(position, turn):
        return "That takes the last cell."
    if takes_last_column(position, turn):
        return "That fills the last empty column."
    if move.target in COLUMNS and loss.buried in position.pile(move.target):
        assert loss.buried
        return f"That puts more on top of {label(loss.buried)}."
    return ""


def _too_early(position: Position, turn: Turn, loss: Loss, win: Line) -> str:
    """Said of a card that went home in this turn, if the win builds on that card."""
    gone = {
        move.cards[0]
        for move in (turn.move, *turn.automatic)
        if move.target == HOME
        and not goes_home_by_itself("safe", move.cards[0], home_ranks(turn.position))
    }
    for before, (move, _, _) in zip(positions_of(position, win), win, strict=False):
        column = before.pile(move.target) if move.target in COLUMNS else ()
        if column and (base := column[-1]) in gone:
            is_by_hand = turn.move.target == HOME and turn.move.cards == (base,)
            # Otherwise the move did other things too, which may be what lost the game.
            if is_by_hand or move.cards[0] in loss.fixed:
                goes = "goes home" if is_by_hand else "then goes home by itself,"
                return (
                    f"{label(base)} {goes} too early: you could have won by keeping it "
                    f"as a place for {label(move.cards[0])}."
                )
    return ""
