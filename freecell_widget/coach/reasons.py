"""Why a line's first move is worth making, read from the position and the rest of the line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.cards import Card, label, run_length
from ..engine.legality import empty_cells, free_space, home_ranks, needed_cards
from ..engine.moves import CELLS, COLUMNS, HOME, Move
from ..engine.position import Position, Turn, shift
from ..engine.rules import goes_home_by_itself, run_limit
from ..engine.words import listed
from .phrases import cards_named, destination, later

# A gain that is further off than this is no reason that a player could follow.
HORIZON = 10
# A second sentence has to be this near to be worth reading.
NEAR = 6
AT_ONCE = 3


class Shift(NamedTuple):
    """Cards changing piles, by hand or by autoplay, `wait` moves after the one to explain."""

    wait: int
    before: Position
    move: Move


class Gain(NamedTuple):
    """Something that the line gets out of a column."""

    wait: int
    card: Card | None  # the card that goes home, if that is the gain
    text: str
    is_lasting: bool  # False if a card only moves out of the way in its turn


def reason(position: Position, line: Sequence[Turn]) -> str:
    """One or two sentences on what `line[0]` achieves, or "" if it has no gain to name."""
    first = line[0]
    if first.position.is_won:
        rest = ": the rest go home by themselves" if len(first.automatic) > 1 else ""
        return f"That wins the game{rest}."
    future = list(_shifts(position, line[: HORIZON + 1]))[1:]
    left_behind = _gain_at_source(position, first, future)
    if first.automatic and not _uncovers_autoplay(position, first):
        sentences = [left_behind, _autoplay(first)]
    else:
        horizon = NEAR if left_behind else HORIZON
        near = [step for step in future if step.wait <= horizon]
        sentences = [left_behind, _gain_at_target(first, near, is_aside=bool(left_behind))]
    return " ".join(filter(None, sentences))


def _shifts(position: Position, line: Sequence[Turn]) -> Iterator[Shift]:
    for wait, turn in enumerate(line):
        for move in (turn.move, *turn.automatic):
            yield Shift(wait, position, move)
            position = shift(position, move)


def _left_in_column(position: Position, move: Move) -> tuple[Card, ...]:
    return position.pile(move.source)[: -len(move.cards)] if move.source in COLUMNS else ()


def _uncovers_autoplay(position: Position, turn: Turn) -> bool:
    uncovered = _left_in_column(position, turn.move)[-1:]
    return any(move.cards == uncovered for move in turn.automatic)


def _autoplay(turn: Turn) -> str:
    gone = [label(move.cards[0]) for move in turn.automatic]
    if len(gone) == 1:
        return f"{gone[0]} then goes home by itself."
    return f"{listed(gone) if len(gone) <= 3 else f'{len(gone)} cards'} then go home by themselves."


def _gain_at_source(position: Position, turn: Turn, future: Sequence[Shift]) -> str:
    move = turn.move
    if move.source == HOME:
        return ""
    if move.source in CELLS:
        return "" if move.target in CELLS else f"That frees a cell{_use_of_cell(future)}."
    rest = _left_in_column(position, move)
    if not rest:
        if move.target in COLUMNS and not position.pile(move.target):
            return ""
        return f"That empties column {move.source}{_use_of_column(move.source, future)}."
    if _uncovers_autoplay(position, turn):
        others = len(turn.automatic) - 1
        company = f" with {others} more card{'s' * (others > 1)}" if others else ""
        emptied = "" if turn.position.pile(move.source) else f", and empties column {move.source}"
        return f"That uncovers {label(rest[-1])}, which goes home{company}{emptied}."
    return _use_of_digging(move.source, rest, turn.position, future)


def _use_of_cell(future: Sequence[Shift]) -> str:
    """The first move soon that could not be made with one empty cell fewer."""
    for wait, before, move in future:
        if wait > NEAR:
            break
        if move.target in CELLS and len(empty_cells(before)) == 1:
            return f", and {label(move.cards[0])} needs one {later(wait)}"
        if _needs_all_space(before, move, cells=1):
            return f", making room to move {len(move.cards)} cards at once {later(wait)}"
    return ""


def _use_of_column(column: str, future: Sequence[Shift]) -> str:
    for wait, before, move in future:
        if wait > NEAR:
            break
        if move.target == column:
            return f", ready for {cards_named(move.cards)} {later(wait)}"
        if _needs_all_space(before, move, columns=1):
            return f", making room to move {len(move.cards)} cards at once {later(wait)}"
    return ""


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


def _use_of_digging(
    column: str, rest: tuple[Card, ...], after: Position, future: Sequence[Shift]
) -> str:
    """The plainest gain from the cards left in a column."""
    gains = list(_gains_in_column(column, rest, future))
    needed = [card for card in reversed(rest) if card in needed_cards(after)]
    lasting = [gain for gain in gains if gain.is_lasting]
    plainest_first = (
        *(gain for gain in lasting if gain.wait <= AT_ONCE),
        *(gain for gain in lasting if gain.card in needed),
        *(gain for gain in (*lasting, *gains) if gain.wait <= NEAR),
    )
    if needed and not plainest_first:
        return f"{_reaching(needed[0], rest)}, the next card for its foundation."
    return next((gain.text for gain in (*plainest_first, *lasting, *gains)), "")


def _gains_in_column(
    column: str, rest: tuple[Card, ...], future: Sequence[Shift]
) -> Iterator[Gain]:
    untouched = set(rest)
    for wait, before, move in future:
        lead, pile = move.cards[0], before.pile(column)
        if move.target == column and pile and pile[-1] in untouched:
            what = f"{_reaching(pile[-1], rest)}, which takes {cards_named(move.cards)}"
            yield Gain(wait, None, f"{what} {later(wait)}.", is_lasting=True)
        if move.source != column or lead not in untouched:
            continue
        untouched -= set(move.cards)
        if move.target == HOME:
            what = f"{_reaching(lead, rest)}, which goes home"
            yield Gain(wait, lead, f"{what} {later(wait)}.", is_lasting=True)
        elif move.cards == pile:
            what = f"That helps to clear column {column}, which is empty"
            yield Gain(wait, None, f"{what} {later(wait)}.", is_lasting=True)
        elif move.target in COLUMNS:
            what = f"{_reaching(lead, rest)}, which moves {destination(before, move)}"
            yield Gain(wait, None, f"{what} {later(wait)}.", is_lasting=False)


def _reaching(card: Card, rest: tuple[Card, ...]) -> str:
    return f"That {'uncovers' if card == rest[-1] else 'digs towards'} {label(card)}"


def _gain_at_target(turn: Turn, future: Sequence[Shift], is_aside: bool) -> str:
    move = turn.move
    if move.target == HOME:
        return _use_of_foundation(turn, future)
    if move.target in CELLS:
        return _way_out_of_cell(move.cards[0], future)
    return _use_of_run(turn, future, shortest=3 if is_aside else 2)


def _use_of_foundation(turn: Turn, future: Sequence[Shift]) -> str:
    card = turn.move.cards[0]
    for wait, _, move in future:
        follower = move.cards[0]
        if move.target == HOME and (follower.suit, follower.rank) == (card.suit, card.rank + 1):
            return f"{label(follower)} follows {label(card)} home {later(wait)}." if wait else ""
    if card.rank > 2 and goes_home_by_itself("safe", card, home_ranks(turn.position)):
        return f"No card left in play could go on {label(card)}."
    return ""


def _way_out_of_cell(card: Card, future: Sequence[Shift]) -> str:
    for wait, before, move in future:
        if move.cards == (card,):
            if not wait or move.target in CELLS:
                break
            verb = "goes" if move.target == HOME else "comes out"
            return f"{label(card)} {verb} {destination(before, move)} {later(wait)}."
    return ""


def _use_of_run(turn: Turn, future: Sequence[Shift], shortest: int) -> str:
    column, tail = turn.position.pile(turn.move.target), turn.move.cards[-1]
    if tail not in column:
        return ""
    for wait, _, move in future:
        if move.target == turn.move.target:
            return f"{label(tail)} can then take {cards_named(move.cards)} {later(wait)}."
        if move.source == turn.move.target:
            break
    length = run_length(column)
    is_longer = length > len(turn.move.cards) and length >= shortest
    return f"The move builds a run of {length} cards." if is_longer else ""
