"""Rows of cards turned into columns, by where each card stands in its line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from operator import attrgetter
from typing import NamedTuple

from ..cards import Card, Columns
from ..moves import COLUMNS

FULL = len(COLUMNS)
# A card and a space: the least that a missing card leaves blank.
NARROWEST, WIDEST = 3, 12
_EDGES = (attrgetter("start"), attrgetter("end"))


class WordSpan(NamedTuple):
    """A word's place in its line. It is a card, or else a label or a dash."""

    start: int
    end: int
    card: Card | None = None


WordSpans = Sequence[WordSpan]
_Slots = list[list[int]]  # for each spot of each row, its column's index


def words_at(line: str) -> list[tuple[int, int, str]]:
    """Each word, after where it starts and ends."""
    return [(*word.span(), word[0]) for word in re.finditer(r"\S+", line.expandtabs())]


def cards_of(row: WordSpans) -> tuple[Card, ...]:
    return tuple(spot.card for spot in row if spot.card)


def could_be_rows(rows: Sequence[WordSpans]) -> bool:
    """No row is wider than the one above it, however they are spaced."""
    widths = [FULL, *(len(cards_of(row)) for row in rows)]
    return all(above >= below for above, below in pairwise(widths))


def has_gaps(rows: Sequence[WordSpans]) -> bool:
    """Whether a line leaves out a card to the left of another, as no column does."""
    spaces = [[right.start - left.end for left, right in pairwise(row)] for row in rows]
    usual = min((space for line in spaces for space in line), default=1)
    indent = (_last_full(rows) or rows[0])[0].start
    return any(
        any(right.card and not left.card for left, right in pairwise(row))
        or (len(row) < FULL and row[0].start - indent >= NARROWEST)
        or (len(row) < FULL and max(line, default=0) - usual >= NARROWEST)
        for row, line in zip(rows, spaces, strict=True)
    )


def columns_of(rows: Sequence[WordSpans], labels: WordSpans | None, margin: int) -> Columns | None:
    """None unless the cards line up in just one way. `margin` is the text's own indentation."""
    packed = [list(range(len(row))) for row in rows]
    if guide := _last_full(rows):
        short = [row for row in rows if len(row) < FULL]
        if not has_gaps(rows):
            return _stacked(rows, packed)
        if (slots := slots_under(guide, short)) is None:
            return None
        found = iter(slots)
        return _stacked(
            rows, [next(found) if len(row) < FULL else list(range(FULL)) for row in rows]
        )
    if labels and (slots := slots_under(labels, rows)):
        return _stacked(rows, slots)
    readings = {_stacked(rows, slots) for slots in _even_slots(rows, margin)} - {None}
    if not readings and not has_gaps(rows) and rows[0][0].start - margin < NARROWEST:
        return _stacked(rows, packed)
    return readings.pop() if len(readings) == 1 else None


def slots_under(guide: WordSpans, rows: Sequence[WordSpans]) -> _Slots | None:
    """Cards line up with a guide by their left or their right ends, all in the same way."""
    if any(right.start - left.start < NARROWEST for left, right in pairwise(guide)):
        return None
    shifts = (0,) if cards_of(guide) else (0, -1, 1)
    for shift, edge in product(shifts, _EDGES):
        slots = {edge(spot) + shift: slot for slot, spot in enumerate(guide)}
        if all(edge(spot) in slots for row in rows for spot in row):
            return [[slots[edge(spot)] for spot in row] for row in rows]
    return None


def _last_full(rows: Sequence[WordSpans]) -> WordSpans | None:
    """The last, because pasting often takes the indentation off a text's first line."""
    return next((row for row in reversed(rows) if len(row) == FULL), None)


def _even_slots(rows: Sequence[WordSpans], margin: int) -> Iterator[_Slots]:
    """Every way in which the cards stand at even steps from the margin."""
    indent = min(row[0].start for row in rows) - margin
    for side, step in product(_EDGES, range(NARROWEST, WIDEST + 1)):
        edges = [list(map(side, row)) for row in rows]
        first = min(row[0] for row in edges)
        if any((edge - first) % step for row in edges for edge in row):
            continue
        spans_all = (max(row[-1] for row in edges) - first) // step == FULL - 1
        empty, padding = (0, 0) if spans_all else divmod(max(indent, 0), step)
        if not (empty and padding) or (step > NARROWEST and padding <= step - 2):
            yield [[empty + (edge - first) // step for edge in row] for row in edges]


def _stacked(rows: Sequence[WordSpans], slots: _Slots) -> Columns | None:
    """None if a card stands beyond the last column, or under a gap."""
    columns: list[list[Card]] = [[] for _ in COLUMNS]
    for depth, (row, places) in enumerate(zip(rows, slots, strict=True)):
        for spot, slot in zip(row, places, strict=False):
            if spot.card:
                if slot >= FULL or len(columns[slot]) != depth:
                    return None
                columns[slot].append(spot.card)
    return tuple(map(tuple, columns))
