"""Surveys: results, players' faults, and the ways to share out the work."""

import multiprocessing
import os
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace

import joblib
import numpy as np
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster

from freecell_widget import Position, Rules, solve, survey
from freecell_widget.bots.batch import MAX_MOVES
from freecell_widget.bots.survey import WORTH_SHARING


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
        (lambda: 7, "illegal_move", "returned 7, which is not a Move"),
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


def test_only_a_big_job_goes_to_other_processes(tmp_path):
    def slow(position):
        (tmp_path / str(os.getpid())).touch()
        time.sleep(WORTH_SHARING / 20)

    survey([1], player=slow)
    assert [path.name for path in tmp_path.iterdir()] == [str(os.getpid())]
    assert [result.deal for result in survey(range(1, 31), player=slow)] == list(range(1, 31))
    assert (len(list(tmp_path.iterdir())) > 1) == (joblib.cpu_count() > 1)


def check_executor(executor):
    deals = [*range(1, 21), 5]
    for player in (None, following(5, 7)):
        shared = survey(deals, player=player, executor=executor)
        assert untimed(shared) == untimed(survey(deals, player=player))
    assert executor.submit(abs, -1).result() == 1  # it is left open


def test_threads():
    with ThreadPoolExecutor(2) as pool:
        check_executor(pool)


def test_processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        check_executor(pool)


def test_a_dask_cluster():
    local = {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as c:
        check_executor(c.get_executor())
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
        ({"rules": 2}, TypeError, "Rules"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        survey(**{"deals": [1], **arguments})
