"""All that js/study/viewer.js needs, worked out beforehand, so that it knows no rules."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ...engine.display.packing import describe_piles, describe_turn
from ...engine.position import take_turn
from ..answers import answers_to
from ..comments import Comment
from ..tree import Entry
from .outline import move_label, row_of

Json = dict[str, Any]


def describe_study(entries: Sequence[Entry]) -> Json:
    following = defaultdict(list)
    for index, entry in enumerate(entries):
        following[entry.parent].append(index)
    rows = []
    for index, (node, *_) in enumerate(entries):
        is_asked = node.comment.ask and node.children
        rest = {
            "transfers": node.last_turn and describe_turn(node.last_turn),
            "drawing": _drawing(node.comment),
            "intro": node.intro.text,
            "introDrawing": _drawing(node.intro),
            "question": is_asked and _question(entries, index, following[index]),
        }
        rows.append(row_of(entries, index) | {key: it for key, it in rest.items() if it})
    return {"piles": describe_piles(entries[0].node.position), "rows": rows}


def _drawing(comment: Comment) -> Json | None:
    drawing = {"arrows": comment.arrows, "marks": comment.marks}
    return drawing if any(drawing.values()) else None


def _question(entries: Sequence[Entry], index: int, following: Sequence[int]) -> Json:
    """Every legal move, with the row of the study's move that reaches the same key, if any."""
    asked = entries[index].node
    position, right = asked.position, answers_to(asked)
    answers = [each for each in following if entries[each].node in right]
    rows = {entries[each].node.position.key: each for each in reversed([*answers, *following])}
    tries = []
    for move in position.legal_moves():
        turn = take_turn(position, move)
        row = rows.get(turn.position.key, 0)
        tries.append([str(move.cards[0]), move.target, move_label(move), describe_turn(turn), row])
    return {"answers": answers, "tries": tries}
