"""What a move gains in the place that its cards leave."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.legality import empty_cells, free_space, needed_cards
from ...engine.moves import CELLS, COLUMNS, HOME, Move
from ...engine.position import Position, Turn
from ...engine.rules import run_limit
from .facts import EmptiesColumn, FreesCell, HelpsToEmpty, Reaches, Reason, UncoversHome
from .future import NEAR, Shift

AT_ONCE = 3

# The shifts that another reason tells of, so that no hint says one thing twice.
Told = Container[Shift | None]


class Gain(NamedTuple):
    """Something that the line gets out of a column."""

    wait: int
    gone_home: Card | None
    reason: Reason
    is_lasting: bool  # False if a card only moves out of the way in its turn


def gain_at_source(
    position: Position, turn: Turn, future: Sequence[Shift], told: Told, aimed_at: Sequence[Card]
) -> Reason | None:
    move = turn.move
    if move.source == HOME:
        return None
    if move.source in CELLS:
        return None if move.target in CELLS else _use_of_cell(future, told)
    rest = _left_in_column(position, move)
    if not rest:
        is_traded = move.target in COLUMNS and not position.pile(move.target)
        return None if is_traded else _use_of_column(move.source, future, told)
    if uncovers_autoplay(position, turn):
        others = tuple(step.cards[0] for step in turn.automatic if step.cards != rest[-1:])
        emptied = None if turn.position.pile(move.source) else move.source
        return UncoversHome(rest[-1], others, emptied)
    gains = list(_gains_in_column(move.source, rest, future, told))
    reason = _use_of_digging(rest, turn.position, gains)
    if isinstance(reason, Reaches) and not reason.is_uncovered and reason.card not in aimed_at:
        return _reaches_aim(rest, gains, aimed_at) or reason
    return reason


def uncovers_autoplay(position: Position, turn: Turn) -> bool:
    uncovered = _left_in_column(position, turn.move)[-1:]
    return any(move.cards == uncovered for move in turn.automatic)


def _left_in_column(position: Position, move: Move) -> tuple[Card, ...]:
    return position.pile(move.source)[: -len(move.cards)] if move.source in COLUMNS else ()


def _use_of_cell(future: Sequence[Shift], told: Told) -> FreesCell:
    """With the first move soon that could not be made with one empty cell fewer."""
    for step in future:
        wait, before, move = step
        if wait > NEAR:
            break
        if step in told:
            continue
        if move.target in CELLS and len(empty_cells(before)) == 1:
            return FreesCell(filler=step.event)
        if _needs_all_space(before, move, cells=1):
            return FreesCell(long_run=step.event)
    return FreesCell()


def _use_of_column(column: str, future: Sequence[Shift], told: Told) -> EmptiesColumn:
    for step in future:
        wait, before, move = step
        if wait > NEAR or (move.target == column and step in told):
            break
        if move.target == column:
            return EmptiesColumn(column, filler=step.event)
        if step not in told and _needs_all_space(before, move, columns=1):
            return EmptiesColumn(column, long_run=step.event)
    return EmptiesColumn(column)


def _needs_all_space(position: Position, move: Move, cells: int = 0, columns: int = 0) -> bool:
    """Whether a run would be too long to move with that many empty cells and columns fewer."""
    if len(move.cards) == 1:
        return False
    to_empty = not position.pile(move.target)
    empty, spare = free_space(position, to_empty)
    if empty < cells or spare < columns:
        return False
    limit = run_limit(position.rules.supermove, empty - cells, spare - columns, to_empty)
    return len(move.cards) > limit


def _reaches_aim(
    rest: tuple[Card, ...], gains: Sequence[Gain], aimed_at: Sequence[Card]
) -> Reaches | None:
    """To dig towards one card under an aim that names another in its column reads like a slip."""
    if not (card := next((it for it in reversed(rest) if it in aimed_at), None)):
        return None
    uses = (it.reason for it in gains if isinstance(it.reason, Reaches) and it.reason.card == card)
    return next(uses, Reaches(card, card == rest[-1]))


def _use_of_digging(
    rest: tuple[Card, ...], after: Position, gains: Sequence[Gain]
) -> Reason | None:
    """The plainest gain from the cards left in a column."""
    needed = [card for card in reversed(rest) if card in needed_cards(after)]
    lasting = [gain for gain in gains if gain.is_lasting]
    plainest_first = (
        *(gain for gain in lasting if gain.wait <= AT_ONCE),
        *(gain for gain in lasting if gain.gone_home in needed),
        *(gain for gain in (*lasting, *gains) if gain.wait <= NEAR),
    )
    if needed and not plainest_first:
        return Reaches(needed[0], needed[0] == rest[-1], is_needed=True)
    return next((gain.reason for gain in (*plainest_first, *lasting, *gains)), None)


def _gains_in_column(
    column: str, rest: tuple[Card, ...], future: Sequence[Shift], told: Told
) -> Iterator[Gain]:
    def reaches(card: Card, step: Shift) -> Reaches:
        return Reaches(card, card == rest[-1], None if step in told else step.event)

    untouched = set(rest)
    for step in future:
        wait, before, move = step
        lead, pile = move.cards[0], before.pile(column)
        if move.target == column and pile and pile[-1] in untouched:
            yield Gain(wait, None, reaches(pile[-1], step), True)
        if move.source != column or lead not in untouched:
            continue
        untouched -= set(move.cards)
        if move.target == HOME:
            yield Gain(wait, lead, reaches(lead, step), True)
        elif move.cards == pile:
            yield Gain(wait, None, HelpsToEmpty(column, None if step in told else wait), True)
        elif move.target in COLUMNS:
            yield Gain(wait, None, reaches(lead, step), False)
