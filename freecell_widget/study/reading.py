"""A tree, from the text of its moves, side lines and comments. Every move is checked."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..engine.drawing import MAX_DRAWN
from ..engine.errors import NotationError
from ..engine.legality import find_move
from ..engine.position import Position, Turn, take_turn
from ..engine.text.notation import Notation, read_word
from ..engine.text.plain import plain
from ..engine.words import quoted
from ..language.sentences import say
from .comments import NO_COMMENT, Comment, joined, read_comment
from .tags import GAP, cause_of, fault_at
from .tree import GLYPHS, Node

_TOKEN = re.compile(
    rf"(?P<word>[^{GAP}(){{}}\[!?]+)|(?P<glyph>[!?]+)|(?P<open>\()|(?P<close>\))"
    rf"|\{{(?P<comment>[^\\}}]*(?:\\.[^\\}}]*)*)\}}|(?P<stray>[^{GAP}])",
    re.DOTALL,
)
_STRAYS = {
    "{": say("This comment has no }} to end it."),
    "}": say("This }} ends no comment. Inside a comment, write it as \\}}."),
    "[": say(
        "Tags stand before the moves, and [%…] stands inside a comment's braces. "
        "A text holds one study only."
    ),
}


@dataclass(eq=False, repr=False, slots=True)
class _Draft:
    """A node that is still being read."""

    position: Position
    turn: Turn | None
    parent: _Draft | None
    played: int
    children: list[Node]  # the last first
    comments: list[Comment]
    intro: Comment = NO_COMMENT
    glyph: str = ""


def read_lines(start: Position, text: str, offset: int = 0) -> Node:
    reader = _Reader(start)
    for token in _TOKEN.finditer(text, offset):
        try:
            reader.take(token)
        except ValueError as error:
            raise fault_at(text, token.start(), cause_of(error), reader.place(token)) from None
    if reader.brackets:
        replaced, opened_at = reader.brackets[-1]
        raise fault_at(text, opened_at, say("This side line has no ) to end it."), _after(replaced))
    return reader.tree()


class _Reader:
    def __init__(self, start: Position) -> None:
        self.last = _Draft(start, None, None, 0, [], [])
        self.drafts = [self.last]
        self.brackets: list[tuple[_Draft, int]] = []  # the move that each replaces, and its offset
        self.intro: list[Comment] | None = None  # a list from a ( until its first move
        self.previous: str | None = None  # the last token's kind
        self.words: dict[str, list[Notation]] = {}

    def take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind == "word":
            self._play(token[0])
        elif kind == "comment":
            self._comment(read_comment(self.last.position, token[kind]))
        elif kind == "glyph":
            self._mark(token[0])
        elif kind == "open":
            self._open(token.start())
        elif kind == "close":
            self._close()
        else:
            raise NotationError(_STRAYS[token[0]])
        self.previous = kind

    def place(self, token: re.Match[str]) -> str:
        if token.lastgroup == "word":
            return say("move {number} ({move})", number=self.last.played + 1, move=quoted(token[0]))
        return _after(self.last)

    def tree(self) -> Node:
        for draft in reversed(self.drafts):
            comment = joined(draft.comments) if draft.comments else NO_COMMENT
            children = tuple(draft.children[::-1])
            node = Node(draft.position, draft.turn, children, comment, draft.glyph, draft.intro)
            if draft.parent:
                draft.parent.children.append(node)
        return node

    def _play(self, word: str) -> None:
        if not (moves := self.words.get(word)):
            moves = self.words[word] = _moves_in(word)
        for written in moves:
            last = self.last
            turn = take_turn(last.position, find_move(last.position, *written))
            self.last = _Draft(turn.position, turn, last, last.played + 1, [], [])
            self.drafts.append(self.last)
            if self.intro is not None:
                self.last.intro, self.intro = joined(self.intro), None

    def _comment(self, comment: Comment) -> None:
        if self.intro is not None and comment.ask:
            raise NotationError(say("[%ask] cannot open a side line. Put it before the main move."))
        comments = self.last.comments if self.intro is None else self.intro
        comments.append(comment)
        if comment.arrows and len(comments) > 1:
            # The arrows are gathered in the first, so that many comments take no longer each.
            arrows = tuple(dict.fromkeys(comments[0].arrows + comment.arrows))
            if len(arrows) > MAX_DRAWN:
                raise NotationError(
                    say("There are too many arrows: the limit is {limit}.", limit=MAX_DRAWN)
                )
            comments[0] = comments[0]._replace(arrows=arrows)

    def _mark(self, glyph: str) -> None:
        if self.previous != "word" or glyph not in GLYPHS:
            raise NotationError(
                say(
                    "{signs} cannot stand here. A move may end in one of {glyphs}",
                    signs=quoted(glyph),
                    glyphs=" ".join(GLYPHS),
                )
            )
        self.last.glyph = glyph

    def _open(self, offset: int) -> None:
        if self.intro is not None or not self.last.parent:
            raise NotationError(
                say("A line in brackets replaces the move before it, but there is none.")
            )
        self.brackets.append((self.last, offset))
        self.last, self.intro = self.last.parent, []

    def _close(self) -> None:
        if not self.brackets:
            raise NotationError(say("This ) ends no side line."))
        if self.intro is not None:
            raise NotationError(say("These brackets hold no move. A comment goes in {{braces}}."))
        self.last = self.brackets.pop()[0]


def _moves_in(word: str) -> list[Notation]:
    if moves := read_word(plain(word)):
        return moves
    if re.match(r"\d+\.", word):
        raise NotationError(say("A study has no move numbers. Leave them out."))
    raise NotationError(
        say(
            "It is not a move. Write a source and then a target, such as '3a': columns are "
            "1 to 8, free cells are a to g, and h is home. A comment goes in {{braces}}."
        )
    )


def _after(draft: _Draft) -> str:
    if draft.turn:
        return say(
            "after move {number} ({move})", number=draft.played, move=quoted(str(draft.turn.move))
        )
    return say("before the first move")
