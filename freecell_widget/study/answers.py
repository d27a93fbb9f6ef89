"""Which moves answer a study's question. Its page and its lesson both go by this."""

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
