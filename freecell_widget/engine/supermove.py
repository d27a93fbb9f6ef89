"""A supermove explained: its arithmetic, and the single moves that it stands for."""

from collections.abc import Iterator

from .cards import KING, Card
from .legality import describe_space, empty_cells, empty_columns, free_space
from .moves import Move
from .position import Position
from .rules import run_limit
from .words import counted


def explain_limit(position: Position) -> str:
    """How many cards can move at once, and why."""
    rule, limit = position.rules.supermove, position.max_run()
    if rule == "single":
        return "These rules move one card at a time."
    if position.max_run(to_empty=True) >= KING:
        return f"With {describe_space(position, False)}, any run can move at once."
    cells, columns = free_space(position, to_empty=False)
    if rule == "additive":
        sums = f"1 + {cells} + {columns}"
    else:
        doublings = min(columns, 1) if rule == "double" else columns
        sums = f"(1 + {cells})" + " \u00d7 2" * doublings if doublings else f"1 + {cells}"
    text = f"With {describe_space(position, False)}, {sums} = {counted(limit, 'card')} can move"
    if columns:
        return f"{text} onto a card, and {position.max_run(to_empty=True)} onto an empty column."
    return f"{text} at once."


def single_moves(position: Position, move: Move) -> list[Move]:
    """A legal move, card by card, through the empty cells and columns."""
    spare = [column for column in empty_columns(position) if column != move.target]
    return list(_carry(move.cards, move.source, move.target, empty_cells(position), spare))


def _carry(
    cards: tuple[Card, ...], source: str, target: str, cells: list[str], spare: list[str]
) -> Iterator[Move]:
    if len(cards) <= len(cells) + 1:
        parked = list(zip(reversed(cards[1:]), cells, strict=False))
        yield from (Move((card,), source, cell) for card, cell in parked)
        yield Move(cards[:1], source, target)
        yield from (Move((card,), cell, target) for card, cell in reversed(parked))
        return
    stop, *others = spare
    # As much as possible goes straight to the target; the rest waits in a spare column.
    direct = min(run_limit("standard", len(cells), len(others), False), len(cards) - 1)
    yield from _carry(cards[direct:], source, stop, cells, others)
    yield from _carry(cards[:direct], source, target, cells, others)
    yield from _carry(cards[direct:], stop, target, cells, others)
