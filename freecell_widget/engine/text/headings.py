"""The heading of a solution: a deal's number, often a name, and sometimes the first moves."""

import re
from typing import NamedTuple

from ..deals import LAST_DEAL, dealt_columns
from ..errors import IllegalMoveError
from ..layout import Layout
from ..legality import find_move
from ..rules import Rules
from .notation import MOVE, read_word

_HEADING = re.compile(
    r"(?:#+\s*)?(?:(?:freecell|game|deal)[\s:]*)*"
    r"(?:#\s*|(?:game|deal)[\s:]*(?:(?:no\.?|number)\s*)?)"
    r"([0-9]{1,3}(?:[ \t.'\u2019_][0-9]{3}){1,3}\b(?! moves)|[0-9]{1,12}\b)(.*)",
    re.IGNORECASE,
)
_MISTYPED_MOVE = re.compile(r"[0-9][a-z]|[a-h][0-9]|[0-9a-h]{2}v\w*")


class Heading(NamedTuple):
    deal: int
    name: list[str]
    moves: list[str]  # every word from the first that is meant as a move, readable or not


def read_heading(line: str) -> Heading | None:
    if not (match := _HEADING.match(line)):
        return None
    words = match[2].lstrip(" :").split()
    bare = [word.strip("()[]{}\"'.:") for word in words]
    start = next((at for at in range(len(words)) if _begins_moves(bare, at)), len(words))
    return Heading(int(re.sub(r"\D", "", match[1])), words[:start], words[start:])


def doubtful_word(heading: Heading, has_moves: bool) -> str | None:
    """A word of the name that may be a move: a count or a date can look just like one."""
    for word, after in zip(heading.name, [*heading.name[1:], ""], strict=False):
        if _is_count(word, after):
            continue
        if _is_move(word) and _can_open(heading.deal, word):
            return word
        if not has_moves and (_is_move(word) or any(map(str.isdigit, word))):
            return word
    return None


def _begins_moves(words: list[str], at: int) -> bool:
    word, after = words[at], "".join(words[at + 1 : at + 2])
    if _is_count(word, after):
        return False
    if word.isalpha() or word.isdigit():
        if word.isdigit() and len(word) <= 2 and _is_move(after):
            return True  # even if it is mistyped
        return _is_move(word) and (_is_move(after) or (at == 0 and not after.isalpha()))
    is_mixed = any(map(str.isalpha, word)) and any(map(str.isdigit, word[:2]))
    return is_mixed and bool(MOVE.match(word.lower()) or _MISTYPED_MOVE.fullmatch(word.lower()))


def _is_count(word: str, after: str) -> bool:
    return word.lstrip("([").isdigit() and after.lower().startswith("move")


def _is_move(word: str) -> bool:
    """A capitalised word is a name, even if its letters would spell moves."""
    return bool(read_word(word)) and not (word.isalpha() and word.istitle())


def _can_open(deal: int, word: str) -> bool:
    if not 1 <= deal <= LAST_DEAL:
        return False
    rules = Rules()
    opening = Layout(dealt_columns(deal), (None,) * rules.cells, (None,) * 4, rules)
    try:
        find_move(opening, *read_word(word)[0])
    except IllegalMoveError:
        return False
    return True
