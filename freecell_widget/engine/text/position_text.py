"""A position's text: written in fc-solve's format, and read as people and programs print it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from ...base.errors import NotationError, advised, plain_cause, reworded
from ...base.words import quoted
from ...language.sentences import paragraph, say, say_count
from ..cards import DECK, RANKS, Card, Columns
from ..rules import Rules
from .piles import EMPTY_CELL, Piles, cells_in_rules, check_deck, fit_cells, foundation_tops
from .plain import plain_lines
from .rows import FULL, cards_of, columns_of, could_be_rows, has_gaps, slots_under
from .sheet import CardLine, Cells, Sheet

MAX_KILOBYTES = 100

_SHORT_DECK = 4  # this many missing cards are no slip
_FRESH_ROWS = [8] * 6 + [4]
_FRESH_COLUMNS = [7] * 4 + [6] * 4
_HOW_TO_MARK = say(
    "If each line is a column, start each with ':', and write ':' alone for an empty column. "
    "If each line is a row, start none with ':', put the numbers 1 to 8 on a line above, "
    "and put each card under its number."
)


def write_position(piles: Piles) -> str:
    ranks = {top.suit: RANKS[top.rank - 1] for top in piles.foundations if top}
    lines: list[list[object]] = [
        ["Foundations:", *(f"{suit}-{ranks.get(suit, 0)}" for suit in "HCDS")],
        ["Freecells:", *(card or EMPTY_CELL for card in piles.cells)],
        *([":", *column] for column in piles.columns),
    ]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def read_position(text: str, rules: Rules) -> Piles:
    sheet = Sheet()
    for number, line in enumerate(plain_lines(text, say("A position's text"), MAX_KILOBYTES), 1):
        try:
            sheet.add(number, line)
        except NotationError as error:
            raise _on_line(number, error) from None
    _check_cards(sheet)
    _take_cells_above_rows(sheet)
    columns = _columns(sheet)
    try:
        cells = _fitted(sheet.cells or [], rules)
    except NotationError as error:
        raise _on_line(sheet.cells_line, error) from None
    return Piles(columns, tuple(cells), foundation_tops(sheet.home_ranks or [0] * 4))


def fault_line(error: BaseException) -> int | None:
    """The line that `read_position` refused, from 1, if the fault lies in one."""
    line: int | None = vars(error).get("_line")
    return line


def _on_line(line: int, error: NotationError) -> NotationError:
    error = reworded(error, say("Line {line}: {cause}", line=line, cause=plain_cause(error)))
    vars(error)["_line"] = line
    return error


def _check_cards(sheet: Sheet) -> None:
    try:
        check_deck(sheet.places, partial(_advice_on_missing_cards, sheet))
    except NotationError as error:
        listed = sum(len(cards) for _, cards in sheet.places)
        if not 0 < listed <= len(DECK) - _SHORT_DECK:
            raise
        advice = (
            "In Python, list only the highest cards, as in "
            'Position.from_piles(["KS QH", "KH QS"]), and all the others are home.'
        )
        raise advised(error, advice) from None


def _advice_on_missing_cards(sheet: Sheet, missing: list[Card]) -> str:
    if not sheet.places:
        if not sheet.titles:
            return say("The text holds no position.")
        number, line = max(sheet.titles, key=lambda title: len(title[1].split()))
        return say(
            "No line could be read as cards, such as line {line}: {text}. "
            "Write each card as a rank and a suit, such as QH, with spaces between the cards.",
            line=number,
            text=quoted(line.strip()),
        )
    title = (
        say("Line {line} was taken for a title.", line=sheet.titles[-1][0]) if sheet.titles else ""
    )
    could_be_home = all(
        card.rank == 1 or Card(card.rank - 1, card.suit) in missing for card in missing
    )
    if could_be_home and sheet.home_ranks is None:
        advice = say("Cards that are home need a line such as 'Foundations: H-2 C-0 D-A S-0'.")
    elif len(missing) >= _SHORT_DECK:
        advice = say(
            "A game needs all 52 cards. To make one from only a few, "
            "use Set up a position on the board."
        )
    else:
        advice = say("A game needs all 52 cards.")
    return paragraph(title, advice)


def _fitted(cells: Cells, rules: Rules) -> Cells:
    fitted = fit_cells(cells, rules)
    # Programs print the usual four places even for a game with fewer.
    if len(cells) > max(rules.cells, Rules().cells):
        error = NotationError(
            say(
                "The position has {number} free cells, but the rules have {cells}.",
                number=len(cells),
                cells=cells_in_rules(rules),
            )
        )
        raise advised(error, f"Read it with Rules(cells={len(cells)}).", {"cells": len(cells)})
    return list(fitted)


def _take_cells_above_rows(sheet: Sheet) -> None:
    """A short line with no label, above longer lines that can only be rows, holds the cells."""
    if sheet.cells is not None or len(sheet.card_lines) < 3:
        return
    first, *lines = sheet.card_lines
    rows, cards = [line.spots for line in lines], cards_of(first.spots)
    if any(line.mark for line in sheet.card_lines) or not could_be_rows(rows):
        return
    if len(cards) >= len(cards_of(rows[0])) or not (has_gaps(rows) or len(rows[1]) == FULL):
        return
    slots = (slots_under(rows[0], [first.spots]) or [[FULL]])[0]
    # An ace up there could as well be on its foundation.
    may_be_home = sheet.home_ranks is None and any(card.rank == 1 for card in cards)
    may_be_column = len(lines) < FULL and not has_gaps(rows)
    if len(rows[0]) < FULL or slots[-1] >= Rules().cells or may_be_home or may_be_column:
        raise NotationError(
            say(
                "It is unclear what line {line} holds. Start it with 'Freecells:' or "
                "'Foundations:', or if each line is a column, start each with ':'.",
                line=first.number,
            )
        )
    placed = {slot: spot.card for slot, spot in zip(slots, first.spots, strict=True)}
    sheet.cells = [placed.get(slot) for slot in range(slots[-1] + 1)]
    sheet.cells_line, sheet.card_lines = first.number, lines


def _columns(sheet: Sheet) -> Columns:
    lines = sheet.card_lines
    if not lines:
        return ((),) * FULL
    if len(lines) == 1 and len(deck := cards_of(lines[0].spots)) == len(DECK):
        return tuple(deck[column::FULL] for column in range(FULL))
    if not _may_be_rows(sheet):
        return _as_columns(lines, sheet.blanks)
    span = {"first": lines[0].number, "last": lines[-1].number}
    if not _must_be_rows(sheet):
        doubt = say(
            "Lines {first} to {last} could be columns or rows, and it is unclear which.", **span
        )
        raise NotationError(paragraph(doubt, _HOW_TO_MARK))
    if columns := columns_of([line.spots for line in lines], sheet.labels, sheet.margin):
        return columns
    doubt = say(
        "The cards in lines {first} to {last} look like rows, but their spacing does not show "
        "which column each is in.",
        **span,
    )
    raise NotationError(paragraph(doubt, _HOW_TO_MARK))


def _may_be_rows(sheet: Sheet) -> bool:
    lines = sheet.card_lines
    rows = [line.spots for line in lines]
    marks = [line.mark for line in lines if line.mark]
    if not all(rows) or not could_be_rows(rows):
        return False
    widths = [len(cards_of(row)) for row in rows]
    if not all(mark[0].isdigit() for mark in marks):
        # A game that has just this shape would also have said what its cells or foundations hold.
        is_bare = sheet.cells is None and sheet.home_ranks is None
        return is_bare and widths == _FRESH_ROWS and set(marks) == {":"}
    if marks:  # people number rows too, though not with a colon
        return has_gaps(rows) or (widths != _FRESH_COLUMNS and not marks[0].endswith(":"))
    if widths == _FRESH_COLUMNS and not (sheet.is_fc_solve_print and sheet.labels):
        return has_gaps(rows) and columns_of(rows, sheet.labels, sheet.margin) is not None
    # Rows are evenly spaced, while a blank line among columns is an empty one.
    is_even = len({below.number - above.number for above, below in pairwise(lines)}) <= 1
    return is_even or widths == _FRESH_ROWS or has_gaps(rows) or bool(sheet.labels)


def _must_be_rows(sheet: Sheet) -> bool:
    lines = sheet.card_lines
    rows = [line.spots for line in lines]
    widths = [len(cards_of(row)) for row in rows]
    if any(line.mark for line in lines):
        return False
    if sheet.labels or has_gaps(rows) or widths == _FRESH_ROWS:
        return True
    if len(rows) > FULL:
        return widths[0] == FULL or sum(widths) < len(DECK)  # or else a deck, wrapped somehow
    # Empty columns at the end are easily lost in pasting, so few lines alone prove nothing.
    return widths[:2] == [FULL, FULL] and not _column_readings(lines, sheet.blanks)


def _as_columns(lines: Sequence[CardLine], blanks: set[int]) -> Columns:
    if len(lines) > FULL:
        ninth = NotationError(say("This is a ninth column; there are only 8."))
        raise _on_line(lines[FULL].number, ninth)
    if len(readings := _column_readings(lines, blanks)) != 1:
        raise NotationError(
            paragraph(
                say_count(
                    "Lines {first} to {last} hold {count} column, and it is unclear which of the 8 "
                    "are empty.",
                    "Lines {first} to {last} hold {count} columns, and it is unclear which of the "
                    "8 are empty.",
                    len(lines),
                    first=lines[0].number,
                    last=lines[-1].number,
                ),
                say("Write ':' on a line of its own for each empty column."),
            )
        )
    return readings[0]


def _column_readings(lines: Sequence[CardLine], blanks: set[int]) -> list[Columns]:
    """With fewer than eight lines, each stretch of eight that blank lines fill is a reading."""
    cards = {line.number: cards_of(line.spots) for line in lines}
    if len(lines) == FULL:
        return [tuple(cards.values())]
    starts = range(lines[-1].number - FULL + 1, lines[0].number + 1)
    return [
        tuple(cards.get(number, ()) for number in stretch)
        for stretch in (range(start, start + FULL) for start in starts)
        if all(number in cards or number in blanks for number in stretch)
    ]
