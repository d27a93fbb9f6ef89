"""Every change that the notebooks on bots invite their reader to make."""

from functools import cache
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest

from freecell_widget import Position, solve, survey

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
    sources = [cell.source for cell in cells if cell.cell_type == "code"]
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


HEURISTIC_TABLE, CHECK, PLOT = "solver's positions", "moves_left=8", "searches = {"
SMALL = ("limit=3000", "limit=100")
ONE_DEAL = ("in range(1, 9)", "in [1]")


@pytest.mark.parametrize("moves_left", [4, 5])
def test_a_longer_ending_that_the_search_gives_up_on(moves_left, capsys):
    longer = ("moves_left=3", f"moves_left={moves_left}")
    variables = run("search", longer, SMALL, leaving_out=(HEURISTIC_TABLE, CHECK, PLOT))
    assert "no win yet" in capsys.readouterr().out
    assert variables["board"].move_count == 0


def test_another_heuristic_and_a_player_made_of_the_search():
    reward = ("return in_columns +", "return in_columns - 3 * position.columns.count(()) +")
    variables = run("search", reward, ONE_DEAL, SMALL, leaving_out=(CHECK, PLOT))
    exec("def player(position): return best_first(position, my_heuristic)[0]", variables)
    results = survey([variables["start"], Position.from_deal(11982)], player=variables["player"])
    assert [result.outcome for result in results] == ["won", "abandoned"]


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
    other = ("searched = a_star(start, moves_needed)", f"searched = a_star(start, {heuristic})")
    changes = other, ONE_DEAL, ("in range(1, 7)", "in range(1, 5)"), ("limit=3000", "limit=300")
    run("search", *changes, leaving_out=[PLOT], with_deadlocks=with_deadlocks)
    said = capsys.readouterr().out
    assert verdict in said
    assert verdict != "as proven" or "would do" not in said


def beam(start, heuristic):
    layer, searched = [(start, ())], 0
    while layer and searched < 3000:
        searched += len(layer)
        children = {c.key: (c, (*line, m)) for p, line in layer for m, c in p.successors()}
        layer = sorted(children.values(), key=lambda child: heuristic(child[0]))[:100]
        if layer and layer[0][0].is_won:
            return layer[0][1], searched
    return None, searched


def test_more_searches_in_the_plot_even_one_that_never_wins():
    more = PLOT + '"beam": lambda start: beam(start, my_heuristic), "none": lambda _: (None, 1),'
    changes = (PLOT, more), ("(2, 3, 4, 6, 8, 10)", "(2, 3)"), ONE_DEAL, SMALL
    variables = run("search", *changes, leaving_out=[CHECK], beam=beam)
    curves = {line.get_label(): len(line.get_xdata()) for line in variables["axes"][1].lines}
    assert (len(curves), curves["beam"], curves["none"]) == (7, 2, 0)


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
    assert list(variables["table"].won[["mine", "the solver"]]) == ["0 of 2", "2 of 2"]
    assert "steps earned 0.00" in capsys.readouterr().out
    assert variables["weights"][1] == 0  # a feature that never varies
