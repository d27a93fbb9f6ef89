"""A loss, explained by its obstacle."""

import re
from typing import NamedTuple

from ...engine.cards import Card, label
from ...engine.legality import empty_cells, home_ranks
from ...engine.moves import CELLS, COLUMNS, HOME, Move
from ...engine.position import Position, Turn, take_turn
from ...engine.rules import goes_home_by_itself
from ...solver.slices import Search
from ...solver.solve import search
from .obstacles import Burial, Kind, Obstacle, burial_in, obstacle_in, stays_buried
from .reach import SLICE, Reach, Stop, explore

MAX_POSITIONS = 100_000
# For the win that shows what a card was needed for.
WIN_BUDGET = 3000

_SEARCHED = Obstacle("searched", "every line was searched, and none of them wins.")
_CARD_LABEL = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]")


class Loss(NamedTuple):
    """Why a position is lost. The text gives the obstacle, and leaves the verdict to its caller."""

    kind: Kind
    text: str
    line: tuple[Move, ...]  # a natural try from the lost position; empty if no move changes it
    cards: tuple[Card, ...]  # those that the text names, in its order


def explain_loss(
    position: Position, move: Move | None = None, *, max_positions: int = MAX_POSITIONS
) -> Search[Loss]:
    """Explain a position that is proven lost, or that is proven lost after a legal `move`.

    If more than `max_positions` can be reached, no obstacle is proven, and none is named.
    """
    turn = take_turn(position, move) if move else None
    reach = yield from explore(turn.position if turn else position, max_positions)
    burial = burial_in(reach, move) if reach.is_complete else None
    kind, text = (reach.is_complete and obstacle_in(reach, burial, move)) or _SEARCHED
    if turn is None:
        text = text[0].upper() + text[1:]
    elif early := (yield from _too_early(position, turn, reach)):
        kind, text = "early", f"{early} Now {stays_buried(burial)}." if burial else early
    else:
        text = f"{_what_it_spends(position, turn, burial)} {text}"
    cards = dict.fromkeys(map(Card.parse, _CARD_LABEL.findall(text)))
    return Loss(kind, text, (yield from _natural_try(reach, burial)), tuple(cards))


def _what_it_spends(position: Position, turn: Turn, burial: Burial | None) -> str:
    """The words that lead from the move to the obstacle."""
    move, after = turn.move, turn.position
    if move.target in CELLS and move.source not in CELLS and not empty_cells(after):
        return "That takes the last cell. After it,"
    if move.target in COLUMNS and not position.pile(move.target) and all(after.columns):
        return "That fills the last empty column. After it,"
    if burial and move.target == burial.column and move.cards[0] in burial.cover:
        return f"That puts more on top of {label(burial.card)}. After it,"
    return "After that,"


def _too_early(position: Position, turn: Turn, reach: Reach) -> Search[str | None]:
    """Said of a card that went home in this turn, if a win from before it builds on that card."""
    gone = {
        move.cards[0]
        for move in (turn.move, *turn.automatic)
        if move.target == HOME
        and not goes_home_by_itself("safe", move.cards[0], home_ranks(turn.position))
    }
    if not gone:
        return None
    solution = yield from search(position, "quick", WIN_BUDGET)
    for move in solution.moves:
        column = position.pile(move.target) if move.target in COLUMNS else ()
        if column and (base := column[-1]) in gone:
            is_by_hand = turn.move.target == HOME and turn.move.cards == (base,)
            # Otherwise the move did other things too, which may be what lost the game.
            if is_by_hand or (reach.is_complete and not reach.can_move(move.cards[0])):
                sends = "sends" if is_by_hand else "lets autoplay send"
                return (
                    f"That {sends} {label(base)} home too early: you could have won by keeping "
                    f"it as a place for {label(move.cards[0])}."
                )
        position = position.after(move)
    return None


def _natural_try(reach: Reach, burial: Burial | None) -> Search[tuple[Move, ...]]:
    """The quickest way to dig as deep as one can, or else to send most home, or to a dead end."""

    def progress(stop: Stop) -> tuple[int, int]:
        dug = -len(stop.position.pile(burial.column)) if burial else 0
        return dug, sum(home_ranks(stop.position))

    start, *others = reach.near
    best, most = start, progress(start)
    for number, stop in enumerate(others, 1):
        if number % (8 * SLICE) == 0:
            yield None
        if (made := progress(stop)) > most:
            best, most = stop, made
    if best is start:
        best = min(others, key=lambda stop: stop.exits, default=start)
    return best.moves
