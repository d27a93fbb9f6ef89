"""Whether a question is answered by the moves that follow it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...solver.slices import Search
from ...study.answers import answer_line, answers_to, is_mistake
from ...study.tree import Entry, Node, reading_order
from ..goals.text import asked_goal
from ..judging.routes import up_to_goal
from .faults import (
    AnswerChangesNothing,
    AnswerIsAMistake,
    GoalAlreadyReached,
    GoalNotReached,
    GoalReachedLate,
    LimitWithoutGoal,
    NoMoveFollows,
    OnlyMistakes,
    QuestionFault,
)


class Faulty(NamedTuple):
    entry: Entry  # the position that the question is written on
    fault: QuestionFault


def faults_in(root: Node) -> Search[list[Faulty]]:
    """Of a chapter's questions, in reading order."""
    found = []
    for entry in reading_order(root):
        if fault := (yield from fault_in(entry.node)):
            found.append(Faulty(entry, fault))
    return found


def fault_in(asked: Node) -> Search[QuestionFault | None]:
    """None also where nothing is asked. Only the goal "escape" takes any time."""
    comment = asked.comment
    if not comment.goal and comment.max_moves > int(comment.ask):
        return LimitWithoutGoal(comment.max_moves)
    if not comment.ask:
        return None
    if comment.goal and asked_goal(comment.goal, asked.position).at_a_glance(asked.position):
        return GoalAlreadyReached()
    if not (answers := answers_to(asked)):
        return OnlyMistakes() if asked.children else NoMoveFollows()
    if not comment.goal:
        for answer in answers:
            if answer.position.key == asked.position.key:
                return AnswerChangesNothing(answer.turn.move)
        return _clash(answers, list(filter(is_mistake, asked.children)))
    if not (line := (yield from line_to_goal(asked))):
        return GoalNotReached()
    if 0 < comment.max_moves < len(line):
        return GoalReachedLate(len(line), comment.max_moves)
    return _clash(line, [way[-1] for way in mistakes_beside(asked, line)])


def line_to_goal(asked: Node) -> Search[list[Node]]:
    """The moves that answer a question with a goal. None if they do not get there."""
    line, goal = list(answer_line(asked)), asked_goal(asked.comment.goal, asked.position)
    return line[: len((yield from up_to_goal(tuple(it.turn for it in line), goal)))]


def mistakes_beside(asked: Node, line: Sequence[Node]) -> Iterator[list[Node]]:
    """For each mistake that could replace one of the line's moves, the way to it."""
    for played, before in enumerate([asked, *line[:-1]]):
        for mistake in filter(is_mistake, before.children):
            yield [*line[:played], mistake]


def _clash(right: Sequence[Node], wrong: Sequence[Node]) -> AnswerIsAMistake | None:
    mistakes = {it.position.key: it for it in wrong}
    for answer in right:
        if mistake := mistakes.get(answer.position.key):
            return AnswerIsAMistake(answer.turn.move, mistake.turn.move)
    return None
