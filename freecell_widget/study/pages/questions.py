"""What a page asks. It judges no goal while it is read, so it asks for the moves that reach one."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.legality import empty_cells
from ...engine.moves import FOUNDATIONS
from ...engine.naming import locate
from ...engine.position import Position
from ..answers import answer_line, answers_to
from ..comments import MOST_MOVES, Comment
from ..goal_text import ESCAPE, Condition, conditions_in
from ..tree import Entry, Node


class Question(NamedTuple):
    """For one move. A goal makes one for each move of its line."""

    asking: Comment
    answers: list[Node]
    number: int = 1
    moves: int = 1


def questions_in(entries: Sequence[Entry]) -> dict[Node, Question]:
    """By the position that each is put on. One with no answer is not put."""
    found = {}
    for asked in (entry.node for entry in entries if entry.node.comment.ask):
        if asked.comment.goal:
            line = _line_to_goal(asked)
            for number, (before, move) in enumerate(zip([asked, *line], line, strict=False), 1):
                found[before] = Question(asked.comment, [move], number, len(line))
        elif answers := answers_to(asked):
            found[asked] = Question(asked.comment, answers)
    return found


def unanswered(entries: Sequence[Entry]) -> list[Entry]:
    put = {node for node, question in questions_in(entries).items() if question.number == 1}
    return [it for it in entries if it.node.comment.ask and it.node not in put]


def _line_to_goal(asked: Node) -> list[Node]:
    """Empty if it does not get there in time. Only the solver knows where an escape is complete,
    so that line is asked for as far as its limit or its first comment."""
    comment, line = asked.comment, []
    conditions = conditions_in(comment.goal)
    if all(_holds(it, asked.position) for it in conditions):
        return []
    for move in islice(answer_line(asked), comment.max_moves or MOST_MOVES):
        line.append(move)
        if all(_holds(it, move.position) for it in conditions):
            return line
        if comment.goal == ESCAPE and move.comment:
            break
    return line if comment.goal == ESCAPE else []


def _holds(condition: Condition, position: Position) -> bool:
    """As the course's goals judge it, which lie in a later layer. A test keeps the two alike."""
    match condition:
        case "home {}", (Card() as card,):
            return locate(position, card)[0] in FOUNDATIONS
        case "free {}", (Card() as card,):
            pile, covering = locate(position, card)
            return pile in FOUNDATIONS or not covering
        case "{} on {}", (Card() as card, Card() as base):
            return any((base, card) in pairwise(column) for column in position.columns)
        case "{} starts a column", cards:
            return any(column[:1] == cards for column in position.columns)
        case "{} in a cell", (card,):
            return card in position.cells
        case "{} empty cells", (int(count),):
            return len(empty_cells(position)) >= count
        case "empty column", _:
            return not all(position.columns)
        case "no move", _:
            return not (position.is_won or position.legal_moves())
    return position.is_won
