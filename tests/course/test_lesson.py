"""What a teacher may write, and what is refused."""

import pickle
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import Card, Goal, Lesson, NotationError, Position, Step
from freecell_widget.engine.cards import DECK
from tests.coach.play import STUCK
from tests.support import positions

DEAL = Position.from_deal(1)
GOOD = Step(DEAL, "Win.", Goal.win())


def only_at_the_start(position):
    return position.cells[9]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("Win.", "must be a Step"),
        (Step(1, "Win.", Goal.win()), "position must be a Position"),
        (Step(DEAL, " ", Goal.win()), "text must be some text"),
        (Step(DEAL, None, Goal.win()), "text must be some text"),
        (Step(DEAL, "Win.", "win"), "goal must be a function"),
        (Step(DEAL, "Win.", Goal.win), r"goal must be called, as in Goal.win\("),
        (Step(DEAL, "Win.", only_at_the_start), "goal raised IndexError"),
        (Step(DEAL, "Win.", Goal.free("6S")), "goal is already reached"),
        (Step(DEAL, "Win.", Goal.win(), hint=3), "hint must be some text"),
        (Step(DEAL, "Win.", Goal.win(), explanation=""), "explanation must be some text"),
        (Step(DEAL, "Win.", Goal.win(), arrows=[("AS", "1X")]), "'1X' is not a card or a pile"),
        (Step(DEAL, "Win.", Goal.win(), marks=["g"]), "There is no cell g"),
        (Step(DEAL, "Win.", Goal.win(), max_moves=0), "max_moves must be"),
        (Step(DEAL, "Win.", Goal.win(), max_moves=1.5), "max_moves must be"),
        (Step(DEAL, "Win.", Goal.win(), max_moves=True), "max_moves must be"),
        (Step(DEAL, "Win.", Goal.win(), solution="1a"), "does not reach the goal"),
        (Step(DEAL, "Win.", Goal.win(), solution="12"), "cannot go on"),
        (Step(DEAL, "Win.", Goal.win(), solution=5), "solution must be some text"),
        (Step(DEAL, "Win.", Goal.win(), traps=("1a", "No.")), "Trap 1: It must be a pair"),
        (Step(DEAL, "Win.", Goal.win(), traps={"1a": "No."}), "traps must be a list"),
        (Step(DEAL, "Look.", None, max_moves=1), "a page to read, and can have no max_moves"),
        (Step(STUCK, "Win.", Goal.win()), "no legal move"),
    ],
)
def test_a_malformed_step_is_refused_with_its_number_and_the_cause(step, cause):
    with pytest.raises(ValueError, match=f"Lesson 'mine', step 2: .*{cause}"):
        Lesson("mine", "Mine", [GOOD, step])


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (("", "Mine", [GOOD]), "name must be"),
        (("mine", None, [GOOD]), "title must be"),
        (("mine", "Mine", []), "has no steps"),
        (("mine", "Mine", GOOD), "needs a list of steps"),
    ],
)
def test_a_malformed_lesson_is_refused(parts, cause):
    with pytest.raises(ValueError, match=cause):
        Lesson(*parts)


def test_a_goal_refuses_what_is_not_a_card():
    with pytest.raises(NotationError, match="'1X' is not a card"):
        Goal.home("1X")


def test_a_lesson_is_a_value():
    steps = [GOOD, Step(DEAL, "Dig.", Goal.free("AS"), hint="Column 6.", max_moves=3)]
    lesson = Lesson("mine", "Mine", iter(steps))
    assert lesson.steps == tuple(steps)
    assert {pickle.loads(pickle.dumps(lesson))} == {lesson}
    assert repr(lesson) == "<Lesson 'mine': Mine, 2 steps>"
    assert repr(steps[1].goal) == "Goal.free('AS')"


def test_a_step_with_arrows_and_marks_is_a_value():
    move, ace = DEAL.legal_moves()[0], Card.parse("AS")
    step = Step(DEAL, "Win.", Goal.win(), arrows=[move, [ace, "h"]], marks=iter([ace, 3]))
    assert (step.arrows, step.marks) == ((move, (ace, "h")), (ace, 3))
    named = Step(DEAL, "Win.", Goal.win(), arrows=[str(move), ("AS", "h")], marks=["AS", 3])
    assert {pickle.loads(pickle.dumps(step))} == {named} != {GOOD}


@given(positions(), st.sampled_from(DECK))
def test_goals_mean_what_they_say(position, card):
    assert Goal.win()(position) is position.is_won
    assert Goal.home(card)(position) is (card in position.pile("h"))
    assert Goal.free(card)(position) is all(card not in pile[:-1] for pile in position.columns)
    assert Goal.empty_column()(position) is (() in position.columns)


@pytest.mark.parametrize(
    "words",
    [
        *("win", "home AC", "free JS", "empty column", "9H on TS", "KS starts a column"),
        *("5D in a cell", "2 empty cells", "no move", ["home AC", ["1 empty cell"]]),
    ],
)
def test_a_parsed_goal_is_a_value_whose_repr_makes_it_again(words):
    goal = Goal.parse(words)
    assert goal.written(DEAL) == words
    assert {eval(repr(goal)), pickle.loads(pickle.dumps(goal))} == {goal}


@pytest.mark.parametrize(
    ("words", "cause"),
    [("escape", r"Goal\.escape\(position\)"), ("9H", "not a goal"), (9, "not a")],
)
def test_what_is_no_goal_is_refused(words, cause):
    with pytest.raises(NotationError, match=cause):
        Goal.parse(words)


def test_a_copy_with_another_task_keeps_a_solution_only_if_it_still_fits():
    step = Step(DEAL, "Dig.", Goal.home("AC"), solution="6a 6b", traps=[("1a", "No.")])
    for original in (step, pickle.loads(pickle.dumps(step))):
        assert replace(original, max_moves=5).solution == "6a 6b"
        assert replace(original, goal=Goal.win()).solution is None
    elsewhere = replace(step, position=Position.from_deal(617), goal=Goal.win())
    assert Lesson("mine", "Mine", [elsewhere]).steps == (
        Step(elsewhere.position, "Dig.", Goal.win()),
    )
