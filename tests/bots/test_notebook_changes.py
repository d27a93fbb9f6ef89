"""Every change that the notebooks on bots invite their reader to make."""

from functools import cache, partial, reduce
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest

from freecell_widget import Position, puzzles, solve, survey

EXAMPLES = Path(__file__).parents[2] / "examples"

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "ignore:.*non-interactive")


@pytest.fixture(autouse=True)
def no_windows():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def run(notebook, *changes, leaving_out=(), **given):
    """Run its cells, with each (old, new) text replaced, and return its variables."""
    cells = nbformat.read(EXAMPLES / f"{notebook}.ipynb", as_version=4).cells
    sources = [
        cell.source
        for cell in cells
        if cell.cell_type == "code" and "needs-pytorch" not in cell.metadata.get("tags", ())
    ]
    for old, new in [*changes, *((words, words) for words in leaving_out)]:
        assert any(old in source for source in sources), old
        sources = [source.replace(old, new) for source in sources]
    variables = {"__name__": "__main__", **given}
    for source in sources:
        if not any(words in source for words in leaving_out):
            exec(source, variables)
    if board := variables.get("board"):
        board.close()
    return variables


FEW_DEALS = ("deals_per_level = 20", "deals_per_level = 2")
PLAYERS = '"patient": patient_player}'
COACHING = ("board.review()",)


def winner(position):
    return solve(position, effort="quick").moves


def test_a_fourth_bot_that_wins_everything(capsys):
    added = (PLAYERS, '"patient": patient_player, "mine": winner}')
    points = ("    return points", "    return points - 9 * position.columns.count(())")
    variables = run("scripting", FEW_DEALS, added, points, winner=winner)
    assert [line.get_label() for line in variables["axes"].lines] == list(variables["players"])
    assert variables["board"].status == "won"
    assert "The mine player lost no game" in capsys.readouterr().out


def test_200_deals_of_each_level():
    more = ("deals_per_level = 20", "deals_per_level = 200")
    only = (
        '{"random": random_player, "greedy": greedy_player, ' + PLAYERS,
        '{"idle": lambda _: None}',
    )
    assert list(run("scripting", more, only, leaving_out=COACHING)["rates"].games) == [200] * 3


def test_six_cells_are_the_boards_rules_too():
    variables = run("scripting", FEW_DEALS, ("cells=4", "cells=6"), leaving_out=COACHING)
    assert variables["board"].rules.cells == 6
    assert variables["board"].notation == variables["watched"].notation != ""


def test_three_moves_ahead_with_a_time_limit():
    deeper = [
        ("([first, second], end)", "([first, second, third], end)"),
        (
            "second, end in middle.successors()",
            "second, on in middle.successors() for third, end in on.successors()",
        ),
        ("time_limit = None", "time_limit = 0.02"),
    ]
    variables = run("scripting", FEW_DEALS, *deeper, leaving_out=COACHING)
    assert "timed_out" in set(variables["results"].outcome)


HEURISTICS, TRACE, CHECK, ALL = "heuristics = {", "trace(a_star", "steps = puzzles", "searches = {"
SMALL = ("BUDGET = 20_000", "BUDGET = 2_000")
ONE_DEAL = ("range(1, 13)", "[1]")


@pytest.mark.parametrize("moves_left", [4, 5])
def test_a_longer_ending_that_the_search_gives_up_on(moves_left, capsys):
    longer = ("moves_left=3", f"moves_left={moves_left}")
    variables = run("search", longer, SMALL, leaving_out=(HEURISTICS, TRACE, CHECK, ALL))
    assert "over_budget" in capsys.readouterr().out
    assert variables["board"].move_count == 0


def test_another_heuristic_and_another_trace():
    reward = ("+ in_cells +", "+ in_cells - 3 * position.columns.count(()) +")
    other = (TRACE, "study = trace(breadth_first")
    variables = run("search", reward, other, ONE_DEAL, SMALL, leaving_out=(CHECK, ALL))
    assert "The player won" in variables["study"].comments[0][1]
    assert survey([variables["start"]], player=variables["heuristics"]["mine"])[0].won


