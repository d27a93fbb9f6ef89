"""What a person at the board reads about a study's questions."""

from ...language.sentences import say, say_count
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
