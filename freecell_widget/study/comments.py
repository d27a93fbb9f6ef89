"""What is said and drawn on a position, and how that is written between braces."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..base.errors import NotationError
from ..base.words import quoted
from ..engine.display.drawing import MAX_DRAWN, Arrow, read_drawing
from ..engine.naming import Place
from ..engine.position import Position
from ..engine.text.plain import plain
from ..language.sentences import say
from .goal_text import tidy_goal
from .text.tokens import CLOSING, OPENING

# As in Markdown, only a sign can be escaped. In a word such as ..\..\week2, a path, few can.
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~\uff3b\u3010\uff5b\uff5d])")
_ESCAPE_IN_A_PATH = re.compile(rf'\\([{{}}"{OPENING}])')
_PATH = re.compile(r"(?<!\\)(?:\\\\)*\\[^\W_]|^[A-Za-z]:\\[_$.%~#]")
_COMMAND_START = r"[ \t]*[%\uff05]"
_NEEDS_ESCAPE = re.compile(rf"[\\{{}}]|[{OPENING}](?={_COMMAND_START})")
_NEEDS_ESCAPE_IN_A_HINT = re.compile(r"[\\{}\[\]]")
_HINT = r"\[%(?i:hint)\s(?P<hint>(?:\\.|[^\[\]\\]|\[[^\[\]\\%]*\])*)\]"
_COMMAND = r"\[%(?P<words>[^\]]*)(?P<end>\]?)"
_ESCAPE_OR_COMMAND = re.compile(rf"\\.|{_HINT}|{_COMMAND}", re.DOTALL)
_ESCAPE_OR_TYPED_COMMAND = re.compile(
    rf"\\.|{_HINT}"
    rf"|[{OPENING}]{_COMMAND_START}(?P<typed>[^{OPENING}{CLOSING}\\]*)[{CLOSING}]|{_COMMAND}",
    re.DOTALL,
)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")

MOST_MOVES = 999


class Comment(NamedTuple):
    """It is false when it is empty. Arrows and marks are places, as in a Drawing."""

    text: str = ""  # as `tidy` leaves it
    arrows: tuple[tuple[str, str], ...] = ()
    marks: tuple[str, ...] = ()
    ask: bool = False  # the reader is to find the next move, or to reach the goal
    goal: str = ""  # as `tidy_goal` leaves it. Only a comment that asks has one
    max_moves: int = 0  # to reach the goal in, or 0 for any number
    hint: str = ""

    @property
    def has_terms(self) -> bool:
        """Whether it has any part of a question besides the asking."""
        return bool(self.goal or self.max_moves or self.hint)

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


def with_question(comment: Comment, goal: str = "", max_moves: int = 0, hint: str = "") -> Comment:
    """It asks for that goal, or else for the next move. A NotationError names a faulty part."""
    goal, max_moves = tidy_goal(goal), max_moves and _read_limit(str(max_moves))
    return comment._replace(ask=True, goal=goal, max_moves=max_moves, hint=tidy(hint))


def without_question(comment: Comment) -> Comment:
    return Comment(comment.text, comment.arrows, comment.marks)


def check_one_question(parts: Iterable[Comment]) -> None:
    """Before comments that a person wrote on one position are joined."""
    goals, limits = zip(*((it.goal, it.max_moves) for it in parts), strict=True)
    if len({*goals} - {""}) > 1 or len({*limits} - {0}) > 1:
        raise NotationError(say("A question has one goal and one limit, but this has two."))


def joined(comments: Iterable[Comment]) -> Comment:
    parts = list(comments)
    return Comment(
        " ".join(part.text for part in parts if part.text),
        tuple(dict.fromkeys(arrow for part in parts for arrow in part.arrows))[:MAX_DRAWN],
        tuple(dict.fromkeys(mark for part in parts for mark in part.marks)),
        any(part.ask for part in parts),
        next((part.goal for part in parts if part.goal), ""),
        next((part.max_moves for part in parts if part.max_moves), 0),
        " ".join(part.hint for part in parts if part.hint),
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
    def word(found: re.Match[str]) -> str:
        return (_ESCAPE_IN_A_PATH if _PATH.search(found[0]) else _ESCAPE).sub(r"\1", found[0])

    return re.sub(r"\S+", word, text) if "\\" in text else text


def write_comment(comment: Comment) -> str:
    hint = comment.hint and _NEEDS_ESCAPE_IN_A_HINT.sub(r"\\\g<0>", comment.hint)
    parts = [
        _NEEDS_ESCAPE.sub(r"\\\g<0>", comment.text),
        *(f"[%arrow {start} {end}]" for start, end in comment.arrows),
        f"[%mark {' '.join(comment.marks)}]" if comment.marks else "",
        f"[%ask {comment.goal}]" if comment.goal else "[%ask]" if comment.ask else "",
        f"[%moves {comment.max_moves}]" if comment.max_moves else "",
        f"[%hint {hint}]" if hint else "",
    ]
    return "{" + " ".join(filter(None, parts)) + "}"


def read_comment(position: Position, written: str, *, as_typed: bool) -> Comment:
    """What stands between the braces.

    `as_typed` also reads commands in other brackets than "[%" and "]". Those that cannot be read
    stay text, as they always were.
    """
    pieces, drawn, read = [], [], 0
    for found in (_ESCAPE_OR_TYPED_COMMAND if as_typed else _ESCAPE_OR_COMMAND).finditer(written):
        if not found.lastgroup:
            continue
        try:
            drawn.append(_read_command(position, found))
        except NotationError:
            if found[0].startswith("[%"):
                raise
            continue
        pieces.append(unescaped(written[read : found.start()]))
        read = found.end()
    text = tidy(_closed_up([*pieces, unescaped(written[read:])]))
    if not drawn:
        return Comment(text)
    arrows = [arrow for part in drawn for arrow in part.arrows]
    marks = [mark for part in drawn for mark in part.marks]
    check_one_question(drawn)
    drawing = read_drawing(position, arrows, marks)
    return joined(drawn)._replace(text=text, arrows=drawing.arrows, marks=drawing.marks)


def _read_command(position: Position, found: re.Match[str]) -> Comment:
    if found.lastgroup == "hint":
        return Comment(hint=tidy(unescaped(found["hint"])))
    is_whole = found.lastgroup == "typed" or found["end"]
    inside = found["typed"] if found.lastgroup == "typed" else found["words"]
    name, *words = plain(inside).replace("\u3001", " ").split() or [""]
    rest = "".join(inside.split(maxsplit=1)[1:])
    match name.lower() if is_whole else None, words:
        case "ask", _:
            return with_question(NO_COMMENT, rest)
        case "moves", [limit]:
            return Comment(max_moves=_read_limit(limit))
        case "hint", _ if "[" not in rest:
            return Comment(hint=tidy(unescaped(rest)))
        case "arrow", [move]:
            return comment_on(position, "", [move])
        case "arrow", [start, end]:
            return comment_on(position, "", [(start, end)])
        case "mark", [_, *_]:
            return comment_on(position, "", marks=words)
    raise NotationError(
        say(
            "{command} cannot be read. A comment may hold commands such as [%ask], "
            "[%ask home AC], [%moves 3], [%hint Look left.], [%arrow QH KC] and [%mark AC 6].",
            command=quoted(found[0]),
        )
    )


def _read_limit(written: str) -> int:
    if not (re.fullmatch("[0-9]{1,9}", written) and 1 <= int(written) <= MOST_MOVES):
        cause = say(
            "A limit on moves must be a number from 1 to {most}, not {value}.",
            most=MOST_MOVES,
            value=quoted(written),
        )
        raise NotationError(cause)
    return int(written)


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