def with_deadlocks(variables):
    """The notebook's bound, and one more if two runs that are not blocked wait for each other."""
    waits_for, builds_on = variables["waits_for"], variables["builds_on"]

    def needs(run, covered):
        return any(waits_for(card, other) for card in run for other in covered)

    @cache
    def free_runs(column):
        starts = [n for n in range(1, len(column)) if not builds_on(column[n], column[n - 1])]
        runs = [
            (column[a:b], column[:a]) for a, b in zip(starts, [*starts[1:], None], strict=False)
        ]
        return [run for run in runs if not needs(*run)]

    def bound(position):
        runs = [run for column in position.columns for run in free_runs(column)]
        locked = any(needs(a[0], b[1]) and needs(b[0], a[1]) for a in runs for b in runs)
        return variables["moves_needed"](position) + locked

    return bound


@pytest.mark.parametrize(
    ("heuristic", "verdict"),
    [
        ("my_heuristic", "would do"),
        ("lambda position: 1.5 * moves_needed(position)", " moves, "),
        ("with_deadlocks(globals())", "as proven"),
    ],
)
def test_a_star_with_another_heuristic(heuristic, verdict, capsys):
    other = ("player=a_star", f"player=partial(a_star, heuristic={heuristic})")
    run("search", other, ONE_DEAL, SMALL, leaving_out=[TRACE, ALL], with_deadlocks=with_deadlocks)
    said = capsys.readouterr().out
    assert verdict in said
    assert verdict != "as proven" or "would do" not in said


def beam(start, heuristic):
    layer = [(start, ())]
    while layer and not layer[0][0].is_won:
        children = {c.key: (c, (*line, m)) for p, line in layer for m, c in p.successors()}
        layer = sorted(children.values(), key=lambda child: heuristic(child[0]))[:100]
    return layer and layer[0][1]


def test_more_searches_side_by_side_even_one_that_never_wins():
    more = ALL + '"beam": lambda start: beam(start, my_heuristic), "none": lambda _: None,'
    kept = ("compare(searches", "table = compare(searches")
    changes = (ALL, more), kept, ("(2, 3, 5, 6, 8, 10)", "(2,)"), ONE_DEAL, SMALL
    rows = run("search", *changes, leaving_out=[TRACE, CHECK], beam=beam)["table"].rows
    assert [row.won for row in rows] == [2, 0, 2, 2, 2, 2]


def test_the_assignments_check_tells_an_admissible_heuristic_from_one_that_is_not(capsys):
    bound = run("search", SMALL, leaving_out=(HEURISTICS, TRACE, CHECK, ALL))["moves_needed"]
    others = ("%%writefile", "FreeCell(1)", "run_path(", "trace(player")
    imported = {"reduce": reduce, "puzzles": puzzles, "Position": Position}
    check = partial(run, "assignment", leaving_out=others, **imported)
    assert check(heuristic=bound)["too_high"] == []
    assert check(heuristic=lambda position: 2 * bound(position))["too_high"]
    assert "but a win takes" in capsys.readouterr().out


def test_other_features_another_teacher_another_reward_and_another_bot(capsys):
    changes = [
        (
            "range(1001, 1061), range(2001, 2021), range(1, 101)",
            "range(1001, 1005), [2001], [1, 2]",
        ),
        ('"cards in cells": len(held),', '"always": 1, "kings": sum(c.rank == 13 for c in held),'),
        ("solve(deal).moves", 'solve(deal, effort="quick").moves'),
        ('reward="cards"', 'reward="win"'),
        ("FreeCell(3,", "FreeCell(11982,"),
        ("bots = {", 'bots = {"mine": lambda position: None,'),
    ]
    variables = run("learning", *changes)
    won = {row.player: row.won for row in variables["comparison"].rows}
    assert (won["mine"], won["Solver"]) == (0, 2)
    assert "steps earned 0.00" in capsys.readouterr().out
    assert variables["weights"][1] == 0  # a feature that never varies
