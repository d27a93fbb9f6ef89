"""Why a line's first move is worth making, read from the position and the rest of the line."""

from collections.abc import Container, Iterator, Sequence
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


# The shifts that another sentence tells of, so that no hint says one thing twice.
Told = Container[Shift | None]


class Gain(NamedTuple):
    """Something that the line gets out of a column."""

    wait: int
    card: Card | None  # the card that goes home, if that is the gain
    text: str
    is_lasting: bool  # False if a card only moves out of the way in its turn


def reason(position: Position, line: Sequence[Turn]) -> str:
    """A few sentences on what `line[0]` achieves, or "" if it has no gain to name."""
    first = line[0]
    if first.position.is_won:
        rest = ": the rest go home by themselves" if len(first.automatic) > 1 else ""
        return f"That wins the game{rest}."
    future = list(_shifts(position, line[: HORIZON + 1]))[1:]
    if first.move.target in CELLS:
        return _reason_to_park(position, line, future)
    left_behind = _gain_at_source(position, first, future)
    if first.automatic and not _uncovers_autoplay(position, first):
        return _joined(left_behind, _autoplay(first))
    near = [step for step in future if step.wait <= (NEAR if left_behind else HORIZON)]
    told, at_target = _gain_at_target(first, near, is_aside=bool(left_behind))
    return _joined(_gain_at_source(position, first, future, [told]), at_target)


def price(position: Position, turn: Turn) -> str:
    """What a move costs that its reason does not tell, or ""."""
    move = turn.move
    if takes_last_column(position, turn):
        return "It fills the last empty column."
    under = position.pile(move.target) if move.target in COLUMNS else ()
    wanted = [card for card in needed_cards(turn.position) if card in under]
    if wanted and move.cards[0] in turn.position.pile(move.target):
        return f"It puts more on top of {label(min(wanted))}, which its foundation needs next."
    return ""


def takes_last_cell(position: Position, turn: Turn) -> bool:
    return all(turn.position.cells) and not all(position.cells)


def takes_last_column(position: Position, turn: Turn) -> bool:
    return all(turn.position.columns) and not all(position.columns)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _reason_to_park(position: Position, line: Sequence[Turn], future: Sequence[Shift]) -> str:
    """What the move gains, how its card comes out, and how a cell comes back if it was the last."""
    first, card = line[0], line[0].move.cards[0]
    earliest = next(_releases(position, line), None)
    own = next((step for step in _releases(position, line) if card in step.move.cards), None)
    is_last = takes_last_cell(position, first)
    gain = _gain_at_source(position, first, future, (own, earliest if is_last else None))
    if first.automatic and not _uncovers_autoplay(position, first):
        gain = _joined(gain, _autoplay(first))
    if own and not own.wait:
        return gain if label(card) in gain else f"{gain} {label(card)} goes home at once."
    # The comma keeps "onto 9♦, 20 moves later" from reading as a run.
    way_out = f"{_release(own)}{',' * (own.wait > HORIZON)} {later(own.wait)}." if own else ""
    if not is_last:
        return _joined(gain, way_out)
    if earliest is None:
        return _joined(gain, "It takes the last cell.")
    back = f"It takes the last cell, but one comes back {later(earliest.wait)}"
    return _joined(gain, f"{back}, when {_release(earliest)}.", way_out if own != earliest else "")


def _releases(position: Position, line: Sequence[Turn]) -> Iterator[Shift]:
    """The cards that leave the cells, in order."""
    shifts = _shifts(position, line)
    return (it for it in shifts if it.move.source in CELLS and it.move.target not in CELLS)


def _release(step: Shift) -> str:
    verb = "goes" if step.move.target == HOME else "comes out"
    return f"{label(step.move.cards[0])} {verb} {destination(step.before, step.move)}"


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
        return f"{gone[0]} goes home by itself at once."
    return f"{_few_or_count(gone, 'cards')} go home by themselves at once."


def _few_or_count(names: Sequence[str], noun: str) -> str:
    return listed(names) if len(names) <= 3 else f"{len(names)} {noun}"


