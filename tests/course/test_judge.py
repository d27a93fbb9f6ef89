"""Verdicts and advice on a teacher's own steps."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from freecell_widget import Card, Goal, Position, Rules, Step
from freecell_widget.course.catalog import find_lesson
from freecell_widget.course.goals.base import as_goal
from freecell_widget.course.judging.routes import find_route
from freecell_widget.course.judging.verdicts import OutOfMoves
from freecell_widget.solver.slices import finish
from tests.coach.play import KNIFE_EDGE, SLOW_LOSS
from tests.course.learner import fact, follow_advice, hint, outlook, said, verdict
from tests.support import positions, wander

DEAL = Position.from_deal(1)
SMALL = Position.from_piles(["JS KH QS", "KS QH", "KD"], rules=Rules(cells=2, autoplay="off"))


def test_a_step_is_tried_until_its_goal_is_reached_and_then_stays_done():
    step = Step(DEAL, "Dig.", Goal.free("2C"))
    assert verdict(step, "") == verdict(step, "1a") == ("trying", "")
    assert fact(step, "1a 6b").state == "done"
    covered_again = Step(DEAL, "Dig.", Goal.free("7S"))
    assert fact(covered_again, "8a 87 1b 18").state == "done"


def test_running_out_of_moves_names_what_is_missing():
    step = Step(DEAL, "Dig.", Goal.free("2C"), max_moves=1)
    assert fact(step, "1a").state == "failed"
    assert "allows 1 move, and that did not reach the goal. 2♣ is under 3♦." in said(step, "1a")
    assert fact(step, "1a 6b") == OutOfMoves(1, ())  # 2♣ is free now, but too late


def test_a_goal_that_is_out_of_reach_fails_at_once():
    step = Step(DEAL, "Dig.", Goal.home("AC"), max_moves=2)
    assert fact(step, "6a").state == "trying"
    assert "no longer be reached with 1 move left. A♣ is under 2♣ 3♦" in said(step, "1a")


def test_a_lost_game_fails_a_step_that_asks_for_a_win():
    state, text = verdict(Step(SLOW_LOSS, "Win.", Goal.win()), "bh")
    assert state == "failed"
    assert text.startswith("Sending 10♥ home loses the game.")


def test_being_stuck_fails():
    step = Step(KNIFE_EDGE, "Dig.", Goal.home("8C"))
    assert said(step, "3h").startswith("No move is left.")


def test_a_win_is_not_another_goal():
    start = Position.from_piles(["QS KS"])
    step = Step(start, "Fill two cells.", lambda position: position.cells.count(None) == 2)
    assert "asked for something else" in said(step, "1a")


def test_a_goal_that_raises_fails_and_names_the_error():
    step = Step(DEAL, "Divide.", lambda position: 1 / (position.cells.count(None) - 3) > 5)
    state, text = verdict(step, "1a")
    assert state == "failed"
    assert "ZeroDivisionError: division by zero" in text
    assert hint(step).move is None
    assert "ZeroDivisionError" in hint(step).text


def test_a_goal_that_raises_only_further_on_does_not_fail_the_learner():
    step = Step(SMALL, "Build.", lambda position: position.pile(3)[-1] == Card.parse("QS"))
    assert fact(step, "2a").state == "trying"
    assert fact(step, "3a").state == "failed"
    assert fact(step, follow_advice(step)).state == "done"


@pytest.mark.parametrize(
    "step",
    [
        Step(DEAL, "Win.", Goal.win()),
        Step(DEAL, "Dig.", Goal.home("AH")),
        Step(DEAL, "Dig.", Goal.home("KS")),
        Step(DEAL, "Dig.", Goal.free("JD")),
        Step(DEAL, "Dig.", Goal.home("AC"), max_moves=2),
        Step(DEAL, "Clear.", Goal.empty_column()),
        Step(DEAL, "Send.", lambda position: len(position.pile("h")) >= 20),
        Step(DEAL, "Park.", lambda position: position.cells[3] == Card.parse("6D"), max_moves=2),
        Step(SMALL, "Win.", Goal.win(), max_moves=8),
        Step(SMALL, "Place.", lambda position: position.pile(8) == (Card.parse("JS"),)),
    ],
    ids=lambda step: step.text,
)
def test_following_advice_reaches_a_teachers_goal(step):
    assert fact(step, follow_advice(step)).state == "done"


def test_advice_gives_the_teachers_hint_first_and_reasons_later():
    step = Step(DEAL, "Dig.", Goal.home("AC"), hint="Column 6.", max_moves=2)
    assert hint(step).text == "Column 6. Move 3♦ to a free cell."
    assert hint(step, "6a").text.endswith("That reaches the goal.")
    assert hint(step, "6a 6b").move is None
    failed = hint(step, "1a")
    assert (failed.move, failed.text[:9]) == (None, "Column 6.")


def test_advice_says_when_a_goal_is_impossible_and_when_it_only_gave_up(monkeypatch):
    step = Step(DEAL, "Dig.", Goal.home("AC"), max_moves=1)
    assert "There is no way" in hint(step).text
    monkeypatch.setattr("freecell_widget.course.judging.advice.ADVICE_BUDGET", 0)
    assert "search found no way" in hint(step).text


@settings(max_examples=30)
@given(positions(), st.integers(1, 2), st.integers(0, 1000))
def test_any_position_within_reach_is_found(start, moves, seed):
    wanted = wander(start, moves, seed)
    assume(wanted != start)
    route = finish(find_route(start, as_goal(wanted.__eq__), moves, budget=50_000))
    assert len(route.line) <= moves
    assert route.line[-1].position == wanted


def test_a_goal_of_two_parts_names_each_that_is_missing():
    text = said(find_lesson("empty-columns").steps[1], "4a")
    assert "No column is empty. You have 3 empty cells, and need 4." in text


def test_the_verdict_is_all_that_a_learner_reads_when_a_step_is_done():
    assert said(Step(DEAL, "Dig.", Goal.free("2C")), "6a") == "Well done."
    explained = Step(DEAL, "Dig.", Goal.free("2C"), explanation="It was near.")
    assert said(explained, "6a") == "Well done. It was near."


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Q♠ fits on a red king.", "Move Q♠ onto K♦."),
        ("Put QS on KD.", "Move Q♠ onto K♦."),
        ("The black queen can wait in a cell.", "Move Q♠ to a free cell."),
        ("Q♠ can use an empty column.", "Move Q♠ to an empty column."),
        ("Q♥ can wait in a cell.", "Move Q♥ to a free cell."),
        ("Look as far as you can.", "One way to start: Move K♥ Q♠ to an empty column."),
    ],
)
def test_the_move_after_a_teachers_hint_fits_it_or_is_set_apart(words, order):
    step = Step(SMALL, "Uncover J♠.", Goal.free("JS"), hint=words, max_moves=2)
    assert hint(step).text == f"{words} {order}"
    assert fact(step, follow_advice(step)).state == "done"


def test_a_steps_outlook_is_that_of_its_goal_and_not_of_the_game(monkeypatch):
    step = Step(DEAL, "Dig.", Goal.home("AC"), max_moves=2)
    assert {outlook(step, moves) for moves in ("", "6a", "6a 6b", "6a 6b 1c")} == {"winnable"}
    assert outlook(step, "1a") == outlook(step, "6a 1b") == "unwinnable"
    assert outlook(Step(DEAL, "Dig.", Goal.home("AC"), max_moves=1), "") == "unwinnable"
    monkeypatch.setattr("freecell_widget.course.judging.advice.ADVICE_BUDGET", 0)
    assert outlook(Step(DEAL, "Never.", lambda position: False), "") == "unknown"


def test_a_hint_that_leads_nowhere_is_not_followed():
    step = Step(SMALL, "Uncover J♠.", Goal.free("JS"), hint="Move Q♥ first.", max_moves=1)
    assert "One way to start: Move K♥ Q♠" in hint(step).text


@pytest.mark.parametrize(
    ("goal", "moves", "words"),
    [
        ("win", "1a", "You have 52 cards left to send home."),
        ("home AC", "1a", "A♣ is under 2♣ 3♦."),
        ("home 2H", "1a", "2♥ has to follow A♥, which is under 4♦ J♥ 8♣."),
        ("6S on 7D", "1a", "6♠ is not on 7♦."),
        ("KS starts a column", "1a", "K♠ is not the first card of a column."),
        ("KS in a cell", "1a", "K♠ is not in a cell."),
        ("empty column", "1a", "No column is empty."),
        ("no move", "1a", "A move is still left."),
        (["4 empty cells", "home AC"], "1a 2b 3c", "You have 1 empty cell, and need 4. A♣ is"),
        (["1 empty cell", "home AC"], "1a 2b 3c 4d", "You have no empty cell, and need 1. A♣ is"),
    ],
)
def test_what_is_missing_is_said_as_it_is(goal, moves, words):
    step = Step(DEAL, "Try.", Goal.parse(goal), max_moves=len(moves.split()))
    assert f"did not reach the goal. {words}" in said(step, moves)
