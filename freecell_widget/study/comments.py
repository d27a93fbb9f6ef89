"""What is said and drawn on a position, and how that is written between braces."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.drawing import MAX_DRAWN, Arrow, read_drawing
from ..engine.errors import NotationError
from ..engine.naming import Place
from ..engine.position import Position
from ..engine.text.plain import plain
from ..engine.words import quoted
from ..language.sentences import say

_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_NEEDS_ESCAPE = re.compile(r"[\\{}]|\[(?=%)")
_ESCAPE_OR_COMMAND = re.compile(r"\\.|\[%([^\]]*)(\]?)", re.DOTALL)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class Comment(NamedTuple):
    """It is false when it is empty. Arrows and marks are places, as in a Drawing."""

    text: str = ""  # as `tidy` leaves it
    arrows: tuple[tuple[str, str], ...] = ()
    marks: tuple[str, ...] = ()
    ask: bool = False  # the reader is to find the next move

    def __bool__(self) -> bool:
        return any(self)


NO_COMMENT = Comment()


def comment_on(
    position: Position,
    text: str,
    arrows: Iterable[Arrow] = (),
    marks: Iterable[Place] = (),
    ask: bool = False,
) -> Comment:
    """A caller's comment, checked."""
    if not isinstance(text, str):
        raise TypeError(f"A comment must be text, not {quoted(text)}.")
    if ask not in (True, False):
        raise TypeError(f"ask must be True or False, not {quoted(ask)}.")
    drawing = read_drawing(position, arrows, marks)
    return Comment(tidy(text), drawing.arrows, drawing.marks, bool(ask))


def joined(comments: Iterable[Comment]) -> Comment:
    parts = list(comments)
    return Comment(
        " ".join(part.text for part in parts if part.text),
        tuple(dict.fromkeys(arrow for part in parts for arrow in part.arrows))[:MAX_DRAWN],
        tuple(dict.fromkeys(mark for part in parts for mark in part.marks)),
        any(part.ask for part in parts),
    )


def without(comment: Comment, drawn: Comment) -> Comment:
    """With none of the other's arrows and marks."""
    return comment._replace(
        arrows=tuple(arrow for arrow in comment.arrows if arrow not in drawn.arrows),
        marks=tuple(mark for mark in comment.marks if mark not in drawn.marks),
    )


def tidy(text: str) -> str:
    """As it would come back from a file. A text that is tidy already stays the same object."""
    if half := _HALF_CHARACTER.search(text):
        raise NotationError(
            say("The text holds {code}, which is only half of a character.", code=ascii(half[0]))
        )
    tidied = with_plain_line_ends(text).strip()
    return text if tidied == text else tidied


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def unescaped(text: str) -> str:
    return _ESCAPE.sub(r"\1", text)


def write_comment(comment: Comment) -> str:
    parts = [
        _NEEDS_ESCAPE.sub(r"\\\g<0>", comment.text),
        *(f"[%arrow {start} {end}]" for start, end in comment.arrows),
        f"[%mark {' '.join(comment.marks)}]" if comment.marks else "",
        "[%ask]" if comment.ask else "",
    ]
    return "{" + " ".join(filter(None, parts)) + "}"


def read_comment(position: Position, written: str) -> Comment:
    """What stands between the braces."""
    pieces, arrows, marks, ask, read = [], list[Arrow](), list[str](), False, 0
    for found in _ESCAPE_OR_COMMAND.finditer(written):
        if found[1] is None:
            continue
        pieces.append(unescaped(written[read : found.start()]))
        read = found.end()
        name, *words = plain(found[1]).split() or [""]
        match name.lower() if found[2] else None, words:
            case "ask", []:
                ask = True
            case "arrow", [move]:
                arrows.append(move)
            case "arrow", [start, end]:
                arrows.append((start, end))
            case "mark", [_, *_]:
                marks += words
            case _:
                raise NotationError(
                    say(
                        "{command} cannot be read. A comment may hold [%ask], an arrow such as "
                        "[%arrow 3a] or [%arrow QH KC], and marks such as [%mark AC 6].",
                        command=quoted(found[0]),
                    )
                )
    text = tidy(_closed_up([*pieces, unescaped(written[read:])]))
    return comment_on(position, text, arrows, marks, ask) if pieces else Comment(text)


def _closed_up(pieces: Iterable[str]) -> str:
    """The words around commands. Of the gaps beside one, that with the most line breaks stays."""
    parts, gap = [], ""
    for piece in pieces:
        words = piece.strip()
        before, after = piece[: len(piece) - len(piece.lstrip())], piece[len(piece.rstrip()) :]
        gap = max(before if words else gap, gap, before, key=lambda it: it.count("\n"))
        if words:
            parts += [gap or " " * words[0].isalnum(), words]
            gap = after
    return "".join(parts)
