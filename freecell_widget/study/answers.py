"""Which moves answer a study's question. Its page and its lesson both go by this."""

from collections.abc import Iterator

from .tree import Node


def is_mistake(move: Node) -> bool:
    return move.glyph in ("?", "??")


def answers_to(asked: Node) -> list[Node]:
    """The moves that are marked good, and the main move unless it is marked as a mistake."""
    return [
        move
        for branch, move in enumerate(asked.children)
        if move.glyph in ("!", "!!") or not (branch or is_mistake(move))
    ]


def answer_line(asked: Node) -> Iterator[Node]:
    """The line that answers a question with a goal: the main line, for as long as it is sound."""
    while answers := answers_to(asked):
        yield (asked := answers[0])