def _gain_at_source(
    position: Position, turn: Turn, future: Sequence[Shift], told: Told = ()
) -> str:
    move = turn.move
    if move.source == HOME:
        return ""
    if move.source in CELLS:
        return "" if move.target in CELLS else f"That frees a cell{_use_of_cell(future, told)}."
    rest = _left_in_column(position, move)
    if not rest:
        if move.target in COLUMNS and not position.pile(move.target):
            return ""
        return f"That empties column {move.source}{_use_of_column(move.source, future, told)}."
    if _uncovers_autoplay(position, turn):
        others = [label(step.cards[0]) for step in turn.automatic if step.cards != rest[-1:]]
        company = f" with {_few_or_count(others, 'more cards')}" if others else ""
        emptied = "" if turn.position.pile(move.source) else f", and empties column {move.source}"
        return f"That uncovers {label(rest[-1])}, which goes home{company}{emptied}."
    return _use_of_digging(move.source, rest, turn.position, future, told)


def _use_of_cell(future: Sequence[Shift], told: Told) -> str:
    """The first move soon that could not be made with one empty cell fewer."""
    for step in future:
        wait, before, move = step
        if wait > NEAR:
            break
        if step in told:
            continue
        if move.target in CELLS and len(empty_cells(before)) == 1:
            return f", and {label(move.cards[0])} needs one {later(wait)}"
        if _needs_all_space(before, move, cells=1):
            return f", making room to move {len(move.cards)} cards at once {later(wait)}"
    return ""


def _use_of_column(column: str, future: Sequence[Shift], told: Told) -> str:
    for step in future:
        wait, before, move = step
        if wait > NEAR or (move.target == column and step in told):
            break
        if move.target == column:
            return f", ready for {cards_named(move.cards)} {later(wait)}"
        if step not in told and _needs_all_space(before, move, columns=1):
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
    column: str, rest: tuple[Card, ...], after: Position, future: Sequence[Shift], told: Told
) -> str:
    """The plainest gain from the cards left in a column."""
    gains = list(_gains_in_column(column, rest, future, told))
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
    column: str, rest: tuple[Card, ...], future: Sequence[Shift], told: Told
) -> Iterator[Gain]:
    def gain(step: Shift, what: str, use: str, is_lasting: bool = True) -> Gain:
        text = f"{what}." if step in told else f"{what}, which {use} {later(step.wait)}."
        card = step.move.cards[0] if step.move.target == HOME else None
        return Gain(step.wait, card, text, is_lasting)

    untouched = set(rest)
    for step in future:
        _, before, move = step
        lead, pile = move.cards[0], before.pile(column)
        if move.target == column and pile and pile[-1] in untouched:
            yield gain(step, _reaching(pile[-1], rest), f"takes {cards_named(move.cards)}")
        if move.source != column or lead not in untouched:
            continue
        untouched -= set(move.cards)
        if move.target == HOME:
            yield gain(step, _reaching(lead, rest), "goes home")
        elif move.cards == pile:
            yield gain(step, f"That helps to clear column {column}", "is empty")
        elif move.target in COLUMNS:
            use = f"moves {destination(before, move)}"
            yield gain(step, _reaching(lead, rest), use, is_lasting=False)


def _reaching(card: Card, rest: tuple[Card, ...]) -> str:
    return f"That {'uncovers' if card == rest[-1] else 'digs towards'} {label(card)}"


def _gain_at_target(
    turn: Turn, future: Sequence[Shift], is_aside: bool
) -> tuple[Shift | None, str]:
    """A sentence or "", after the shift that it tells of."""
    if turn.move.target == HOME:
        return _use_of_foundation(turn, future)
    return _use_of_run(turn, future, is_aside)


def _use_of_foundation(turn: Turn, future: Sequence[Shift]) -> tuple[Shift | None, str]:
    card = turn.move.cards[0]
    for step in future:
        wait, follower = step.wait, step.move.cards[0]
        if step.move.target == HOME and (follower.suit, follower.rank - 1) == (
            card.suit,
            card.rank,
        ):
            text = f"{label(follower)} follows {label(card)} home {later(wait)}."
            return (step, text) if wait else (None, "")
    if card.rank > 2 and goes_home_by_itself("safe", card, home_ranks(turn.position)):
        return None, f"No card left in play could go on {label(card)}."
    return None, ""


def _use_of_run(turn: Turn, future: Sequence[Shift], is_aside: bool) -> tuple[Shift | None, str]:
    column, tail = turn.position.pile(turn.move.target), turn.move.cards[-1]
    if tail not in column:
        return None, ""
    for step in future:
        wait, _, move = step
        if move.target == turn.move.target:
            return step, f"{label(tail)} can then take {cards_named(move.cards)} {later(wait)}."
        if move.source == turn.move.target:
            break
    length = run_length(column)
    is_longer = length > len(turn.move.cards) and not is_aside
    return None, f"The move builds a run of {length} cards." if is_longer else ""
