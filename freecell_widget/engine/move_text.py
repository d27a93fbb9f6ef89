"""Move notation, read as it is typed and published."""

import re
from typing import NamedTuple

from .errors import NotationError
from .text import plain_lines
from .words import quoted

MAX_KILOBYTES = 1000

_MOVE = re.compile(r"([1-8a-g]|h[cdhs])([1-8a-h])(?:v([1-9a-d]))?")
_CARD_NAME = re.compile(r"(?:[A2-9TJQK]|10)[CDHS]")
_HEADING = re.compile(
    r"(?:(?:freecell|game|deal)\s*)*#\s*([0-9]{1,12})\b(.*)"
    r"|(?:freecell\s*)?(?:game|deal)\s*([0-9]{1,12})\b(.*)",
    re.IGNORECASE,
)
_FC_SOLVE_REMARK = re.compile(
    r"(?:-=)+-?$|This game is solveable|Total number of states checked|This scan generated"
)
_FC_SOLVE_FAILURE = ("I could not solve this game", "Iterations count exceeded")


class Notation(NamedTuple):
    """A move as written, which may leave the count open."""

    source: str
    target: str
    cards: int | None

    def __str__(self) -> str:
        return self.source + self.target + (f"v{self.cards:x}" if self.cards else "")


class MoveText(NamedTuple):
    deals: list[int]  # those that its headings name
    moves: list[Notation]


def read_moves(text: str) -> MoveText:
    deals: list[int] = []
    words: list[tuple[int, str]] = []
    for number, line in enumerate(plain_lines(text, "Move text", MAX_KILOBYTES), 1):
        if line.startswith(_FC_SOLVE_FAILURE):
            raise NotationError(f"Line {number}: fc-solve says here that it found no solution.")
        if heading := _HEADING.match(line):
            deals.append(int(heading[1] or heading[3]))
            words += [(number, word) for word in _moves_after_name(heading[2] or heading[4] or "")]
        elif not _FC_SOLVE_REMARK.match(line):
            words += [(number, word) for word in line.split()]
    if not deals:
        _refuse_card_names([word for _, word in words])
    moves: list[Notation] = []
    for number, word in words:
        if not (found := read_word(word)):
            raise NotationError(
                f"{quoted(word)} (line {number}, move {len(moves) + 1}) is not a move. Write "
                "a source and then a target, such as '3a': columns are 1 to 8, free cells are "
                "a to g, and h is home."
            )
        moves += found
    return MoveText(deals, moves)


def read_one_move(text: str) -> Notation:
    moves = read_moves(text).moves
    if len(moves) != 1:
        raise NotationError(f"{quoted(text)} is {len(moves)} moves, not one. play takes several.")
    return moves[0]


def read_word(word: str) -> list[Notation]:
    """The moves that a word consists of, or none if any of it is left over."""
    word = word.lower()
    if _MOVE.sub("", word):
        return []
    return [
        Notation(source, target, int(count, 16) if count else None)
        for source, target, count in _MOVE.findall(word)
    ]


def _moves_after_name(rest_of_heading: str) -> list[str]:
    words = rest_of_heading.lstrip(" :").split()
    start = len(words)
    # A capitalised word is a name, even if its letters would spell moves.
    while start and read_word(word := words[start - 1]) and not (word.isalpha() and word.istitle()):
        start -= 1
    # One number after a name is a count or a date, not a line of moves.
    return [] if start and start == len(words) - 1 else words[start:]


def _refuse_card_names(words: list[str]) -> None:
    if not words or any(_CARD_NAME.sub("", word) for word in words):
        return
    cards = _CARD_NAME.findall(" ".join(words[:2]))[:2]
    to = cards[1] if len(cards) > 1 else "foundation"
    as_notation = " ".join(cards).lower()
    example = as_notation if all(map(read_word, cards)) else "3a 7h"
    raise NotationError(
        f"{quoted(' '.join(words))} looks like cards, but moves are expected here. "
        f'To move a card, write move("{cards[0]}", "{to}"). '
        f'For notation, use lower case: "{example}".'
    )
