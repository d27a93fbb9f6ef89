"""How a player used the cells and the columns, counted from the moves themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.cards import Card, label
from ...engine.position import Position
from ...engine.words import counted
from ..knowledge.wins import FEWEST_CELLS_FOR_RESERVE

# A habit counts as weak past these.
FULL_SHARE = 0.15  # of the moves, after which every cell was full
LONG_WAIT = 16  # moves that a card stays in its cell, on average
LATE_COLUMN = 30  # moves until a column is first empty

# Within this many moves, nobody is expected to empty a column.
EARLY = 10

# The built-in lessons on the habits, by name, with their titles.
LESSONS = {"cell-loans": "A cell is a loan", "win-a-column": "Win an empty column and fill it well"}


class Habit(NamedTuple):
    text: str
    weakness: float  # above 1, the habit is weak
    advice: str
    lesson: str


def habits_in(positions: Sequence[Position]) -> list[Habit]:
    """`positions` is the start, and then the position after each move."""
    habits = (_full_cells(positions), _waits(positions), _first_column(positions))
    return [habit for habit in habits if habit]


def remedy(habit: Habit) -> str:
    return f"{habit.advice} The lesson “{LESSONS[habit.lesson]}” shows how."


def _full_cells(positions: Sequence[Position]) -> Habit | None:
    start, *later = positions
    if not start.cells:
        return None
    full = sum(all(position.cells) for position in later)
    text = f"Of your {counted(len(later), 'move')}, {full} left every cell full."
    return Habit(
        text if full else "You always kept a cell free.",
        full / len(later) / FULL_SHARE if len(start.cells) >= FEWEST_CELLS_FOR_RESERVE else 0,
        "Try to keep a cell in reserve.",
        "cell-loans",
    )


def _waits(positions: Sequence[Position]) -> Habit | None:
    waits = [(moves, card) for moves, card in _stays(positions) if moves]
    if not waits:
        return None
    longest, card = max(waits)
    mean = sum(moves for moves, _ in waits) / len(waits)
    text = f"{label(card)} stayed in a cell for {counted(longest, 'move')}."
    if len(waits) > 1:
        text = (
            f"A card stayed in its cell for {counted(round(mean), 'move')} on average, "
            f"and {label(card)} stayed longest, for {longest}."
        )
    advice = "Before you park a card, look for its way out."
    return Habit(text, mean / LONG_WAIT, advice, "cell-loans")


def _stays(positions: Sequence[Position]) -> Iterator[tuple[int, Card]]:
    """Each stay in the cells: the moves from the card's arrival to its leaving, or to the end."""
    since: dict[Card, int] = {}
    for number, position in enumerate(positions):
        for card in [card for card in since if card not in position.cells]:
            yield number - since.pop(card), card
        for card in filter(None, position.cells):
            since.setdefault(card, number)
    yield from ((len(positions) - 1 - number, card) for card, number in since.items())


def _first_column(positions: Sequence[Position]) -> Habit | None:
    first = next((number for number, it in enumerate(positions) if not all(it.columns)), None)
    if first == 0 or (first is None and len(positions) <= EARLY):
        return None
    return Habit(
        f"You first emptied a column on move {first}." if first else "You emptied no column.",
        (first or len(positions) - 1) / LATE_COLUMN,
        "Try to empty a column sooner.",
        "win-a-column",
    )
