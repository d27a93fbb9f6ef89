"""A question's goal in words, for a lesson's step and for a study's page."""

from ..engine.cards import Card, label
from ..language.sentences import all_of, paragraph, say, say_count
from .goal_text import ESCAPE, Condition, conditions_in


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
