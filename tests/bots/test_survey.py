"""Surveys: results, players' faults, and the ways to share out the work."""

import multiprocessing
import pickle
import random
import sys
import threading
import time
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial

import joblib
import numpy as np
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

from freecell_widget import Game, Position, Rules, compare, solve, survey
from freecell_widget.bots import batch, deadline, sharing
from freecell_widget.play.player import MAX_MOVES


def untimed(results):
    return [replace(result, elapsed=0.0) for result in results]


def following(*deals):
    """A player that knows these deals' solutions. Like a notebook's, it cannot be imported."""
    book = {}
    for deal in deals:
        position = Position.from_deal(deal)
        for move in solve(deal).moves:
            book[position] = move
            position = position.after(move)
    return lambda position: book.get(position)


def test_the_solver_plays_by_default_and_results_keep_their_order(capsys):
    results = survey(iter([617, 2, 617, 2**33 - 1]))
    assert [result.deal for result in results] == [617, 2, 617, 2**33 - 1]
    for result in results:
        assert (result.outcome, result.won, result.hints, result.undos) == ("won", True, 0, 0)
        assert result.move_count == len(solve(result.deal, effort="quick").moves)
        assert result.elapsed > 0
    assert "4/4" in capsys.readouterr().err


def test_results_make_a_data_frame():
    table = pd.DataFrame(survey(np.array([1, 210, 40_000]), rules=Rules(cells=1)))
    assert list(table.outcome[:2]) == ["unwinnable", "won"]
    assert list(table.difficulty.fillna("none")) == ["hard", "easy", "none"]
    assert table.won.dtype == bool


def test_no_deals():
    assert survey([]) == []


def test_all_but_one_of_the_first_32000_deals_are_won():
    results = survey(range(1, 32_001))
    assert [result.deal for result in results] == list(range(1, 32_001))
    assert [(r.deal, r.outcome) for r in results if not r.won] == [(11982, "unwinnable")]


def test_a_player_wins_or_gives_up():
    player = following(5)
    won, abandoned = survey([5, 6], player=player)
    assert (won.outcome, won.move_count) == ("won", len(solve(5).moves))
    assert (abandoned.outcome, abandoned.won, abandoned.move_count) == ("abandoned", False, 0)
    assert survey([5], player=lambda position: str(player(position)))[0].won


def test_a_player_that_goes_round_in_circles():
    (result,) = survey(
        [1],
        player=lambda position: "ab" if position.cells[0] else "ba" if position.cells[1] else "1a",
    )
    assert result.outcome == "looped"


def test_a_player_that_wanders_for_ever():
    chance = random.Random(0)

    def shuffling_cells(position):
        moves = [move for move in position.legal_moves() if move.target in "abcdefg"]
        if sum(map(bool, position.cells)) >= 4:
            moves = [move for move in moves if move.source in "abcdefg"]
        return chance.choice(moves)

    (result,) = survey([1], player=shuffling_cells, rules=Rules(cells=7))
    assert (result.outcome, result.move_count) == ("too_long", MAX_MOVES)


def test_a_player_is_not_asked_when_there_is_no_move():
    results = survey(range(1, 30), player=lambda p: p.legal_moves()[0], rules=Rules(cells=0))
    assert {result.outcome for result in results} == {"stuck", "looped"}


@pytest.mark.parametrize(
    ("fault", "outcome", "words"),
    [
        (lambda: 1 / 0, "error", "raised ZeroDivisionError"),
        (sys.exit, "error", "raised SystemExit"),
        (lambda: "1h", "illegal_move", "cannot go home yet"),
        (lambda: "nonsense", "illegal_move", "nonsense"),
        (lambda: 7, "illegal_move", "returned 7, but must return a Move"),
    ],
)
def test_a_fault_ends_one_deal_and_is_explained_once(fault, outcome, words):
    player = following(5)
    with pytest.warns(RuntimeWarning, match=f"2 of 3 deals. In deal 1, at move 1.*{words}") as said:
        results = survey([1, 5, 2], player=lambda position: player(position) or fault())
    assert [result.outcome for result in results] == [outcome, "won", outcome]
    assert len(said) == 1


def test_an_interrupt_stops_the_survey_and_cancels_waiting_batches():
    calls = []

    def interrupted(position):
        calls.append(position)
        time.sleep(0.05)
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as pool, pytest.raises(KeyboardInterrupt):
        survey(range(1, 101), player=interrupted, executor=pool)
    assert len(calls) < 100


