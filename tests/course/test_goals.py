"""The escape goal and the bound on moves, each against a plain search."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Goal, Lesson, Position, Step, solve
from freecell_widget.coach.coach import Coach
from freecell_widget.course.advice import step_outlook
from freecell_widget.course.catalog import lesson_named
from freecell_widget.course.judge import judge
from freecell_widget.course.shuffles import are_joined
from freecell_widget.engine.legality import needed_cards
from freecell_widget.solver.slices import at_once, finish
from tests.coach.play import SLOW_LOSS, turns_of
from tests.course.answers import can_be_played_back, shuffles_of
from tests.course.test_lessons import follow_advice
from tests.support import positions, wander

CIRCLE = lesson_named("lost-games").steps[3].position
ESCAPE = Step(CIRCLE, "Escape.", Goal.escape(CIRCLE))


def verdict(step, moves):
    return finish(judge(step, turns_of(step.position, moves)))


@settings(max_examples=60)
@given(positions(), st.integers(0, 1000))
def test_no_move_gains_more_than_one_on_the_bound(position, seed):
    """With 0 at the goal, that makes it a lower bound on the moves to get there."""
    cards = random.Random(seed).sample(needed_cards(position) or ["KS"], 1)
    for goal in (Goal.win(), Goal.empty_column(), Goal.home(*cards), Goal.home("9H")):
        for _, child in position.successors():
            assert goal._least_moves(child) >= goal._least_moves(position) - 1
            assert not (goal(child) and goal._least_moves(child))


@pytest.mark.parametrize("start", [CIRCLE, SLOW_LOSS])
def test_an_escape_is_winnable_and_outside_the_shuffles(start):
    goal, shuffles = Goal.escape(start), shuffles_of(start)
    nearby = {wander(start, seed % 5, seed) for seed in range(40)}
    for position in nearby:
        is_winnable = solve(position, effort="quick").outlook == "winnable"
        assert goal(position) is (is_winnable and position.key not in shuffles)
    assert any(map(goal, nearby))


@settings(max_examples=25)
@given(positions(), st.randoms(use_true_random=False))
def test_reversible_moves_never_escape(start, chance):
    position = start
    for _ in range(2):
        children = [child for _, child in position.successors()]
        position = chance.choice(
            [position, *(c for c in children if can_be_played_back(position, c))]
        )
    assert finish(are_joined(start, position, 3000)) is True


def test_a_shuffle_decides_nothing_and_a_way_out_after_it_counts():
    assert verdict(ESCAPE, "16").state == "trying"
    assert "nothing is decided yet" in verdict(ESCAPE, "16").text
    assert verdict(ESCAPE, "16 3d") == verdict(ESCAPE, "3d") == ("done", "Well done.")
    assert verdict(ESCAPE, "3d 7h").state == "done"
    assert finish(judge(ESCAPE, follow_advice(ESCAPE, turns_of(CIRCLE, "1d")))).state == "done"


def test_a_losing_try_is_explained_by_the_coach():
    explained = finish(Coach().explain(CIRCLE, "5d")).text
    assert verdict(ESCAPE, "5d") == ("failed", f"{explained} Undo, or try again.")
    assert verdict(ESCAPE, "5d 7h") == verdict(ESCAPE, "5d")
    outlooks = [finish(step_outlook(ESCAPE, turns_of(CIRCLE, it), Coach())) for it in ("16", "5d")]
    assert outlooks == ["winnable", "unwinnable"]


def test_a_limit_holds_for_an_escape_too():
    step = Step(CIRCLE, "Escape.", Goal.escape(CIRCLE), max_moves=1)
    assert verdict(step, "16").text.startswith("This step allows 1 move")
    assert finish(judge(step, follow_advice(step))).state == "done"


def test_a_search_that_runs_out_neither_solves_nor_fails_the_step(monkeypatch):
    def hasty(position, effort):
        return at_once(solve(position, effort=effort, max_positions=1))

    monkeypatch.setattr("freecell_widget.course.escape.search", hasty)
    for move in ("3d", "5d"):
        assert not ESCAPE.goal(CIRCLE.after(move))
        assert verdict(ESCAPE, move).state == "trying"
        assert "could not settle" in verdict(ESCAPE, move).text


def test_the_escape_goal_is_a_value_that_needs_a_position():
    assert {pickle.loads(pickle.dumps(ESCAPE.goal))} == {ESCAPE.goal}
    assert eval(repr(ESCAPE.goal), {"Goal": Goal, "Position": Position}) == ESCAPE.goal
    with pytest.raises(TypeError, match="needs the step's Position, not 617"):
        Goal.escape(617)
    with pytest.raises(ValueError, match=r"must be called, as in Goal\.escape"):
        Lesson("mine", "Mine", [Step(CIRCLE, "Escape.", Goal.escape)])
