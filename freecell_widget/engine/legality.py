"""Which moves the rules allow, and why the others are refused."""

from collections.abc import Container
from operator import attrgetter

from . import refusals
from .cards import (
    KIND,
    KIND_TAKEN,
    KING,
    SUIT_CARDS,
    SUITS,
    Card,
    builds_on,
    run_length,
)
from .layout import Layout
from .moves import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    HOME,
    Move,
    card_move,
    origin_of,
    run_move,
)
from .rules import run_limit

_COLUMN_NAMES, _CELL_NAMES = frozenset(COLUMNS), frozenset(CELLS)
_target_of = attrgetter("target")


def home_ranks(position: Layout) -> list[int]:
    return list(position._home.ranks)


def needed_cards(position: Layout) -> list[Card]:
    """The next card for each foundation that is not full."""
    ranks = zip(SUITS, home_ranks(position), strict=True)
    return [SUIT_CARDS[suit][rank] for suit, rank in ranks if rank < KING]


def empty_cells(position: Layout) -> list[str]:
    return [name for name, card in zip(CELLS, position.cells, strict=False) if card is None]


def empty_columns(position: Layout) -> list[str]:
    return [name for name, cards in zip(COLUMNS, position.columns, strict=True) if not cards]


def free_space(position: Layout, to_empty: bool) -> refusals.FreeSpace:
    columns = max(position.columns.count(()) - to_empty, 0)
    return refusals.FreeSpace(len(empty_cells(position)), columns)


def piles_in_play(position: Layout) -> list[tuple[str, tuple[Card, ...]]]:
    """The columns and cells that hold cards, by name."""
    return [
        *((name, cards) for name, cards in zip(COLUMNS, position.columns, strict=True) if cards),
        *((name, (card,)) for name, card in zip(CELLS, position.cells, strict=False) if card),
    ]


def moves_home(position: Layout) -> list[Move]:
    return _moves_home(position, position._home.needed)


def automatic_move(position: Layout) -> Move | None:
    """The move that autoplay makes next, which is that of the lowest card."""
    if (due := position._home.due) and (moves := _moves_home(position, due)):
        return moves[0] if len(moves) == 1 else min(moves, key=lambda move: move.cards[0].rank)
    return None


def _moves_home(position: Layout, indexes: Container[int]) -> list[Move]:
    moves = []
    for place, cards in enumerate(position.columns):
        if cards and cards[-1]._index in indexes:
            moves.append(card_move(cards[-1]._index, COLUMNS[place], HOME))
    for place, card in enumerate(position.cells):
        if card and card._index in indexes:
            moves.append(card_move(card._index, CELLS[place], HOME))
    return moves


def legal_moves(position: Layout, distinct: bool = False) -> list[Move]:
    """With `distinct`, moves that only differ in the order of the piles are left out.

    One empty cell or column then stands for all, and no pile moves whole to another of its kind.
    """
    needed = position._home.needed
    if not needed:
        return []
    moves: list[Move] = []
    sources: list[tuple[str, tuple[Card, ...], int]] = []
    cells: list[str] = []
    columns: list[str] = []
    bases: dict[int, tuple[str, ...]] = {}  # for each KIND, the columns that take it
    for name, cards in zip(COLUMNS, position.columns):  # noqa: B905  (`strict` is slow)
        if cards:
            top = cards[-1]._index
            sources.append((name, cards, top))
            kind = KIND_TAKEN[top]
            bases[kind] = (*bases[kind], name) if kind in bases else (name,)
            if top in needed:
                moves.append(card_move(top, name, HOME))
        else:
            columns.append(name)
    for name, card in zip(CELLS, position.cells):  # noqa: B905
        if card:
            top = card._index
            sources.append((name, (card,), top))
            if top in needed:
                moves.append(card_move(top, name, HOME))
        else:
            cells.append(name)
    if position.rules.take_back:
        sources += [(HOME, (card,), card._index) for card in position.foundations if card]
    supermove = position.rules.supermove
    onto_card = run_limit(supermove, len(cells), len(columns), False)
    onto_empty = run_limit(supermove, len(cells), len(columns) - 1, True) if columns else 0
    if distinct:
        del cells[1:], columns[1:]
    for source, cards, top in sources:
        kind = KIND[top]
        # Most piles end in a lone card, and most positions have no empty column.
        if columns or (len(cards) > 1 and KIND_TAKEN[cards[-2]._index] == kind):
            moves += _to_columns(source, cards, bases, onto_card, columns, onto_empty, distinct)
        elif kind in bases:
            for target in bases[kind]:
                moves.append(card_move(top, source, target))
        if cells and not (distinct and source in _CELL_NAMES):
            for target in cells:
                moves.append(card_move(top, source, target))
    return moves


