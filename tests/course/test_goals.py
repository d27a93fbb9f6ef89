"""The escape goal and the bound on moves, each against a plain search."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Goal, Lesson, Position, Step, solve
from freecell_widget.coach.coach import Coach
from freecell_widget.course.catalog import find_lesson
from freecell_widget.course.goals.shuffles import are_joined
from freecell_widget.engine.legality import needed_cards
from freecell_widget.solver.slices import at_once, finish
from tests.coach.play import SLOW_LOSS, turns_of
from tests.course.answers import can_be_played_back, shuffles_of
from tests.course.learner import fact, follow_advice, outlook, said, verdict
from tests.support import positions, wander

CIRCLE = find_lesson("lost-games").steps[3].position
ESCAPE = Step(CIRCLE, "Escape.", Goal.escape(CIRCLE))


@settings(max_examples=60)
@given(positions(), st.integers(0, 1000))
def test_no_move_gains_more_than_one_on_the_bound(position, seed):
    """With 0 at the goal, that makes it a lower bound on the moves to get there."""
    cards = random.Random(seed).sample(needed_cards(position) or ["KS"], 1)
    for goal in (Goal.win(), Goal.empty_column(), Goal.home(*cards), Goal.home("9H")):
        for _, child in position.successors():
            assert goal.least_moves(child) >= goal.least_moves(position) - 1
            assert not (goal(child) and goal.least_moves(child))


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
    assert fact(ESCAPE, "16").state == "trying"
    assert "nothing is decided yet" in said(ESCAPE, "16")
    for moves in ("16 3d", "3d"):
        assert said(ESCAPE, moves).startswith("Well done. Moving 4♠ to a free cell keeps the win.")
    assert fact(ESCAPE, "3d 7h").state == "done"
    assert fact(ESCAPE, follow_advice(ESCAPE, turns_of(CIRCLE, "1d"))).state == "done"


def test_a_losing_try_is_explained_by_the_coach():
    explained = finish(Coach().explain(CIRCLE, "5d")).text
    assert verdict(ESCAPE, "5d") == ("failed", f"{explained} Undo, or try again.")
    assert verdict(ESCAPE, "5d 7h") == verdict(ESCAPE, "5d")
    outlooks = [outlook(ESCAPE, it) for it in ("16", "5d")]
    assert outlooks == ["winnable", "unwinnable"]


def test_a_limit_holds_for_an_escape_too():
    step = Step(CIRCLE, "Escape.", Goal.escape(CIRCLE), max_moves=1)
    assert said(step, "16").startswith("This step allows 1 move")
    assert fact(step, follow_advice(step)).state == "done"


def test_a_search_that_runs_out_neither_solves_nor_fails_the_step(monkeypatch):
    def hasty(position, effort):
        return at_once(solve(position, effort=effort, max_positions=1))

    monkeypatch.setattr("freecell_widget.course.goals.escape.search", hasty)
    for move in ("3d", "5d"):
        assert not ESCAPE.goal(CIRCLE.after(move))
        assert fact(ESCAPE, move).state == "trying"
        assert "could not settle" in said(ESCAPE, move)


def test_the_escape_goal_is_a_value_that_needs_a_position():
    assert {pickle.loads(pickle.dumps(ESCAPE.goal))} == {ESCAPE.goal}
    assert eval(repr(ESCAPE.goal), {"Goal": Goal, "Position": Position}) == ESCAPE.goal
    with pytest.raises(TypeError, match="needs the step's Position, not 617"):
        Goal.escape(617)
    with pytest.raises(ValueError, match=r"must be called, as in Goal\.escape"):
        Lesson("mine", "Mine", [Step(CIRCLE, "Escape.", Goal.escape)])
