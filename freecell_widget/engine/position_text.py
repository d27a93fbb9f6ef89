"""A position as text: written in fc-solve's format, and read as people type it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import RANKS, SUITS, Card, card_named, in_letters
from .errors import NotationError, advised, reworded
from .moves import COLUMNS
from .piles import EMPTY_CELL, Piles, cards_at_home, check_deck, fit_cells, foundation_tops
from .rules import Rules
from .text import plain_lines
from .words import counted, quoted

MAX_KILOBYTES = 100

_FOUNDATIONS = re.compile(r"(?:foundations?|founds?)\b\s*:?(.*)", re.IGNORECASE)
_CELLS = re.compile(r"(?:free ?cells|cells|fc)\b(?!-solve)\s*:?(.*)", re.IGNORECASE)
_FOUNDATION = re.compile(r"([CDHS])-([01A2-9TJQK])")
_COLUMN_MARK = re.compile(r"(?:col(?:umn)?\s*)?([1-8])\s*[:.)]|:", re.IGNORECASE)
_PILE_LABEL = re.compile(r"[(\[]?(?:col(?:umn)?)?[0-8a-h]?[)\]:.]?|[-=_|`]+", re.IGNORECASE)
_FRESH_ROWS = [8] * 6 + [4]


def write_position(piles: Piles) -> str:
    ranks = {top.suit: RANKS[top.rank - 1] for top in piles.foundations if top}
    lines: list[list[object]] = [
        ["Foundations:", *(f"{suit}-{ranks.get(suit, 0)}" for suit in "HCDS")],
        ["Freecells:", *(card or EMPTY_CELL for card in piles.cells)],
        *([":", *column] for column in piles.columns),
    ]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


class _CardLine(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    marked: bool  # by a colon, so it is certainly a column


@dataclass
class _Sheet:
    """The lines of a board text, sorted by what they hold."""

    rules: Rules
    home_ranks: list[int] | None = None
    cells: tuple[Card | None, ...] | None = None
    card_lines: list[_CardLine] = field(default_factory=list)
    places: list[tuple[str, tuple[Card, ...]]] = field(default_factory=list)
    blanks: set[int] = field(default_factory=set)
    title_line: int | None = None

    def add(self, number: int, line: str) -> None:
        if not line:
            self.blanks.add(number)
        elif not self.places and _is_title(line):
            self.title_line = number
        elif match := _FOUNDATIONS.match(line):
            if self.home_ranks is not None:
                raise NotationError("This is a second line of foundations.")
            self.home_ranks = _read_foundations(match[1])
            self.places.append((f"the foundations (line {number})", cards_at_home(self.home_ranks)))
        elif match := _CELLS.match(line):
            if self.cells is not None:
                raise NotationError("This is a second line of free cells.")
            self.cells = _read_cells(match[1], self.rules)
            self.places.append((f"line {number}", tuple(filter(None, self.cells))))
        else:
            self._add_cards(number, line)

    def _add_cards(self, number: int, line: str) -> None:
        mark = _COLUMN_MARK.match(line)
        words = line[mark.end() if mark else 0 :].split()
        if (words or not mark) and all(map(_PILE_LABEL.fullmatch, words)):
            return
        if mark and mark[1] and int(mark[1]) != len(self.card_lines) + 1:
            raise NotationError(f"Column {mark[1]} stands where {len(self.card_lines) + 1} is due.")
        cards = tuple(map(Card.parse, words))
        self.card_lines.append(_CardLine(number, cards, bool(mark)))
        self.places.append((f"line {number}", cards))


def read_position(text: str, rules: Rules) -> Piles:
    sheet = _Sheet(rules)
    for number, line in enumerate(plain_lines(text, "Board text", MAX_KILOBYTES), 1):
        try:
            sheet.add(number, line)
        except NotationError as error:
            raise reworded(error, f"Line {number}: {{}}") from None
    check_deck(sheet.places, _advice_on_missing_cards(sheet))
    return Piles(
        _columns(sheet),
        fit_cells(sheet.cells or (), rules),
        foundation_tops(sheet.home_ranks or [0] * 4),
    )


def _is_title(line: str) -> bool:
    """Taking a line of cards for a title cannot go unseen: its cards would be missing."""
    header = _FOUNDATIONS.match(line) or _CELLS.match(line)
    mark = _COLUMN_MARK.match(line)
    if line.startswith(":") or (header and ":" in line[: header.start(1)]):
        return False
    words = (header[1] if header else line[mark.end() if mark else 0 :]).split()
    fitting = [word for word in words if card_named(word) or (header and EMPTY_CELL in word)]
    return bool(words) and 2 * len(fitting) <= len(words)


def _advice_on_missing_cards(sheet: _Sheet) -> str:
    if not sheet.places:
        return "The text holds no board."
    advice = f"Line {sheet.title_line} was taken for a title. " if sheet.title_line else ""
    if sheet.home_ranks is None:
        advice += "Cards that are home need a line such as 'Foundations: H-2 C-0 D-A S-0'."
    return advice


def _read_foundations(text: str) -> list[int]:
    ranks: dict[str, int] = {}
    for word in text.split():
        if match := _FOUNDATION.fullmatch(in_letters(word)):
            suit, rank = match[1], ("0" + RANKS).index(match[2].replace("1", "A"))
        elif card := card_named(word):
            suit, rank = card.suit, card.rank
        else:
            raise NotationError(
                f"The foundations cannot be read at {quoted(word)}. "
                "Write each as a suit, a hyphen and a rank, such as H-5 or S-0."
            )
        if suit in ranks:
            raise NotationError(f"The foundations give the suit {suit} twice.")
        ranks[suit] = rank
    return [ranks.get(suit, 0) for suit in SUITS]


def _read_cells(text: str, rules: Rules) -> tuple[Card | None, ...]:
    cells = [Card.parse(word) if word.strip(EMPTY_CELL) else None for word in text.split()]
    fitted = fit_cells(cells, rules)
    # Programs print the usual four places even for a game with fewer.
    if len(cells) > max(rules.cells, Rules().cells):
        error = NotationError(
            f"The board has {len(cells)} free cells, but the rules have "
            f"{counted(rules.cells, 'cell')}."
        )
        raise advised(error, f"Read it with Rules(cells={len(cells)}).", {"cells": len(cells)})
    return fitted


def _columns(sheet: _Sheet) -> tuple[tuple[Card, ...], ...]:
    lines = sheet.card_lines
    if len(lines) == len(COLUMNS):
        return tuple(line.cards for line in lines)
    if len(lines) > len(COLUMNS):
        raise NotationError(f"Line {lines[8].number}: This is a ninth column; a board has 8.")
    if [len(line.cards) for line in lines] == _FRESH_ROWS and not any(x.marked for x in lines):
        cards = [card for line in lines for card in line.cards]
        return tuple(tuple(cards[column::8]) for column in range(8))
    return _columns_among_blanks(lines, sheet.blanks) if lines else ((),) * len(COLUMNS)


def _columns_among_blanks(lines: list[_CardLine], blanks: set[int]) -> tuple[tuple[Card, ...], ...]:
    """Blank lines are empty columns if just one stretch of eight lines makes a board."""
    first, last = lines[0].number, lines[-1].number
    cards = {line.number: line.cards for line in lines}
    stretches = [range(start, start + 8) for start in range(last - 7, first + 1)]
    readings = [
        tuple(cards.get(number, ()) for number in stretch)
        for stretch in stretches
        if all(number in cards or number in blanks for number in stretch)
    ]
    if len(readings) != 1:
        raise NotationError(
            f"Lines {first} to {last} hold {counted(len(lines), 'column')}, and it is unclear "
            "which of the 8 are empty. Write ':' on a line of its own for each empty column. "
            "A fresh deal may also be six rows of eight cards and one of four."
        )
    return readings[0]
