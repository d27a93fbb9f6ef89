"""A supermove explained: its arithmetic, and the single moves that it stands for."""

from collections.abc import Iterator

from ..language.sentences import say, say_count
from .cards import KING, Card
from .legality import empty_cells, empty_columns, free_space
from .moves import Move
from .position import Position
from .refusals import space_in_words
from .rules import run_limit


def explain_limit(position: Position) -> str:
    """How many cards can move at once, and why."""
    rule, limit = position.rules.supermove, position.max_run()
    if rule == "single":
        return say("These rules move one card at a time.")
    cells, columns = free = free_space(position, to_empty=False)
    space, onto_empty = space_in_words(free), position.max_run(to_empty=True)
    if onto_empty >= KING:
        return say("With {space}, any run can move at once.", space=space)
    if rule == "additive":
        sums = f"1 + {cells} + {columns}"
    else:
        doublings = min(columns, 1) if rule == "double" else columns
        sums = f"(1 + {cells})" + " \u00d7 2" * doublings if doublings else f"1 + {cells}"
    if columns:
        return say_count(
            "With {space}, {sums} = {count} card can move onto a card, "
            "and {fewer} onto an empty column.",
            "With {space}, {sums} = {count} cards can move onto a card, "
            "and {fewer} onto an empty column.",
            limit,
            space=space,
            sums=sums,
            fewer=onto_empty,
        )
    return say_count(
        "With {space}, {sums} = {count} card can move at once.",
        "With {space}, {sums} = {count} cards can move at once.",
        limit,
        space=space,
        sums=sums,
    )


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
