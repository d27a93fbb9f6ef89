"""Whether a { inside a comment shows that the comment lacks its } and has swallowed moves.

A comment may hold a {, and words such as 6H or "be" may be cards or English. So the cards decide:
the comment was left open if the study can be played on from the words before the {.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...base.errors import IllegalMoveError
from ...engine.legality import find_move
from ...engine.position import Position, take_turn
from ...engine.text.notation import MOVE, Notation, read_word
from ...engine.text.plain import plain
from .tokens import TOKEN

AroundMove = tuple[Position | None, Position]  # before the last move, if there is one, and after it
Token = Notation | str  # a move, "open", "close", or "end" for the end of the text

# So many tokens that can be played are no coincidence.
ENOUGH = 16
_BRACE = re.compile(r"\\.|([{\uff5b])", re.DOTALL)
_PIECE = re.compile(r"[0-9A-Za-z]+|[^\s!?`~\u3001]")
_BRACKETS = {"(": "open", ")": "close"}
# This is the slip even if the move is illegal.
_MOVE_AND_BRACE = re.compile(rf"[\s(]{MOVE.pattern}[!?]{{0,2}}[\s()]{{0,9}}\{{")
_CHAPTER_AND_BRACE = re.compile(
    r'^\[Chapter ".*\n\[(?:Deal|Position) "[^{]*(?<!\\)\{', re.MULTILINE
)


def is_left_open(comment: re.Match[str], spot: AroundMove, outer: Sequence[AroundMove]) -> bool:
    """`outer` is where the ) of each open side line leads back to, with the innermost last."""
    written, start = comment[0], 1
    if _MOVE_AND_BRACE.search(written) or _CHAPTER_AND_BRACE.search(written):
        return True
    after = list(islice(_tokens_after(comment), ENOUGH))
    for brace in _BRACE.finditer(written, 1):
        # Full-width braces are only text between plain ones.
        if brace[1] not in ("{", written[0]):
            continue
        swallowed, start = _last_tokens(written[start : brace.start()]), brace.end()
        for first in range(len(swallowed)):
            tokens = swallowed[first : first + ENOUGH]
            has_a_line = any(isinstance(it, Notation) for it in tokens) or "open" in tokens[1:]
            if has_a_line and _can_be_played(tokens + after, spot, outer):
                return True
    return False


def _last_tokens(words: str) -> list[Token]:
    """The moves and brackets with which the words end."""
    tokens: list[Token] = []
    for piece in reversed(_PIECE.findall(plain(words))):
        if piece in _BRACKETS:
            tokens.append(_BRACKETS[piece])
        elif moves := read_word(piece):
            tokens += reversed(moves)
        else:
            break
    return tokens[::-1]


def _tokens_after(comment: re.Match[str]) -> Iterator[Token]:
    """They stop at any other fault, which tells nothing about this one."""
    tokens = TOKEN.finditer(comment.string, comment.end())
    for token in islice(tokens, 4 * ENOUGH):
        kind = token.lastgroup
        if kind in ("open", "close"):
            yield kind
        elif kind == "word" and (moves := read_word(plain(token[0]))):
            yield from moves
        elif kind in ("word", "stray") or (kind == "comment" and "{" in plain(token[0][1:])):
            return
    if next(tokens, None) is None:
        yield "end"


def _can_be_played(tokens: Iterable[Token], spot: AroundMove, outer: Sequence[AroundMove]) -> bool:
    before: Position | None = spot[0]
    position, brackets = spot[1], list(outer)
    for token in islice(tokens, ENOUGH):
        if isinstance(token, Notation):
            try:
                move = find_move(position, *token)
            except IllegalMoveError:
                return False
            before, position = position, take_turn(position, move).position
        elif token == "open" and before is not None:
            brackets.append((before, position))
            position, before = before, None
        elif token == "close" and brackets:
            before, position = brackets.pop()
        else:
            return token == "end" and not brackets
    return True
