"""All that js/study/viewer.js needs, worked out beforehand, so that it knows no rules."""

from collections import defaultdict
from collections.abc import Sequence

from ...base.json_objects import Json
from ...engine.display.packing import describe_piles, describe_turn
from ...engine.position import take_turn
from ...language.sentences import paragraph, say
from ..comments import Comment
from ..goal_words import task_text
from ..tree import Entry
from .outline import move_label, row_of
from .questions import Question, questions_in


def describe_chapter(entries: Sequence[Entry]) -> Json:
    following = defaultdict(list)
    for index, entry in enumerate(entries):
        following[entry.parent].append(index)
    rows, questions = [], questions_in(entries)
    for index, (node, *_) in enumerate(entries):
        question = questions.get(node)
        rest = {
            "transfers": node.last_turn and describe_turn(node.last_turn),
            "drawing": _drawing(node.comment),
            "intro": node.intro.text,
            "introDrawing": _drawing(node.intro),
            "question": question and _question(question, entries, index, following[index]),
        }
        rows.append(row_of(entries, index) | {key: it for key, it in rest.items() if it})
    return {"piles": describe_piles(entries[0].node.position), "rows": rows}


def _drawing(comment: Comment) -> Json | None:
    drawing = {"arrows": comment.arrows, "marks": comment.marks}
    return drawing if any(drawing.values()) else None


def _question(
    question: Question, entries: Sequence[Entry], index: int, following: list[int]
) -> Json:
    """Every legal move, with the row of the study's move that reaches the same key, if any."""
    position, (asking, right, number, moves) = entries[index].node.position, question
    answers = [each for each in following if entries[each].node in right]
    rows = {entries[each].node.position.key: each for each in reversed([*answers, *following])}
    tries = []
    for move in position.legal_moves():
        turn = take_turn(position, move)
        row = rows.get(turn.position.key, 0)
        tries.append([str(move.cards[0]), move.target, move_label(move), describe_turn(turn), row])
    described = {"answers": answers, "tries": tries, "hint": asking.hint, "goesOn": number < moves}
    if asking.goal:
        step = say(
            "Play move {number} of {moves} of the study's answer.", number=number, moves=moves
        )
        described["task"] = paragraph(task_text(asking.goal, asking.max_moves), step)
    return {key: it for key, it in described.items() if it}
