"""What a survey counts, and that no player gets round its budget by accident."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import FreeCell, Game, Goal, Position, Rules, solve, survey, trace
from freecell_widget.bots import deadline

START = Position.from_deal(1)
CHILDREN = len(START.successors())
WIN = solve(START).moves


def played(action, **keywords):
    """The result of a player that does this, and then plays a win that it knew already."""

    def player(position):
        action(position)
        return WIN

    return survey([1], player=player, **keywords)[0]


@given(st.lists(st.booleans(), max_size=8), st.integers(1, 60))
def test_a_deal_is_over_budget_just_when_it_makes_more(calls, budget):
    def action(position):
        for is_wide in calls:
            position.successors() if is_wide else position.after("1a")

    made = sum(CHILDREN if is_wide else 1 for is_wide in calls)
    result = played(action, max_positions=budget)
    expected = ("won", made) if made <= budget else ("over_budget", budget + 1)
    assert (result.outcome, result.searched, result.error, result.hints) == (*expected, None, 0)


def test_the_budget_is_for_the_whole_deal_and_the_moves_so_far_stay():
    moves = iter(WIN * 2)

    def player(position):
        position.after(move := next(moves))
        return move

    assert survey([1], player=player)[0].searched == len(WIN)
    result = survey([1], player=player, max_positions=3)[0]
    assert (result.outcome, result.notation) == ("over_budget", " ".join(map(str, WIN[:3])))


def advised(position):
    game = Game(position)
    game.hint()
    game.hint()


@pytest.mark.parametrize(
    ("ask", "hints"),
    [
        (solve, 1),
        (lambda it: solve(Position.from_piles([])), 1),
        (advised, 2),
        (lambda it: Game(it).explain("1a"), 1),
        (lambda it: Game(it).outlook(), 1),
        (lambda it: Game(it).rewind(), 1),
        (lambda it: Game(it).review(), 1),
        (lambda it: FreeCell(Position.from_piles(["JS KS QS"])).analyze(), 1),
        (lambda it: survey([it, 2]), 2),
        (lambda it: survey([it], player=lambda p: solve(p).moves), 1),
        (lambda it: trace(lambda p: solve(p).moves, it), 1),
        (lambda it: Game(difficulty="easy"), 0),
    ],
)
def test_each_question_is_one_hint_and_its_answer_costs_no_positions(ask, hints):
    result = played(ask, max_positions=1)
    assert (result.outcome, result.hints, result.searched) == ("won", hints, 0)


def test_a_goal_that_asks_the_solver_is_a_hint_too():
    assert played(lambda it: Goal.escape(it)(START.after("6a"))).hints == 1


def test_a_coach_that_knew_the_answer_before_the_survey_counts():
    game = Game(1)
    game.hint()
    assert played(lambda it: game.hint()).hints == 1


def work(position):
    position.successors()
    solve(position, max_positions=1)


def in_a_thread(position):
    thread = threading.Thread(target=work, args=[position])
    thread.start()
    thread.join()


def test_a_players_own_threads_count_for_the_deal_that_they_work_on():
    untouched = threading.Thread.start, ThreadPoolExecutor.submit
    with ThreadPoolExecutor(1) as own, ThreadPoolExecutor(2) as pool:
        for player in (in_a_thread, lambda it: own.submit(work, it).result()):
            for executor in (None, pool):
                results = survey([1] * 4, player=player, executor=executor)
                assert {(it.searched, it.hints) for it in results} == {(CHILDREN, 1)}
        over = played(lambda it: own.submit(work, it).result(), max_positions=1)
        assert over.outcome == "over_budget"
        assert len(own.submit(START.successors).result()) == CHILDREN
    assert (threading.Thread.start, ThreadPoolExecutor.submit) == untouched


def test_what_others_do_meanwhile_is_not_counted():
    asked = threading.Event()
    other = threading.Thread(target=lambda: asked.wait() and work(START))
    other.start()
    result = played(lambda it: (asked.set(), other.join()), max_positions=1)
    assert (result.outcome, result.searched, result.hints) == ("won", 0, 0)


def endless(position):
    while True:
        position.successors()


def forgiving(position):
    with suppress(BaseException):
        endless(position)
    with suppress(BaseException):
        solve(position)


def stubborn(position):
    while True:
        with suppress(BaseException):
            while True:
                with suppress(BaseException):
                    position.successors()


@pytest.mark.parametrize("time_limit", [None, 60])
@pytest.mark.parametrize(
    "action",
    [
        forgiving,
        stubborn,
        lambda it: survey([it], player=endless),
        lambda it: trace(endless, it),
    ],
)
def test_no_player_goes_on_past_its_budget(action, time_limit, monkeypatch):
    monkeypatch.setattr(deadline, "GRACE", 0.01)
    result = played(action, max_positions=50, time_limit=time_limit)
    assert replace(result, elapsed=0) == replace(played(endless, max_positions=50), elapsed=0)
    assert (result.outcome, result.searched, result.move_count) == ("over_budget", 51, 0)


def test_the_solver_keeps_to_a_budget_by_its_own_count():
    needed = solve(1, effort="quick").searched
    for deal in (1, START):
        assert survey([deal], max_positions=needed)[0].won
        assert survey([deal], max_positions=5)[0].outcome == "over_budget"
    assert survey([1], rules=Rules(cells=0), max_positions=999)[0].outcome == "unwinnable"


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ((WIN, 312), "a tuple that holds a tuple and an int"),
        ((None, 312), "a tuple that holds None and an int"),
        ([START], "a list that holds a Position"),
        (START, "a Position"),
        (True, "True"),
    ],
)
def test_a_wrong_answer_is_told_in_one_line_what_was_expected(answer, shown):
    with pytest.warns(RuntimeWarning) as said:
        (result,) = survey([1], player=lambda position: answer)
    expected = "a Move, its notation, a list of those, or None"
    assert result.error == f"The player returned {shown}, but must return {expected}."
    assert "\n" not in str(said[0].message)
