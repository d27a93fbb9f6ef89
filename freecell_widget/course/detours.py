"""A step on a detour: reach something plain to see, in fewer moves than the game took."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..coach.lines import Line
from ..engine.cards import DECK, Card, label
from ..engine.moves import CELLS, COLUMNS, notation_of
from ..engine.naming import locate
from ..engine.position import Position, Turn
from ..language.sentences import all_of, paragraph, say, say_count
from .goals.measured import AllOf, AtHome, EmptyColumn, InCell, MeasuredGoal, Onto, Win
from .step import Step

# A learner can plan this many moves, or a few more to a win, and keep so many cards in mind.
LONGEST_TASK, LONGEST_WIN, MOST_CARDS = 6, 8, 2
BEST_LENGTH = 4


class Change(NamedTuple):
    card: Card
    goal: MeasuredGoal
    words: str


class Exercise(NamedTuple):
    goal: MeasuredGoal
    moves: int  # that the quicker line takes
    took: int  # in the game
    changes: tuple[Change, ...] = ()  # those that the goal names


def detour_step(
    start: Position, own: Sequence[Turn], quicker: Line, number: int, note: str | None
) -> Step | None:
    """`own` is the game from its move `number` on. None if nothing plain tells the lines apart."""
    if not (task := _task(start, own, quicker)):
        return None
    return Step(
        start,
        paragraph(
            _what_it_took(task, number),
            say_count("Do it in {count} move.", "Do it in {count} moves.", task.moves),
        ),
        task.goal,
        max_moves=task.moves,
        explanation=note and say("In your game: {note}", note=note),
        marks=[change.card for change in task.changes],
        solution=notation_of(turn.move for turn in quicker[: task.moves]),
    )


def _task(start: Position, own: Sequence[Turn], quicker: Line) -> Exercise | None:
    def task(goal: MeasuredGoal, *changes: Change) -> Exercise | None:
        moves, took = _moves_to(goal, quicker[:LONGEST_WIN]), _moves_to(goal, own)
        return (
            Exercise(goal, moves, took, changes) if 0 < moves < took and not goal(start) else None
        )

    if win := task(Win()):
        return win
    if not quicker:
        return None
    end = quicker[-1].position
    every = () if end.is_won else tuple(_changes(start, end, reversed(DECK)))
    if 0 < len(every) <= MOST_CARDS:
        return task(AllOf(tuple(it.goal for it in every)), *every)
    tasks = [
        task(change.goal, change)
        for turn in quicker[:LONGEST_TASK]
        for change in _changes(
            start, turn.position, (it.cards[0] for it in (turn.move, *turn.automatic))
        )
    ]
    # A card in a cell is no aim, and a single move is no exercise.
    fit = (it for it in (task(EmptyColumn()), *tasks) if it and not isinstance(it.goal, InCell))
    return max(
        (it for it in fit if 1 < it.moves <= LONGEST_TASK),
        key=lambda it: _merit(start, it),
        default=None,
    )


def _merit(start: Position, task: Exercise) -> tuple[bool, int]:
    """Best is progress that needs most of its moves, and with which the game was late."""
    idle = task.moves - task.goal.least_moves(start)
    late = min(task.took - task.moves, BEST_LENGTH)
    return not isinstance(task.goal, Onto), late - idle - abs(task.moves - BEST_LENGTH)


def _moves_to(goal: MeasuredGoal, line: Sequence[Turn]) -> int:
    """0 if the line does not get there."""
    return next((count for count, turn in enumerate(line, 1) if goal(turn.position)), 0)


def _what_it_took(task: Exercise, number: int) -> str:
    places = {"number": number, "took": task.took}
    if task.changes:
        changes = all_of(change.words for change in task.changes)
        return say(
            "From move {number} on, you took {took} moves to get {changes}.",
            changes=changes,
            **places,
        )
    if task.goal == Win():
        return say("From move {number} on, you took {took} moves to win.", **places)
    return say("From move {number} on, you took {took} moves to empty a column.", **places)


def _changes(start: Position, end: Position, cards: Iterable[Card]) -> Iterator[Change]:
    """Each of the cards that ends up elsewhere. At home, only the top ones."""
    for card in cards:
        pile, covering = locate(end, card)
        goal: MeasuredGoal
        name = label(card)
        if pile in CELLS:
            goal, words = InCell(card), say("{card} into a cell", card=name)
        elif pile not in COLUMNS:
            if covering:
                continue
            goal, words = AtHome(card), say("{card} home", card=name)
        elif under := end.pile(pile)[: -covering - 1]:
            goal = Onto(card, under[-1])
            words = say("{cards} onto {base}", cards=name, base=label(under[-1]))
        else:
            goal, words = Onto(card, None), say("{card} into an empty column", card=name)
        if not goal(start):
            yield Change(card, goal, words)