@pytest.fixture
def soon_shared(monkeypatch):
    """Whatever is left after the first deal is a big job."""
    monkeypatch.setattr(sharing, "WORTH_SHARING", 0)
    monkeypatch.setattr(sharing, "TRIAL_SECONDS", 0)


def test_the_solver_leaves_this_process_only_for_a_big_job(monkeypatch, request):
    here, solved = [], batch._solved
    monkeypatch.setattr(batch, "_solved", lambda *given: here.append(given[-1]) or solved(*given))
    monkeypatch.setattr(sys.modules[survey.__module__], "worth_compiling", lambda _: False)
    monkeypatch.setattr(sharing, "WORTH_SHARING", 600)  # or a stall would make it look big
    small = survey([1, 2, 3])
    assert here == [1, 2, 3]
    request.getfixturevalue("soon_shared")
    assert untimed(survey([1, 2, 3])) == untimed(small)
    assert here[3:] == ([1] if joblib.cpu_count() > 1 else [1, 2, 3])


@pytest.mark.filterwarnings("error")
def test_a_big_survey_measures_the_player_as_its_caller_set_it(tmp_path, monkeypatch, soon_shared):
    (tmp_path / "mybot.py").write_text(
        "import random\n"
        "SKILL, chance = 0, random.Random()\n"
        "def player(position):\n"
        "    if SKILL and not any(position.cells):\n"
        "        return chance.choice('12345678') + chance.choice('abcd')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    import mybot

    mybot.SKILL = 1
    mybot.chance.seed(7)  # as a user seeds a library that the survey does not know
    results = survey([617] * 40, player=mybot.player)
    mybot.chance.seed(7)
    played = [mybot.player(Position.from_deal(617)) for _ in range(40)]
    assert [result.notation for result in results] == played


def locked_player():
    lock = threading.Lock()

    def player(position):
        with lock:
            return []

    return player


def spinning():
    def player(position):
        while True:
            with suppress(Exception):
                pass

    return player


def check_time_limit(**keywords):
    late = survey([1, 2], player=spinning(), time_limit=0.1, **keywords)
    assert [(it.outcome, it.won) for it in late] == [("timed_out", False)] * 2
    (in_time,) = survey([1], player=following(), time_limit=600, **keywords)
    assert in_time.outcome == "abandoned"


def test_a_deal_that_runs_out_of_time_keeps_its_moves_and_the_next_has_its_own_time(monkeypatch):
    now, first = [0], Position.from_deal(1)
    monkeypatch.setattr(batch, "perf_counter", lambda: now[0])

    def player(position):
        now[0] += 601 * any(position.cells)
        return "1a" if position == first else "2b" if any(position.cells) else None

    late, other = survey([1, 2], player=player, time_limit=600)
    assert (late.outcome, late.move_count, late.notation) == ("timed_out", 1, "1a")
    assert other.outcome == "abandoned"


def test_a_time_limit_stops_a_player_that_never_returns():
    before = set(threading.enumerate())
    check_time_limit()
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_a_time_limit_leaves_behind_a_player_that_is_blocked():
    released = threading.Event()
    results = survey([1, 2], player=lambda position: released.wait(), time_limit=np.float32(0.02))
    released.set()
    assert [result.outcome for result in results] == ["timed_out"] * 2


def test_a_time_limit_holds_for_the_solver_too():
    hard = Position.from_deal(11982)
    assert {result.outcome for result in survey([11982, hard], time_limit=1e-4)} == {"timed_out"}
    assert untimed(survey([1, 2], time_limit=60)) == untimed(survey([1, 2]))


def test_a_browser_has_no_threads_and_no_other_processes(monkeypatch, soon_shared):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(sharing, "imported", pytest.fail)
    for module in (deadline, sharing):
        monkeypatch.setattr(module, "IN_A_BROWSER", True)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_time_limit()
        check_counts(None)
        assert [result.won for result in survey([1, 2, 3])] == [True] * 3


def test_positions_keep_their_rules_unless_others_are_given():
    start = Position.from_deal(1, rules=Rules(cells=1))
    won = Position.from_piles([])
    results = survey([start, 1, won])
    assert [(r.deal, r.outcome) for r in results] == [
        (None, "unwinnable"),
        (1, "won"),
        (None, "won"),
    ]
    assert survey([start], rules=Rules())[0].won
    assert survey([won], player=lambda position: 1 / 0)[0].won
    with pytest.warns(RuntimeWarning, match="position at index 1"):
        survey([won, start], player=lambda position: 1 / 0)


@pytest.mark.parametrize("player", [None, lambda position: None])
def test_a_result_has_the_rules_that_it_was_played_under(player):
    own, given = Rules(cells=5), Rules(cells=6)
    deals = [1, Position.from_deal(1, rules=own)]
    assert [it.rules for it in survey(deals, player=player)] == [Rules(), own]
    assert [it.rules for it in survey(deals, player=player, rules=given)] == [given, given]


def test_the_notation_replays_the_very_game():
    chance, seen = random.Random(3), []

    def player(position):
        seen.append(position)
        return chance.choice(position.legal_moves()) if len(seen) < 25 else None

    start = Position.from_piles(["KS QH JS TH", "KH QS JH", "KD TS"], rules=Rules(autoplay="off"))
    (result,) = survey([start], player=player)
    game = Game(start)
    game.play(result.notation)
    assert (game.position, game.move_count) == (seen[-1], result.move_count)
    assert survey([1])[0].notation is None


def spending():
    """By the deal's first card, it searches more or less, and may ask the solver."""

    def player(position):
        rank = position.columns[0][0].rank
        for _ in range(rank):
            position.successors()
        if rank % 2:
            solve(position, max_positions=1)

    return player


def check_counts(executor):
    players = {"spending": spending(), "following": following(5)}
    here, there = (
        compare(players, range(1, 9), max_positions=110, executor=it).results
        for it in (None, executor)
    )
    assert all(untimed(there[name]) == untimed(here[name]) for name in players)
    assert {it.outcome for it in there["spending"]} == {"abandoned", "over_budget"}
    assert {it.hints for it in there["spending"]} == {0, 1}


def check_executor(executor, pickles=True):
    deals = [*range(1, 9), Position.from_deal(5)]
    for player in (None, following(5, 7)):
        shared = survey(deals, player=player, executor=executor)
        assert untimed(shared) == untimed(survey(deals, player=player))
    check_time_limit(executor=executor)
    check_counts(executor)
    locked = partial(survey, range(1, 31), player=locked_player(), executor=executor)
    if pickles:
        with pytest.raises(pickle.PicklingError, match=r"player cannot be pickled.*lock"):
            locked()
    else:
        assert len(locked()) == 30
    assert executor.submit(abs, -1).result() == 1  # it is left open


def test_threads():
    with ThreadPoolExecutor(2) as pool:
        check_executor(pool, pickles=False)


def test_processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        check_executor(pool)


def dawdling():
    """Between its draws, a Dask worker's own threads have time to draw too."""

    def player(position):
        for cell in "" if any(position.cells) else "abcd":
            yield random.choice("12345678") + cell
            time.sleep(0.05)

    return player


def check_each_survey_is_played_afresh(client):
    """Dask reuses a result for as long as something refers to it, which here is for good."""
    held, submit = [], client.submit
    client.submit = lambda *call, **options: held.append(submit(*call, **options)) or held[-1]

    def drawing(position):
        raise ValueError(random.random())

    with pytest.warns(RuntimeWarning, match="A fault"):
        drawn = [survey([1], player=drawing, executor=client.get_executor()) for _ in range(5)]
    assert len({result.error for (result,) in drawn}) == 5
    solved = [survey([Position.from_deal(1)], executor=client.get_executor()) for _ in range(2)]
    assert solved[0][0].elapsed != solved[1][0].elapsed


def test_a_dask_cluster():
    local = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster, Client(cluster) as c:
        check_executor(c.get_executor())
        seeded = partial(survey, [617] * 6, player=dawdling(), seed=3)
        assert untimed(seeded(executor=c.get_executor())) == untimed(seeded())
        check_each_survey_is_played_afresh(c)
        with pytest.raises(TypeError, match="get_executor"):
            survey([1], executor=c)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"deals": 100}, TypeError, "such as range"),
        ({"deals": "123"}, TypeError, "such as range"),
        ({"deals": range(5)}, ValueError, "no deal 0"),
        ({"deals": [1.5]}, TypeError, "whole number"),
        ({"player": "greedy"}, TypeError, "player must be a function"),
        ({"time_limit": 0}, ValueError, "positive number of seconds"),
        ({"seed": "7"}, TypeError, "seed must be a whole number"),
        ({"max_positions": 0}, ValueError, "max_positions must be a whole number from 1"),
        ({"max_positions": 1e4}, TypeError, "max_positions must be a whole number"),
        ({"rules": 2}, TypeError, "Rules"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        survey(**{"deals": [1], **arguments})
