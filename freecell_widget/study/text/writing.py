"""A tree's moves, side lines and comments as text."""

from collections.abc import Iterator, Sequence

from ..comments import NO_COMMENT, write_comment
from ..tree import Entry

WIDTH = 80


def write_lines(entries: Sequence[Entry]) -> str:
    """Rows break only between moves and comments, so that a comment comes back as it was."""
    rows: list[list[str]] = []
    room = 0
    for word in _words(entries):
        if word == ")":
            rows[-1].append(word)
        elif len(word) < room:
            rows[-1].append(" " + word)
        else:
            rows.append([word])
            room = WIDTH + 1
        room = 0 if word.endswith("[%ask]}") else room - len(word) - 1
    return "\n".join(map("".join, rows))


def _words(entries: Sequence[Entry]) -> Iterator[str]:
    open_brackets = 0
    for node, _, branch, played, level in entries:
        if branch or level != open_brackets:
            yield from ")" * (open_brackets - level + bool(branch))
            open_brackets = level
        if played:
            move = f"{node.turn.move}{node.glyph}"
            if branch and node.intro:
                yield from ("(" + write_comment(node.intro), move)
            else:
                yield "(" + move if branch else move
        if node.comment is not NO_COMMENT and node.comment:
            yield write_comment(node.comment)
    yield from ")" * open_brackets
