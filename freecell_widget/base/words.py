"""Small pieces of the English messages that programmers read."""

import reprlib
from collections.abc import Iterable

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 48


def quoted(value: object) -> str:
    """A user's value for an error message, cut short if it is long."""
    return _BRIEF.repr(value)


def counted(number: int, noun: str) -> str:
    """For example "no empty cell", "1 empty cell" or "2 empty cells"."""
    return f"{number or 'no'} {noun}{'s' if number > 1 else ''}"


def listed(items: Iterable[str], last_link: str = "and") -> str:
    """For example "a", "a and b" or "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {last_link} {last}" if first else last
