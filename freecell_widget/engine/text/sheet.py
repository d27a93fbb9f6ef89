"""The lines of a position's text, sorted by what each holds."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...base.errors import NotationError
from ...base.words import quoted
from ...language.sentences import say
from ..cards import RANKS, SUITS, Card, card_named, in_letters
from ..rules import MAX_CELLS
from .fc_solve import CELL_WIDTH, FOUNDATIONS_AT, REMARK, TOP_LINE
from .piles import cards_at_home
from .rows import FULL, WordSpan, WordSpans, cards_of, words_at

Cells = list[Card | None]

_FOUNDATIONS = re.compile(r"\s*(?:foundations?|founds?)\b\s*:?(.*)", re.IGNORECASE)
_CELLS = re.compile(r"\s*(?:free ?cells|cells|fc)\b(?!-solve)(?:\s*:)?(.*)", re.IGNORECASE)
_COLUMN_MARK = re.compile(r"\s*(?:(?:col(?:umn)?\s*)?([1-8])\s*[:.)]|:)", re.IGNORECASE)
_PILE_LABEL = re.compile(r"[(\[]?(?:col(?:umn)?)?[0-8a-h]?[)\]:.]?|[-=_|`~]+", re.IGNORECASE)
_LETTERED_LABELS = [f"C{number}" for number in range(1, FULL + 1)]
_NO_CARD = re.compile(r"[-._]+")
_SUIT_FIRST = re.compile(r"([CDHS])-?(\w{1,2})")
_RANKS = {name: rank for rank in range(14) for name in (str(rank), ("0" + RANKS)[rank])}


class CardLine(NamedTuple):
    number: int
    spots: WordSpans
    mark: str  # such as ":", "3." or "Column 3:"; often empty


@dataclass
class Sheet:
    home_ranks: list[int] | None = None
    cells: Cells | None = None
    cells_line: int = 0
    card_lines: list[CardLine] = field(default_factory=list)
    labels: WordSpans | None = None  # eight of them, above the cards
    margin: int = 0
    is_fc_solve_print: bool = False
    places: list[tuple[str, tuple[Card, ...]]] = field(default_factory=list)
    blanks: set[int] = field(default_factory=set)
    titles: list[tuple[int, str]] = field(default_factory=list)

    def add(self, number: int, line: str) -> None:
        if not line:
            self.blanks.add(number)
        elif REMARK.match(line.strip()):
            pass
        elif _are_labels(line.split()):
            self._add_labels(line)
        elif (top := TOP_LINE.match(line)) and all(map(_is_spot, top[1].split())):
            self.is_fc_solve_print = True
            self._add_foundations(number, top[2])
            if top[1].strip():
                # The foundations' place is fixed, even if the line has lost its indentation.
                # Here a field ends with its space, which in a labelled line comes first.
                fields = " " + top[1][-FOUNDATIONS_AT:].rjust(FOUNDATIONS_AT)
                self._add_cells(number, fields, top[1])
        elif not self.places and _is_title(line):
            self.titles.append((number, line))
        elif header := _FOUNDATIONS.match(line) or _CELLS.match(line):
            self.margin = words_at(line)[0][0]
            if header.re is _CELLS:
                self._add_cells(number, header[1], header[1])
            else:
                self._add_foundations(number, header[1])
        else:
            self._add_cards(number, line)

    def _add_labels(self, line: str) -> None:
        words = words_at(line)
        if len(words) == FULL and not self.card_lines:
            self.labels = [WordSpan(start, end) for start, end, _ in words]
        elif self.is_fc_solve_print and self.card_lines and not self.labels and "---" in line:
            # Cells after the fourth have a line of their own, underlined like the first.
            first_four = [*(self.cells or ()), None, None, None, None][:4]
            more = self.card_lines.pop()
            cards = {(spot.end - words[0][1]) // CELL_WIDTH: spot.card for spot in more.spots}
            if len(cards) < len(more.spots) or not set(cards) <= set(range(len(words))):
                raise NotationError(say("The cards above this line do not stand over its dashes."))
            self.cells = first_four + [cards.get(slot) for slot in range(len(words))]
            self.cells_line = more.number

    def _add_foundations(self, number: int, text: str) -> None:
        if self.home_ranks is not None:
            raise NotationError(
                say("This is a second line of foundations. Give one position only.")
            )
        self.home_ranks = _read_foundations(text)
        self.places.append(
            (say("the foundations (line {line})", line=number), cards_at_home(self.home_ranks))
        )

    def _add_cells(self, number: int, fields: str, text: str) -> None:
        if self.cells is not None:
            raise NotationError(say("This is a second line of free cells."))
        self.cells, self.cells_line = _read_cells(text, fields), number
        self.places.append((say("line {line}", line=number), tuple(filter(None, self.cells))))

    def _add_cards(self, number: int, line: str) -> None:
        if mark := _COLUMN_MARK.match(line):
            line = " " * len(mark[0].expandtabs()) + line[mark.end() :]
            if mark[1] and int(mark[1]) != (due := len(self.card_lines) + 1):
                raise NotationError(
                    say("Column {column} stands where {due} is due.", column=mark[1], due=due)
                )
        spots = [WordSpan(start, end, _card_or_none(word)) for start, end, word in words_at(line)]
        self.card_lines.append(CardLine(number, spots, mark[0].strip() if mark else ""))
        self.places.append((say("line {line}", line=number), cards_of(spots)))


def _card_in(word: str) -> Card | None:
    """A card's name, or the name with its suit first: D7, HK or H13."""
    if (match := _SUIT_FIRST.fullmatch(in_letters(word))) and _RANKS.get(match[2]):
        return Card(_RANKS[match[2]], match[1])
    return card_named(word)


