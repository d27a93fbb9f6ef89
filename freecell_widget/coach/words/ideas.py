"""The lessons' ideas, as reminders and as advice after a loss."""

from ...language.sentences import paragraph, say
from ..ideas import IDEA_ON, Idea
from ..losses.blame import Cause


def idea_text(idea: Idea) -> str:
    return {
        "low-cards": say("The idea: dig out low cards early."),
        "cell-loans": say("The idea: a cell is a loan."),
        "win-a-column": say("The idea: win an empty column."),
        "holding-back": say("The idea: keep a card in play while another needs it."),
        "reversible-moves": say("The idea: prefer moves that you can play back."),
        "level-foundations": say("The idea: keep the foundations level."),
        "kings": say("The idea: get kings off low cards."),
        "twins": say("The idea: choose between twins by what they cover."),
        "long-runs": say("The idea: move a long run in stages."),
    }[idea]


def habit_advice(cause: Cause) -> str:
    """What would have kept a player from a loss with this cause. It is empty for "other"."""
    return {
        "last-cell": say("Before you fill the last cell, look for a way to get one back."),
        "last-column": say("Before you fill the last empty column, see what else needs it."),
        "trapped-card": say("Before you park a card, look for its way out."),
        "used-place": say("Before you build on a card, see whether another card needs it more."),
        "buried-card": say("Before you build on a column, look for low cards in it."),
        "early-home": say("Before you send a card home, see whether another card needs it."),
        "other": "",
    }[cause]


def remedy(cause: Cause) -> str:
    """The advice, with the lesson on it."""
    if cause not in IDEA_ON:
        return ""
    lesson = say("The lesson “{title}” shows how.", title=lesson_title(IDEA_ON[cause]))
    return paragraph(habit_advice(cause), lesson)


def lesson_title(idea: Idea) -> str:
    """Of the lessons that are a remedy. The coach cannot ask the course, which is built on it."""
    return {
        "low-cards": say("Dig out aces and low cards"),
        "cell-loans": say("A cell is a loan"),
        "win-a-column": say("Win an empty column and fill it well"),
        "holding-back": say("When not to send a card home"),
        "twins": say("Choose between twins"),
    }[idea]
