"""What fc-solve prints around its positions and moves."""

import re

from ...base.errors import NotationError
from ...language.sentences import say

# Each cell is right-aligned in a field, and is blank if empty.
CELL_WIDTH = 4
# Without -p, a position begins with one line of cells and foundations, and has no labels.
TOP_LINE = re.compile(r"(.*?)((?:\b[HCDS]-(?:10|[0A2-9TJQK]) *){4})$")
FOUNDATIONS_AT = 24

REMARK = re.compile(
    r"(?:-=)+-?$|={20}$|This game is solveable|Total number of states checked|This scan generated"
    r"|Reading the board from the standard input|Please refer to the documentation"
    r"|http://fc-solve\.shlomifish\.org/docs/$|To cancel this message set"
)
_FAILURE = ("I could not solve this game", "Iterations count exceeded")
_POSITION_LINE = re.compile(
    r"(?:Foundations:|Freecells:|:)?(?:\s*(?:(?:10|[A2-9TJQK])[CDHS]|[HCDS]-\w+|-{2,3})(?!\S))*"
)
_SENTENCE = re.compile(
    r"Move (?:a card|([1-9]|1[0-3]) cards) from (stack [0-7]|freecell [0-6]) "
    r"to (stack [0-7]|freecell [0-6]|the foundations)"
)
_PILES = {
    **{f"stack {index}": name for index, name in enumerate("12345678")},
    **{f"freecell {index}": name for index, name in enumerate("abcdefg")},
    "the foundations": "h",
}


def moves_only(lines: list[str]) -> list[str]:
    """The same stripped lines, with fc-solve's moves in notation and all else of its own blank."""
    is_output = any(REMARK.match(line) or _as_notation(line) != line for line in lines)
    kept, in_position = [], False
    for number, line in enumerate(lines, 1):
        if line.startswith(_FAILURE):
            raise NotationError(
                say("Line {line}: fc-solve says here that it found no solution.", line=number)
            )
        if TOP_LINE.match(line) and not is_output:
            raise NotationError(
                say("Line {line} belongs to a position, but moves are expected.", line=number)
            )
        # A row such as "4H 2D" would also be moves, so it counts only under its foundations.
        in_position = bool((in_position or TOP_LINE.match(line)) and _POSITION_LINE.fullmatch(line))
        kept.append("" if in_position or REMARK.match(line) else _as_notation(line))
    if is_output and not any(kept):
        raise NotationError(
            say(
                "This output of fc-solve holds no moves. Run it with the flags -m -snx to get them."
            )
        )
    return kept


def _as_notation(line: str) -> str:
    if not (move := _SENTENCE.fullmatch(line)):
        return line.removeprefix("Move: ")
    return _PILES[move[2]] + _PILES[move[3]] + (f"v{int(move[1]):x}" if move[1] else "")