def _is_spot(word: str) -> bool:
    return bool(_card_in(word) or _NO_CARD.fullmatch(word))


def _card_or_none(word: str) -> Card | None:
    return None if _NO_CARD.fullmatch(word) else _card_in(word) or Card.parse(word)


def _are_labels(words: list[str]) -> bool:
    if _COLUMN_MARK.fullmatch(words[0]) and (len(words) == 1 or _NO_CARD.fullmatch(words[1])):
        return False  # an empty column
    return all(map(_PILE_LABEL.fullmatch, words)) or words == _LETTERED_LABELS


def _is_title(line: str) -> bool:
    """Taking a line of cards for a title cannot go unseen: its cards would be missing."""
    header = _FOUNDATIONS.match(line) or _CELLS.match(line)
    mark = _COLUMN_MARK.match(line)
    if line.lstrip().startswith(":") or (header and ":" in line[: header.start(1)]):
        return False
    words = (header[1] if header else line[mark.end() if mark else 0 :]).split()
    fitting = [word for word in words if _is_spot(word) or (header and "-" in word)]
    return bool(words) and 2 * len(fitting) <= len(words)


def _read_foundations(text: str) -> list[int]:
    ranks: dict[str, int] = {}
    for word in text.split():
        if (match := _SUIT_FIRST.fullmatch(in_letters(word))) and match[2] in _RANKS:
            suit, rank = match[1], _RANKS[match[2]]
        elif card := card_named(word):
            suit, rank = card.suit, card.rank
        elif _NO_CARD.fullmatch(word):
            continue
        else:
            raise NotationError(
                say(
                    "The foundations cannot be read at {word}. "
                    "Write each as a suit, a hyphen and a rank, such as H-5 or S-0.",
                    word=quoted(word),
                )
            )
        if suit in ranks:
            raise NotationError(say("The foundations give the suit {suit} twice.", suit=suit))
        ranks[suit] = rank
    return [ranks.get(suit, 0) for suit in SUITS]


def _read_cells(text: str, fields: str) -> Cells:
    """Cards fill the cells in order, unless they end where fc-solve's `fields` end."""
    cells = [_card_or_none(word) for word in text.split()]
    if not cells or None in cells:
        return cells
    spans = [word.span() for word in re.finditer(r"\S+", fields)]
    slots = [end // CELL_WIDTH - 1 for _, end in spans if end % CELL_WIDTH == 0]
    if len(slots) == len(cells) and slots[-1] < MAX_CELLS and "\t" not in fields:
        placed = dict(zip(slots, cells, strict=True))
        return [placed.get(slot) for slot in range(slots[-1] + 1)]
    spaces = [start - end for (_, end), (start, _) in pairwise(spans)]
    if "\t\t" in text or (len(cells) < 4 and max(spaces, default=0) >= CELL_WIDTH):
        raise NotationError(
            say(
                "The spacing does not show which free cells hold these cards. "
                "Write '-' for each empty cell, as in 'Freecells: 6C - 6H -'."
            )
        )
    return cells
