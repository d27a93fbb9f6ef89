"""A learner at one step, with no board."""

from freecell_widget.coach.coach import Coach
from freecell_widget.course.judging.advice import coach_for
from freecell_widget.course.judging.judge import judge
from freecell_widget.course.judging.words import verdict_text
from freecell_widget.engine.position import take_turn
from freecell_widget.play.history import new_history
from freecell_widget.solver.slices import finish
from tests.coach.play import turns_of


def history_in(step, moves=()):
    turns = turns_of(step.position, moves) if isinstance(moves, str) else moves
    history = new_history(step.position)
    return history.after(turns) if turns else history


def fact(step, moves):
    """The verdict on notation or on turns."""
    return finish(judge(step, history_in(step, moves).line))


def verdict(step, moves):
    """Its state, and all that the learner reads."""
    found = fact(step, moves)
    return found.state, verdict_text(found)


def said(step, moves):
    return verdict(step, moves)[1]


def hint(step, moves=()):
    return finish(_ask(coach_for(step, Coach()), "hint", history_in(step, moves)))


def outlook(step, moves):
    return finish(_ask(coach_for(step, Coach()), "outlook", history_in(step, moves)))


def follow_advice(step, turns=()):
    turns, coach = list(turns), coach_for(step, Coach())
    while fact(step, turns).state == "trying":
        history = history_in(step, turns)
        if (move := finish(_ask(coach, "hint", history)).move) is None:
            break
        assert move in history.position.legal_moves()
        assert len(turns) < 60
        turns.append(take_turn(history.position, move))
    return turns


def _ask(coach, question, history):
    return getattr(coach.after(history.line), question)(history.position)
