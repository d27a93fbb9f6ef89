"""The reasons for a line's first move, read from the position and the rest of the line."""

from collections.abc import Iterator, Sequence

from ...engine.cards import Card, run_length
from ...engine.legality import home_ranks, needed_cards
from ...engine.moves import CELLS, COLUMNS, HOME
from ...engine.position import Position, Turn
from ...engine.rules import goes_home_by_itself
from ..lines import takes_last_cell, takes_last_column
from .facts import (
    BuildsRun,
    Covers,
    FillsLastColumn,
    Follows,
    GoHome,
    MovesBack,
    NotNeeded,
    Reason,
    Takes,
    TakesLastCell,
    WayOut,
    Wins,
    WinsIn,
)
from .future import HORIZON, NEAR, Shift, shifts
from .source import gain_at_source, uncovers_autoplay

Reasons = tuple[Reason, ...]


def reasons_for(position: Position, line: Sequence[Turn], aimed_at: Sequence[Card] = ()) -> Reasons:
    """What `line[0]` achieves. Empty if it has no gain to name. The line need not be a win.

    `aimed_at` has the cards of an aim that is shown beside the reasons.
    """
    first = line[0]
    if first.position.is_won:
        return (Wins(len(first.automatic) > 1),)
    future = list(shifts(position, line[: HORIZON + 1]))[1:]
    if first.move.target in CELLS:
        return _reasons_to_park(position, line, future, aimed_at)
    left_behind = gain_at_source(position, first, future, (), aimed_at)
    if gone := _other_autoplay(position, first):
        return _those_of(left_behind, gone)
    near = [step for step in future if step.wait <= (NEAR if left_behind else HORIZON)]
    told, at_target = _gain_at_target(first, near, is_aside=bool(left_behind))
    return _those_of(gain_at_source(position, first, future, [told], aimed_at), at_target)


def reasons_to_play(
    position: Position, win: Sequence[Turn], aimed_at: Sequence[Card] = ()
) -> Reasons:
    """For a move that the coach recommends, there is always something to say."""
    return reasons_for(position, win, aimed_at) or (WinsIn(len(win) - 1),)


def reasons_and_price(position: Position, win: Sequence[Turn]) -> Reasons:
    """For a move that the coach only allows: also what it costs, if its reasons do not tell."""
    if len(win) > 1 and win[1].position.key == position.key:
        return (MovesBack(),)
    return _those_of(*reasons_for(position, win), _price(position, win[0]))


def _price(position: Position, turn: Turn) -> Reason | None:
    move = turn.move
    if takes_last_column(position, turn):
        return FillsLastColumn()
    under = position.pile(move.target) if move.target in COLUMNS else ()
    wanted = [card for card in needed_cards(turn.position) if card in under]
    if wanted and move.cards[0] in turn.position.pile(move.target):
        return Covers(min(wanted))
    return None


def _those_of(*reasons: Reason | None) -> Reasons:
    return tuple(filter(None, reasons))


def _reasons_to_park(
    position: Position, line: Sequence[Turn], future: Sequence[Shift], aimed_at: Sequence[Card]
) -> Reasons:
    """What the move gains, how a cell comes back if it was the last, and how its card comes out."""
    first, card = line[0], line[0].move.cards[0]
    is_last = takes_last_cell(position, first)
    earliest = next(_releases(position, line), None) if is_last else None
    own = next((step for step in _releases(position, line) if card in step.move.cards), None)
    return _those_of(
        gain_at_source(position, first, future, (own, earliest), aimed_at),
        _other_autoplay(position, first),
        TakesLastCell(earliest.event if earliest else None) if is_last else None,
        WayOut(own.event) if own and own.wait and own != earliest else None,
    )


def _releases(position: Position, line: Sequence[Turn]) -> Iterator[Shift]:
    """The cards that leave the cells, in order."""
    steps = shifts(position, line)
    return (it for it in steps if it.move.source in CELLS and it.move.target not in CELLS)


def _other_autoplay(position: Position, turn: Turn) -> GoHome | None:
    """Unless the card that the move uncovers is among those that go."""
    if not turn.automatic or uncovers_autoplay(position, turn):
        return None
    return GoHome(tuple(move.cards[0] for move in turn.automatic))


def _gain_at_target(
    turn: Turn, future: Sequence[Shift], is_aside: bool
) -> tuple[Shift | None, Reason | None]:
    """A reason or None, after the shift that it tells of."""
    if turn.move.target == HOME:
        return _use_of_foundation(turn, future)
    return _use_of_run(turn, future, is_aside)


def _use_of_foundation(turn: Turn, future: Sequence[Shift]) -> tuple[Shift | None, Reason | None]:
    card = turn.move.cards[0]
    for step in future:
        other = step.move.cards[0]
        if step.move.target == HOME and (other.suit, other.rank) == (card.suit, card.rank + 1):
            return (step, Follows(card, step.event)) if step.wait else (None, None)
    if card.rank > 2 and goes_home_by_itself("safe", card, home_ranks(turn.position)):
        return None, NotNeeded(card)
    return None, None


def _use_of_run(
    turn: Turn, future: Sequence[Shift], is_aside: bool
) -> tuple[Shift | None, Reason | None]:
    column, tail = turn.position.pile(turn.move.target), turn.move.cards[-1]
    if tail not in column:
        return None, None
    for step in future:
        if step.move.target == turn.move.target:
            return step, Takes(tail, step.event)
        if step.move.source == turn.move.target:
            break
    length = run_length(column)
    return None, BuildsRun(length) if length > len(turn.move.cards) and not is_aside else None
