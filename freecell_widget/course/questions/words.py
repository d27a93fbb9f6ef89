"""What a person at the board reads about a study's questions."""

from ...engine.cards import Card, label
from ...language.sentences import all_of, paragraph, say, say_count
from ...study.goal_text import ESCAPE, Condition, conditions_in
from ...study.pages.outline import move_label
from ...study.tree import Entry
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
from .fewest import Fewest


def fault_text(fault: QuestionFault) -> str:
    match fault:
        case NoMoveFollows():
            return say("It has no answer, because no move follows it. Play the answer.")
        case OnlyMistakes():
            return say(
                "It has no answer, because its main move is marked as a mistake. "
                "Mark the right move with !."
            )
        case AnswerChangesNothing(answer):
            return say(
                "Its answer, {move}, only changes the order of the cells or columns.",
                move=move_label(answer),
            )
        case AnswerIsAMistake(answer, mistake):
            return say(
                "Its answer, {move}, and the mistake {mistake} lead to the same position, apart "
                "from the order of the cells and columns.",
                move=move_label(answer),
                mistake=move_label(mistake),
            )
        case LimitWithoutGoal():
            return say("It limits the moves, but has no goal. Give it one, or remove the limit.")
        case GoalAlreadyReached():
            return say("Its goal is already reached. Choose another goal.")
        case GoalNotReached():
            return say(
                "It has no answer, because the moves after it do not reach its goal. "
                "Play on until they do."
            )
        case GoalReachedLate(moves, limit):
            return say(
                "Its answer takes {moves} moves, but its limit is {limit}. Play a shorter answer, "
                "or raise the limit.",
                moves=moves,
                limit=limit,
            )


def placed_fault_text(fault: QuestionFault, entry: Entry, chapter: int | None) -> str:
    """With where the question is. `chapter` counts from 1, and is None for an only chapter."""
    cause, number = fault_text(fault), entry.played
    if not number:
        text = say("The question at the start: {cause}", cause=cause)
    else:
        move = move_label(entry.node.turn.move)
        text = say(
            "The question after move {number} ({move}): {cause}",
            number=number,
            move=move,
            cause=cause,
        )
    return say("Chapter {number}. {fault}", number=chapter, fault=text) if chapter else text


def fewest_text(found: Fewest) -> str:
    if found.outlook == "unwinnable":
        return say("This goal cannot be reached from here.")
    if found.outlook == "unknown":
        return say("I found no way to this goal, but there may be one.")
    if not found.line:
        return say("This goal is already reached.")
    if found.is_proven:
        return say_count(
            "This goal takes {count} move, and no fewer.",
            "This goal takes {count} moves, and no fewer.",
            len(found.line),
        )
    return say_count(
        "I found a way to this goal in {count} move. There may be a shorter one.",
        "I found a way to this goal in {count} moves. There may be a shorter one.",
        len(found.line),
    )


def task_text(goal: str, max_moves: int = 0) -> str:
    """For a question whose author wrote no words."""
    if not goal:
        return say("What would you play here?")
    if goal == ESCAPE:
        task = say("Find a way forward that still lets you win.")
    else:
        task = say("Your goal: {goal}.", goal=all_of(map(_condition_text, conditions_in(goal))))
    limit = say_count("Do it in {count} move.", "Do it in {count} moves.", max_moves)
    return paragraph(task, limit if max_moves else None)


def _condition_text(condition: Condition) -> str:
    match condition:
        case "{} on {}", (Card() as card, Card() as base):
            return say("put {card} on {base}", card=label(card), base=label(base))
        case "home {}", (Card() as card,):
            return say("get {card} home", card=label(card))
        case "free {}", (Card() as card,):
            return say("uncover {card}", card=label(card))
        case "{} starts a column", (Card() as card,):
            return say("start a column with {card}", card=label(card))
        case "{} in a cell", (Card() as card,):
            return say("put {card} in a cell", card=label(card))
        case "{} empty cells", (int(count),):
            return say_count("have {count} empty cell", "have {count} empty cells", count)
    return {
        "win": say("win the game"),
        "empty column": say("empty a column"),
        "no move": say("leave no move to play"),
    }[condition.form]
