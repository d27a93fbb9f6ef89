"""The heading of a solution: a deal's number, often a name, and sometimes the first moves."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...base.errors import IllegalMoveError
from ..deals import LAST_DEAL, dealt_columns
from ..layout import Layout
from ..legality import find_move
from ..rules import Rules
from .notation import MOVE, read_word
from .plain import plain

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
# Moves as other programs write them. None can be played, and none is a name.
_PILE, _CARD = "[0-9a-z]", "(?:10|[2-9tjqka])[cdhs♣♦♥♠]"
_ARROW = "(?:-*>|=>|[→⇒])"
_OTHER_NOTATION = re.compile(
    r"(?=.{6}|\d\D\d\D)(?:[1-8]\d)*[1-8](?:[a-z]{1,2}\d+)+[a-z]{0,2}"  # 1r7r7r1752
    r"|[1-8]\d*(?:[a-z]{1,2}\d+){2,}[a-z]{0,2}"  # 1752r11r7r
    r"|(?:[a-z]{1,2}\d){4,}[a-z]{0,2}"  # t1f1t7f2
    rf"|(?=.*[a-z])[1-8]{_PILE}(?:[-/|.+_]{_PILE}{_PILE})+"  # 1a-7b-17
    rf"|(?=.*[a-z])[1-8]-{_PILE}(?:[/|.]?{_PILE}-{_PILE})+"  # 1-a/7-b
    rf"|(?:[1-8]|{_CARD}){_ARROW}.+|{_CARD}-(?:{_CARD}|{_PILE})"  # 1>a, QH-KC
)
_TIME_OR_SIZE = re.compile(r"(?:\d+h)?(?:\d+m)?\d*s?|\d+x\d+|\d+(?:st|nd|rd|th)\d*")
# These may be a class or a member's number. They are doubted only where a text has no more.
_PERHAPS_OTHER_NOTATION = re.compile(
    r"[1-8]-[a-z]|\d+[.)][1-8a-h][1-8a-h]|[1-8]\d*[a-z]\d+|(?!(?:19|20)\d{6}$)[1-8]\d{5,}"
)
_PUNCTUATION = "()[]{}\"'.:!?"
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


def deal_named_by(line: str) -> int | None:
    """That of a heading which has one reading, and nothing that could be a move."""
    readings = readings_of(plain(line).strip())
    return readings[0].deal if readings and not is_in_doubt(readings) else None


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
    if has_moves:
        return [word for word in alike if _can_open(heading.deal, word)]
    is_all_in_doubt = all(_is_spelt(_PERHAPS_OTHER_NOTATION, word) for word in name)
    return name if is_all_in_doubt else list(alike)


def name_lengths(heading: Heading) -> list[int]:
    """The likeliest length, that of all but the moves at the end, and that of the whole line."""
    length = len(heading.words)
    while length and _is_move(heading.words[length - 1]):
        length -= 1
    return list(dict.fromkeys([name_length(heading), length, len(heading.words)]))


def _looks_like_a_move(word: str) -> bool:
    is_mistyped = not word.isalpha() and _MISTYPED.fullmatch(word.lower())
    return _is_move(word) or bool(is_mistyped) or _is_spelt(_OTHER_NOTATION, word)


def _is_spelt(notation: re.Pattern[str], word: str) -> bool:
    word = word.strip(_PUNCTUATION).lower()
    return bool(notation.fullmatch(word) and (word.isdigit() or not _TIME_OR_SIZE.fullmatch(word)))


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
