"""A study's questions as steps, and its narrative as pages between them."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b

from ...engine.moves import notation_of
from ...language.sentences import say
from ...solver.slices import Search
from ...study.answers import answers_to, is_mistake
from ...study.goal_words import task_text
from ...study.study import Study, chapters_of
from ...study.tree import Entry, Node, reading_order
from ..goals.answers import Answers
from ..goals.text import asked_goal
from ..step import Step, is_to_read
from .checking import faults_in, line_to_goal, mistakes_beside
from .words import placed_fault_text


def study_steps(study: Study, *, pages: bool) -> Search[list[Step]]:
    """In reading order. A ValueError names a question that has no answer."""
    chapters, steps = chapters_of(study), []
    for number, chapter in enumerate(chapters, 1):
        for entry, fault in (yield from faults_in(chapter.root)):
            raise ValueError(placed_fault_text(fault, entry, number if chapters[1:] else None))
        entries = reading_order(chapter.root)
        paged = set(_pages_among(entries) if pages else ())
        for node in (it.node for it in entries):
            if node.comment.goal:
                steps.append((yield from _goal_step(node, paged)))
            elif node.comment.ask:
                steps.append(_move_step(node))
            elif node in paged:
                steps.append(_page(node))
        yield None
    if not steps:
        raise ValueError(say("The study has no question. Write one before a move."))
    return steps


def questions_name(steps: Sequence[Step], title: str) -> str:
    """It stays the same when only words or pages change. Old journals know the lesson by it."""
    tasks = " ".join(_task_of(step) for step in steps if not is_to_read(step))
    essence = tasks or f"{title} {steps[0].position!r}"
    return f"study-{blake2b(essence.encode(), digest_size=4).hexdigest()}"


def _task_of(step: Step) -> str:
    limit = "" if isinstance(step.goal, Answers) else f" {step.max_moves}"
    return f"{step.position!r} {step.goal!r}{limit}"


def _pages_among(entries: Sequence[Entry]) -> Iterator[Node]:
    """On the main line, and on an answer that leaves it. What the learner reads on answering a
    question is not shown again."""
    told = {-1}
    for index, (node, parent, branch, played, _) in enumerate(entries):
        before = entries[max(parent, 0)].node
        asked, comment = before.comment, node.comment
        if parent not in told or (branch and not (asked.ask and [node] == answers_to(before)[:1])):
            continue
        told.add(index)
        is_a_verdict = played and asked.ask and (not asked.goal or is_mistake(node))
        if (comment.text or comment.arrows or comment.marks) and not is_a_verdict:
            yield node


def _page(node: Node) -> Step:
    comment = node.comment
    return Step(
        node.position,
        comment.text or say("Look at what is drawn on the cards."),
        None,
        hint=comment.hint or None,
        arrows=comment.arrows,
        marks=comment.marks,
    )


def _move_step(asked: Node) -> Step:
    listed = tuple(
        (str(it.turn.move), it.comment.text or None) for it in _distinct(answers_to(asked))
    )
    return replace(
        _page(asked),
        text=asked.comment.text or task_text(""),
        goal=Answers(asked.position, listed),
        max_moves=1,
        solution=listed[0][0],
        traps=[_trap([it]) for it in _distinct(filter(is_mistake, asked.children))],
    )


def _goal_step(asked: Node, paged: Container[Node]) -> Search[Step]:
    """The comment at the goal is its explanation, unless that is a step of its own."""
    comment, line = asked.comment, (yield from line_to_goal(asked))
    last = line[-1].comment
    return replace(
        _page(asked),
        text=comment.text or task_text(comment.goal, comment.max_moves),
        goal=asked_goal(comment.goal, asked.position),
        max_moves=comment.max_moves or None,
        explanation=None if line[-1] in paged or last.ask else last.text or None,
        solution=_written(line),
        traps=list(map(_trap, mistakes_beside(asked, line))),
    )


def _trap(way: Sequence[Node]) -> tuple[str, str]:
    words = way[-1].comment.text or way[-1].intro.text
    return _written(way), words or say("The study marks that move as a mistake.")


def _written(line: Sequence[Node]) -> str:
    return notation_of(it.turn.move for it in line)


def _distinct(moves: Iterable[Node]) -> list[Node]:
    """Of moves that lead to one position, the first that has a comment stands for all."""
    found: dict[Hashable, Node] = {}
    for move in moves:
        if not found.setdefault(move.position.key, move).comment.text and move.comment.text:
            found[move.position.key] = move
    return list(found.values())