def _to_columns(
    source: str,
    cards: tuple[Card, ...],
    bases: dict[int, tuple[str, ...]],
    onto_card: int,
    empty: list[str],
    onto_empty: int,
    distinct: bool,
) -> list[Move]:
    """A pile's moves to the columns, from left to right, and the longest run first."""
    moves = []
    top, run, size = cards[-1]._index, 1, len(cards)
    kind = KIND[top]
    if kind in bases:
        for target in bases[kind]:
            moves.append(card_move(top, source, target))
    while run < size and KIND_TAKEN[index := cards[~run]._index] == kind:
        run, kind = run + 1, KIND[index]
        if kind in bases and run <= onto_card:
            for target in bases[kind]:
                moves.append(run_move(cards[-run:], source, target))
    for target in empty:
        count = most = run if run < onto_empty else onto_empty
        if distinct and count == size and source in _COLUMN_NAMES:
            count -= 1
        while count > 1:
            moves.append(run_move(cards[-count:], source, target, True))
            count -= 1
        if count:
            moves.append(card_move(top, source, target, most > 1))
    if len(moves) > 1:
        moves.sort(key=_target_of)
    return moves


def confirm(position: Layout, move: Move) -> Move:
    """Check a Move that may have been made for another position."""
    source = origin_of(move)
    if _cards_in(position, source)[-len(move.cards) :] != move.cards:
        raise refusals.not_on_top(move.cards, source)
    return find_move(position, source, move.target, len(move.cards))


def find_move(position: Layout, source: str, target: str, count: int | None) -> Move:
    """The move between two piles. With no count, it is the longest run that may go there."""
    pile, there = _cards_in(position, source), _cards_in(position, target)
    if position.is_won:
        raise refusals.game_won()
    if not pile:
        raise refusals.empty_source(source)
    if source[0] == target:
        raise refusals.already_there(pile[-1])
    if source in FOUNDATIONS:
        _check_take_back(position, pile, count)
        pile = pile[-1:]
    if count is not None and count > len(pile):
        raise refusals.too_few_cards(source, len(pile))
    if target not in COLUMNS:
        cards = pile[-(count or 1) :]
        _check_single_card(position, cards, target, there)
        return run_move(cards, source[0], target)
    most = min(run_length(pile), position.max_run(to_empty=not there))
    cards = pile[-(count or (_count_that_fits(pile, there[-1]) if there else most)) :]
    _check_run(position, cards, there)
    return run_move(cards, source[0], target, not there and most > 1)


def _cards_in(position: Layout, pile: str) -> tuple[Card, ...]:
    if pile in CELLS[len(position.cells) :]:
        raise refusals.no_such_cell(pile, len(position.cells))
    return () if pile == HOME else position.pile(pile)


def _check_take_back(position: Layout, pile: tuple[Card, ...], count: int | None) -> None:
    if not position.rules.take_back:
        raise refusals.take_back_off()
    if count not in (None, 1):
        raise refusals.covered_at_home(pile[-1])


def _check_single_card(
    position: Layout, cards: tuple[Card, ...], target: str, there: tuple[Card, ...]
) -> None:
    card = cards[0]
    if len(cards) > 1:
        raise refusals.covered(card, cards[1:], target)
    if there:
        raise refusals.cell_full(target, there[0])
    if target == HOME and card not in (needed := needed_cards(position)):
        due = next(other for other in needed if other.suit == card.suit)
        raise refusals.not_next_home(card, due)


def _count_that_fits(pile: tuple[Card, ...], base: Card) -> int:
    """The count that the ranks call for, or 1, so that a refusal speaks of the top card."""
    count = base.rank - pile[-1].rank
    return count if 0 < count <= run_length(pile) else 1


def _check_run(position: Layout, cards: tuple[Card, ...], there: tuple[Card, ...]) -> None:
    card, to_empty = cards[0], not there
    if (run := run_length(cards)) < len(cards):
        raise refusals.not_a_run(card, cards[-run], cards[-run - 1])
    if there and not builds_on(card, base := there[-1]):
        misfit = refusals.wrong_color if card.rank + 1 == base.rank else refusals.wrong_rank
        raise misfit(card, base)
    if len(cards) > (limit := position.max_run(to_empty)):
        if position.rules.supermove == "single":
            raise refusals.no_supermoves(cards)
        raise refusals.run_too_long(cards, limit, free_space(position, to_empty), to_empty)
