"""A study's questions as steps."""

from collections.abc import Hashable, Sequence
from hashlib import blake2b

from ..engine.moves import notation_of
from ..language.sentences import say
from ..study.answers import answers_to, is_mistake
from ..study.study import Study, tree_of
from ..study.tree import Node, reading_order, way_to
from .goals.answers import Answers
from .step import Step


def question_steps(study: Study) -> list[Step]:
    """In reading order. A ValueError names a question that has no answer, or a clash."""
    entries, steps = reading_order(tree_of(study)), list[Step]()
    for index, entry in enumerate(entries):
        if entry.node.comment.ask:
            try:
                steps.append(_step(entry.node))
            except ValueError as error:
                way = notation_of(it.node.turn.move for it in way_to(entries, index))
                where = f"after {way}" if way else "at the start"
                raise ValueError(f"Question {len(steps) + 1}, {where}: {error}") from None
    return steps


def questions_name(steps: Sequence[Step]) -> str:
    """It stays the same when only words change. Old journals know the lesson by it."""
    tasks = " ".join(f"{step.position!r} {step.goal!r}" for step in steps)
    return f"study-{blake2b(tasks.encode(), digest_size=4).hexdigest()}"


def _step(asked: Node) -> Step:
    answers = _by_key(answers_to(asked))
    traps = _by_key([it for it in asked.children if is_mistake(it)])
    if not answers:
        raise ValueError("it has no answer. Give it a next move, or mark one with !.")
    for key, answer in answers.items():
        if key == asked.position.key:
            raise ValueError(
                f"its answer {answer.turn.move} only changes the order of the cells or columns."
            )
        if trap := traps.get(key):
            raise ValueError(
                f"its answer {answer.turn.move} and the wrong move {trap.turn.move}{trap.glyph} "
                "lead to the same position, apart from the order of the cells and columns."
            )
    listed = tuple((str(it.turn.move), it.comment.text or None) for it in answers.values())
    return Step(
        asked.position,
        asked.comment.text or say("What would you play here?"),
        Answers(asked.position, listed),
        max_moves=1,
        arrows=asked.comment.arrows,
        marks=asked.comment.marks,
        solution=listed[0][0],
        traps=[
            (str(it.turn.move), it.comment.text or say("The study marks that move as a mistake."))
            for it in traps.values()
        ],
    )


def _by_key(moves: Sequence[Node]) -> dict[Hashable, Node]:
    """Of moves that lead to one position, the first that has a comment stands for all."""
    found: dict[Hashable, Node] = {}
    for move in moves:
        if not found.setdefault(move.position.key, move).comment.text and move.comment.text:
            found[move.position.key] = move
    return found
