"""A tree, from the text of its moves, side lines and comments. Every move is checked."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress

from ...base.collector import collector_paused
from ...base.errors import IllegalMoveError, NotationError
from ...base.words import quoted
from ...engine.display.drawing import MAX_DRAWN
from ...engine.legality import find_move
from ...engine.position import Position, Turn, take_turn
from ...engine.text.notation import Notation, read_word
from ...engine.text.plain import plain
from ...language.sentences import say
from ..comments import NO_COMMENT, Comment, check_one_question, joined, read_comment
from ..tree import GLYPHS, Node
from .faults import Span, cause_of, fault_at
from .head import begins_a_chapter
from .left_open import ENOUGH, AroundMove, is_left_open
from .merging import has_repeated_moves, merged
from .tokens import TOKEN

_STRAYS = {
    "{": say("This comment has no }} to end it."),
    "}": say("This }} ends no comment. Inside a comment, write it as \\}}."),
    "[": say("Tags stand before the moves, and [%…] stands inside a comment's braces."),
}


@collector_paused()
def read_lines(start: Position, text: str, offset: int) -> tuple[Node, int]:
    """As a person may have typed them, with the offset at which their chapter ends."""
    root, end = _Reader(start, as_typed=True).read(text, offset)
    return merged(root)[0] if has_repeated_moves(root) else root, end


@collector_paused()
def read_stored_lines(start: Position, text: str) -> Node:
    """As `write_lines` wrote them, move for move. So lines may still have to be `merged`."""
    return _Reader(start, as_typed=False).read(text, 0)[0]


class _Reader:
    """A move is known by its index in the order of reading, which is 0 for the start."""

    def __init__(self, start: Position, *, as_typed: bool) -> None:
        self.as_typed = as_typed
        self.positions, self.parents = [start], [-1]
        self.turns: list[Turn | None] = [None]
        self.comments: defaultdict[int, list[Comment]] = defaultdict(list)
        self.intros: dict[int, Comment] = {}
        self.glyphs: dict[int, str] = {}
        self.last = 0  # the move that the next one follows
        self.brackets: list[tuple[int, Span]] = []  # the move that each replaces, and its (
        self.intro: list[Comment] | None = None  # a list from a ( until its first move
        self.previous: str | None = None  # the last token's kind
        self.words: dict[str, list[Notation]] = {}

    def read(self, text: str, offset: int) -> tuple[Node, int]:
        end, token = len(text), None
        for following in TOKEN.finditer(text, offset):
            before, token = token, following
            try:
                self._take(token)
            except ValueError as error:
                read = before.end() if before else offset
                if self.as_typed and begins_a_chapter(text, read):
                    end = read
                    break
                if isinstance(error, IllegalMoveError) and (bracket := self._unclosed(token)):
                    raise self._no_end(text, *bracket) from None
                raise fault_at(text, token.span(), cause_of(error), self._place(token)) from None
        if self.brackets:
            raise self._no_end(text, *self.brackets[-1])
        return self._tree(), end

    def _take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup
        if kind == "word":
            self._play(token[0])
        elif kind == "comment":
            self._comment(self._read_comment(token))
        elif kind == "glyph":
            self._mark(plain(token[0]))
        elif kind == "open":
            self._open(token.span())
        elif kind == "close":
            self._close()
        else:
            raise NotationError(_STRAYS.get(plain(token[0]), _STRAYS["["]))
        self.previous = kind

    def _unclosed(self, failed: re.Match[str]) -> tuple[int, Span] | None:
        """The side line that lacks its ), if one does. A move after it then seems illegal."""
        depth = left_open = len(self.brackets)
        for token in TOKEN.finditer(failed.string, failed.end()):
            if token.lastgroup == "stray":
                if begins_a_chapter(token.string, token.start()):
                    break
                return None
            depth += (token.lastgroup == "open") - (token.lastgroup == "close")
            left_open = min(left_open, depth)
        if left_open <= 0:
            return None
        # An inner line that lacks its own ) takes that of the line around it.
        with suppress(IllegalMoveError):
            find_move(self.positions[self.brackets[-1][0]], *self.words[failed[0]][0])
            if self.intro is None:
                return self.brackets[-1]
        return self.brackets[left_open - 1]

    def _no_end(self, text: str, replaced: int, bracket: Span) -> NotationError:
        cause = say("This side line has no ) to end it.")
        return fault_at(text, bracket, cause, self._place_after(replaced))

    def _place(self, token: re.Match[str]) -> str:
        if token.lastgroup != "word":
            return self._place_after(self.last)
        number = self._number(self.last) + 1
        return say("move {number} ({move})", number=number, move=quoted(token[0]))

    def _place_after(self, index: int) -> str:
        if turn := self.turns[index]:
            move = quoted(str(turn.move))
            return say("after move {number} ({move})", number=self._number(index), move=move)
        return say("before the first move")

    def _tree(self) -> Node:
        children: defaultdict[int, list[Node]] = defaultdict(list)  # the last first
        for index in reversed(range(len(self.turns))):
            node = Node(
                self.positions[index],
                self.turns[index],
                tuple(reversed(children.pop(index, ()))),
                joined(self.comments[index]) if index in self.comments else NO_COMMENT,
                self.glyphs.get(index, ""),
                self.intros.get(index, NO_COMMENT),
            )
            children[self.parents[index]].append(node)
        return node

    def _number(self, index: int) -> int:
        number = 0
        while index:
            number, index = number + 1, self.parents[index]
        return number

    def _play(self, word: str) -> None:
        if not (moves := self.words.get(word)):
            moves = self.words[word] = _moves_in(word)
        for written in moves:
            before = self.positions[self.last]
            turn = take_turn(before, find_move(before, *written))
            self.parents.append(self.last)
            self.last = len(self.turns)
            self.turns.append(turn)
            self.positions.append(turn.position)
            if self.intro:
                self.intros[self.last] = joined(self.intro)
            self.intro = None

    def _read_comment(self, token: re.Match[str]) -> Comment:
        position, written = self.positions[self.last], token[0][1:-1]
        if self.as_typed and ("{" in written or token[0][0] in written):
            outer = [self._spot(replaced) for replaced, _ in self.brackets[-ENOUGH:]]
            spot = self._spot(self.last) if self.intro is None else (None, position)
            if is_left_open(token, spot, outer):
                raise NotationError(
                    say("This comment has no }} before the next {{. In a comment, write \\{{.")
                )
        comment = read_comment(position, written, as_typed=self.as_typed)
        # Where nothing can be asked, what only looks like [%ask] is text.
        is_misplaced = (comment.ask or comment.has_terms) and self.intro is not None
        return read_comment(position, written, as_typed=False) if is_misplaced else comment

    def _spot(self, index: int) -> AroundMove:
        return self.positions[self.parents[index]] if index else None, self.positions[index]

    def _comment(self, comment: Comment) -> None:
        if self.intro is not None and (comment.ask or comment.has_terms):
            raise NotationError(
                say("A question cannot open a side line. Put it before the main move.")
            )
        comments = self.comments[self.last] if self.intro is None else self.intro
        comments.append(comment)
        if (comment.goal or comment.max_moves) and len(comments) > 1:
            check_one_question([first := comments[0], comment])
            goal, limit = first.goal or comment.goal, first.max_moves or comment.max_moves
            comments[0] = first._replace(goal=goal, max_moves=limit)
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
        self.glyphs[self.last] = glyph

    def _open(self, bracket: Span) -> None:
        if self.intro is not None or not self.last:
            raise NotationError(
                say("A line in brackets replaces the move before it, but there is none.")
            )
        self.brackets.append((self.last, bracket))
        self.last, self.intro = self.parents[self.last], []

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
