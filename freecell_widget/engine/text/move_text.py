"""Moves, read as they are typed and published."""

import re
from typing import NamedTuple

from ..errors import NotationError, advised
from ..words import quoted
from .fc_solve import moves_only
from .headings import Heading, doubtful_word, read_heading
from .notation import MOVE, read_word
from .notation import Notation as Notation
from .plain import plain_lines

MAX_KILOBYTES = 1000

_CARD_NAME = re.compile(r"(?:[A2-9TJQK]|10)[CDHS]")
_FENCE = re.compile(r"(?:```+|~~~+)\s*([a-z][-+a-z]*)?", re.IGNORECASE)


class MoveText(NamedTuple):
    deals: list[int]  # those that its headings name
    moves: list[Notation]


def read_moves(text: str) -> MoveText:
    headings: dict[int, Heading] = {}
    words: list[tuple[int, str]] = []
    lines = [_unfenced(line.strip()) for line in plain_lines(text, "Move text", MAX_KILOBYTES)]
    for number, line in enumerate(moves_only(lines), 1):
        if heading := read_heading(line):
            headings[number] = heading
        words += [(number, word) for word in (heading.moves if heading else line.split())]
    if not headings:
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
    for number, heading in headings.items():
        if doubtful := doubtful_word(heading, bool(moves)):
            raise NotationError(
                f"{quoted(doubtful)} (line {number}) could be a move or part of the heading. "
                "Put it on the next line if it is a move, or else leave it out."
            )
    return MoveText([heading.deal for heading in headings.values()], moves)


def read_one_move(text: str) -> Notation:
    is_plain = isinstance(text, str) and MOVE.fullmatch(text)
    moves = read_word(text) if is_plain else read_moves(text).moves
    if len(moves) != 1:
        raise NotationError(f"{quoted(text)} is {len(moves)} moves, not one. play takes several.")
    return moves[0]


def _unfenced(line: str) -> str:
    """Without Markdown's marks for code, or the name of a language after them."""
    fence = _FENCE.fullmatch(line)
    return "" if fence and not read_word(fence[1] or "") else line.replace("`", " ").strip()


def _refuse_card_names(words: list[str]) -> None:
    if not words or any(_CARD_NAME.sub("", word) for word in words):
        return
    cards = _CARD_NAME.findall(" ".join(words[:2]))[:2]
    to = cards[1] if len(cards) > 1 else "foundation"
    as_notation = " ".join(cards).lower()
    example = as_notation if all(map(read_word, cards)) else "3a 7h"
    raise advised(
        NotationError(
            f"{quoted(' '.join(words))} looks like cards, but moves are expected here, "
            "in lower case."
        ),
        f'To move a card, write move("{cards[0]}", "{to}"). As notation, write "{example}".',
    )
