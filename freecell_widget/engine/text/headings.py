"""The heading of a solution: a deal's number, often a name, and sometimes the first moves."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..deals import LAST_DEAL, dealt_columns
from ..errors import IllegalMoveError
from ..layout import Layout
from ..legality import find_move
from ..rules import Rules
from .notation import MOVE, read_word

_LEAD = re.compile(
    r"(?:#+\s*)?(?:(?:freecell|game|deal)[\s:]*)*"
    r"(?:#\s*|(?:game|deal)[\s:]*(?:(?:no\.?|number)\s*)?)(?=[0-9])",
    re.IGNORECASE,
)
_NUMBERS = (
    re.compile(r"[0-9]{1,3}(?:[ \t.'\u2019_][0-9]{3}){1,3}\b(?! moves)", re.IGNORECASE),
    re.compile(r"[0-9]{1,12}\b"),
)
# Moves with one slip of the finger, such as 8x, 93, 83x or 83536x. "14th" would take two.
_MISTYPED = re.compile(rf"\d[\da-z]|[a-h]\d|(?:{MOVE.pattern})+(?:\d?[a-z]|v\w*)")
_PUNCTUATION = "()[]{}\"'.:"
_COUNT = re.compile(r"\b\d+\s+moves?\b", re.IGNORECASE)


class Heading(NamedTuple):
    deal: int
    words: list[str]  # those after the number, but for a count of moves


def readings_of(line: str) -> list[Heading]:
    """Empty if the line is no heading. "#617 100" has two: the 100 may begin the name."""
    lead = _LEAD.match(line)
    numbers = [it for form in _NUMBERS if lead and (it := form.match(line, lead.end()))]
    return [
        Heading(
            int(re.sub(r"\D", "", number[0])),
            _COUNT.sub("moves", line[number.end() :]).lstrip(" :").split(),
        )
        for number in numbers
    ]


def is_in_doubt(readings: list[Heading]) -> bool:
    words = (word.strip(_PUNCTUATION) for word in readings[0].words)
    return len(readings) > 1 or any(map(_looks_like_a_move, words))


def name_length(heading: Heading) -> int:
    """How many words stand before the first that is meant as a move, readable or not.

    A plain number or word, such as "52" or "ed", is meant as one only if a move follows it,
    or if there is no name.
    """
    words = [word.strip(_PUNCTUATION) for word in heading.words]
    for at, (word, following) in enumerate(pairwise([*words, ""])):
        if word.isalpha() or word.isdigit():
            is_meant = _is_move(following) or (len(words) == 1 and _is_move(word))
        else:
            is_meant = True
        if is_meant and _looks_like_a_move(word):
            return at
    return len(words)


def possible_moves(heading: Heading, name: list[str], has_moves: bool) -> list[str]:
    """The words of a name that may be moves after all, and so must not be dropped."""
    alike = dict.fromkeys(filter(_looks_like_a_move, name))
    return [word for word in alike if not has_moves or _can_open(heading.deal, word)]


def name_lengths(heading: Heading) -> list[int]:
    """The likeliest length, that of all but the moves at the end, and that of the whole line."""
    length = len(heading.words)
    while length and _is_move(heading.words[length - 1]):
        length -= 1
    return list(dict.fromkeys([name_length(heading), length, len(heading.words)]))


def _looks_like_a_move(word: str) -> bool:
    return _is_move(word) or bool(not word.isalpha() and _MISTYPED.fullmatch(word.lower()))


def _is_move(word: str) -> bool:
    """A capitalised word is a name, even if its letters would spell moves."""
    return bool(read_word(word)) and not (word.isalpha() and word.istitle())


def _can_open(deal: int, word: str) -> bool:
    if not (1 <= deal <= LAST_DEAL and _is_move(word)):
        return False
    rules = Rules()
    opening = Layout(dealt_columns(deal), (None,) * rules.cells, (None,) * 4, rules)
    try:
        find_move(opening, *read_word(word)[0])
    except IllegalMoveError:
        return False
    return True
