"""A tree's moves in words, as the rows that js/study/tree.js draws."""

from collections.abc import Sequence
from typing import Any

from ...engine.cards import labels
from ...engine.moves import Move, pile_label
from ...language.sentences import say, say_as
from ..tree import Entry


def move_label(move: Move) -> str:
    """For a list of moves, such as "8♣ to cell d"."""
    return say("{cards} to {pile}", cards=labels(move.cards), pile=pile_label(move.target))


def row_of(entries: Sequence[Entry], index: int) -> dict[str, Any]:
    """Its id is its index in the reading order. What it does not have is left out."""
    node, parent, _, played, level = entries[index]
    words = move_label(node.turn.move) if node.last_turn else say_as("the first position", "Start")
    place = {"parent": parent} if node.last_turn else {}
    rest = {"number": played, "depth": level, "glyph": node.glyph, "comment": node.comment.text}
    return {"id": index, "words": words, **place, **{key: it for key, it in rest.items() if it}}
