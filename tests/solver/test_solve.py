"""What `solve` promises: legal wins, repeatable answers, budgets and prompt stops."""

import gc
import pickle
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace
from functools import reduce
from itertools import islice
from statistics import fmean
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import IllegalMoveError, Position, Rules, solve
from freecell_widget.solver import solve as solving
from freecell_widget.solver.python import kernel
from freecell_widget.solver.solve import EFFORTS, search
from tests.support import positions


def wins(position, moves):
    try:
        return reduce(Position.after, moves, position).is_won
    except IllegalMoveError:
        return False


@given(positions(), st.sampled_from(["quick", "normal"]))
def test_every_solution_replays_as_moves_and_as_notation(position, effort):
    solution = solve(position, effort=effort, max_positions=3000)
    assert solution.searched <= 3000
    if solution.outlook == "winnable":
        assert wins(position, solution.moves)
        assert wins(position, map(str, solution.moves))
    else:
        assert solution.moves == ()


@pytest.mark.parametrize("supermove", ["standard", "double", "additive", "single"])
@pytest.mark.parametrize("autoplay", ["safe", "all", "off"])
def test_deals_are_won_under_every_rule(sped_up, supermove, autoplay):
    for deal in (2, 5, 617):
        start = Position.from_deal(deal, rules=Rules(supermove=supermove, autoplay=autoplay))
        assert wins(start, solve(start).moves)


def test_the_default_budget_gets_past_a_dead_end_full_of_shuffled_runs(sped_up):
    start = Position.from_deal(57148)
    assert wins(start, solve(start, effort="quick").moves)


def test_more_effort_finds_shorter_wins(sped_up):
    quick, normal, thorough, shortest = (
        fmean(len(solve(deal, effort=effort, max_positions=80_000).moves) for deal in range(1, 9))
        for effort in EFFORTS
    )
    assert quick > normal > thorough > shortest


def test_searches_stay_small_and_lines_short(sped_up):
    assert fmean(solve(deal, effort="quick").searched for deal in range(1, 1001)) <= 100
    assert fmean(len(solve(deal).moves) for deal in range(1, 201)) <= 38


@pytest.mark.parametrize("rules", [Rules(), Rules(cells=2), Rules(supermove="single")], ids=str)
def test_no_move_can_be_left_out(rules):
    for deal in (2, 5, 7, 333):
        start = Position.from_deal(deal, rules=rules)
        moves = solve(start).moves
        assert wins(start, moves)
        assert not any(wins(start, moves[:n] + moves[n + 1 :]) for n in range(len(moves)))


@pytest.mark.parametrize("effort", EFFORTS)
def test_a_position_that_only_awaits_autoplay_takes_one_move(effort):
    start = Position.from_piles(["KS QH", "KH"])
    (move,) = solve(start, effort=effort).moves
    solution = solve(start.after(move), effort=effort)
    assert (solution.outlook, solution.moves, solution.searched) == ("winnable", (), 0)


def test_named_rules_win_over_the_positions():
    start = Position.from_deal(1)
    assert solve(start, rules=Rules(cells=0)).outlook == "unwinnable"
    assert solve(start).outlook == "winnable"


def test_a_solution_is_a_repeatable_value():
    solution = solve(617)
    assert solution == solve(Position.from_deal(617)) != solve(618)
    assert len({solution, solve(617)}) == 1
    copy = pickle.loads(pickle.dumps(solution))
    assert copy == solution
    assert copy.moves == solution.moves
    for name in ("outlook", "moves", "searched"):
        with pytest.raises(FrozenInstanceError):
            setattr(solution, name, None)


def test_threads_do_not_disturb_each_other():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, range(1, 13))) == list(map(solve, range(1, 13)))


@pytest.mark.parametrize("budget", [1, 2, 150, 151, 2000])
def test_a_spent_budget_is_unknown(budget):
    solution = solve(11982, max_positions=budget)
    assert (solution.outlook, solution.moves, solution.searched) == ("unknown", (), budget)


def test_a_budget_that_ends_before_the_take_backs_is_unknown():
    rules = Rules(cells=0)
    spent = solve(1, rules=rules).searched
    assert solve(1, rules=rules, max_positions=spent).outlook == "unwinnable"
    assert solve(1, rules=replace(rules, take_back=True), max_positions=spent).outlook == "unknown"


@pytest.mark.parametrize(("deal", "slices"), [(11982, 1), (11982, 40), (617, 6)])
def test_a_search_can_be_left_after_any_slice(deal, slices):
    with patch.object(kernel, "after", wraps=kernel.after) as made:
        under_way = search(Position.from_deal(deal), "thorough")
        assert len(list(islice(under_way, slices))) == slices
    assert 0 < made.call_count <= slices * kernel.SLICE * 4


def test_a_long_search_leaves_the_garbage_collector_few_objects_to_visit():
    under_way = search(Position.from_deal(891, rules=Rules(cells=2)), "quick", 25_000)
    most = before = len(gc.get_objects())
    for _ in islice(under_way, None, None, 200):
        most = max(most, len(gc.get_objects()))
    assert most - before < 8_000


def test_numpy_numbers_are_taken():
    solution = solve(np.uint16(617), effort=np.str_("shortest"), max_positions=np.int8(127))
    assert solution == solve(617, effort="shortest", max_positions=127)
    assert type(solution.searched) is int


def test_a_long_shortest_search_shows_its_progress(monkeypatch, capsys):
    solve(1, effort="shortest", max_positions=100)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(solving, "_BAR", {**solving._BAR, "delay": 1e-9, "mininterval": 0})
    solve(1, effort="shortest", max_positions=50_000)
    assert re.search(r"[1-9][\d.]*k/50.0k .* positions", capsys.readouterr().err)


@pytest.mark.parametrize("effort", ["normal", "shortest"])
def test_ctrl_c_stops_an_endless_search(effort):
    code = f"""if True:
        from freecell_widget import Rules, solve
        import signal
        solve(1, effort={effort!r}, max_positions=10_000)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        print(flush=True)
        solve(891, rules=Rules(cells=2), effort={effort!r}, max_positions=10**8)
    """
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as child:
        try:
            child.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                child.wait(0.5)
            child.send_signal(signal.SIGINT)
            # Left alone, the search runs for minutes.
            errors = child.communicate(timeout=15)[1]
        finally:
            child.kill()
    # The signal may land at any depth below `solve`, also between two searches.
    assert ", in solve\n" in errors
    assert errors.endswith("KeyboardInterrupt\n")


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"start": 0}, ValueError, "no deal 0"),
        ({"start": "617"}, TypeError, "whole number"),
        ({"start": object()}, TypeError, "game.position"),
        ({"effort": "fast"}, ValueError, "'quick', 'normal', 'thorough' or 'shortest'"),
        ({"max_positions": 0}, ValueError, "from 1 up"),
        ({"max_positions": 1.5}, TypeError, "max_positions"),
        ({"max_positions": True}, TypeError, "max_positions"),
        ({"max_positions": np.True_}, TypeError, "max_positions"),
        ({"rules": {"cells": 2}}, TypeError, "Rules"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        solve(**{"start": 1, **arguments})
