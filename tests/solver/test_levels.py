"""The table of grades, and the deals that a level hands out."""

import random
from itertools import accumulate, product
from pathlib import Path
from statistics import fmean

import pytest

from freecell_widget import Game, Rules, solve
from freecell_widget.engine.rules import AUTOPLAYS, SUPERMOVES
from freecell_widget.solver import levels
from freecell_widget.solver.bulk import deal_searcher
from freecell_widget.solver.levels import LEVELS, fewest_cells, grade, low_card_depth, pick_deal
from freecell_widget.solver.slices import finish

pytestmark = pytest.mark.usefixtures("sped_up")


@pytest.fixture(autouse=True)
def seeded_picks(monkeypatch):
    monkeypatch.setattr(levels, "_chance", random.Random(0))


def test_totals_are_the_published_count():
    totals = accumulate(fewest_cells().count(cells) for cells in range(6))
    assert list(totals) == [69, 6289, 25381, 31801, 31999, 32000]


@pytest.mark.parametrize(("index", "deal", "level"), [(0, 12284, "easy"), (1, 19671, "normal")])
def test_the_grades_of_the_best_hidden_wins_rest_on_those_wins(index, deal, level):
    game = Game(deal, rules=Rules(cells=fewest_cells()[deal - 1]))
    game.play(Path(__file__).with_name("hidden-wins.txt").read_text().split("\n\n")[index])
    assert (game.status, grade(deal)) == ("won", level)


def test_the_table_is_what_the_solver_finds():
    def outlook(deal, cells):
        # Some proofs with few cells take more than the default budget.
        return solve(deal, rules=Rules(cells=cells), effort="quick", max_positions=10**6).outlook

    for deal in random.Random(0).sample(range(1, 32_001), 300):
        cells = fewest_cells()[deal - 1]
        assert outlook(deal, cells) == "winnable"
        assert cells == 0 or outlook(deal, cells - 1) == "unwinnable"


def test_grades():
    assert [grade(deal) for deal in (164, 210, 333, 1)] == ["easy", "easy", "normal", "hard"]
    assert [grade(deal) for deal in (-1, 0, 11982, 32_001)] == [None] * 4
    assert grade(32_000) in LEVELS


@pytest.mark.parametrize(
    ("level", "cells", "needed"),
    [
        ("easy", 4, {0, 1}),
        ("normal", 4, {2}),
        ("hard", 7, {3, 4}),
        ("hard", 3, {3}),
        ("hard", 2, {2}),
        ("normal", 1, {1}),
        ("hard", 0, {0}),
        ("easy", 0, {0}),
    ],
)
def test_a_level_deals_its_grade_or_the_hardest_that_the_cells_win(level, cells, needed):
    deals = {pick_deal(level, Rules(cells=cells)) for _ in range(100)}
    assert len(deals) > 5
    assert {fewest_cells()[deal - 1] for deal in deals} <= needed


@pytest.mark.parametrize("cells", [0, 1, 2, 3, 4, 7])
def test_a_picked_deal_is_winnable_under_exactly_its_rules(cells):
    for level, supermove, autoplay in product(LEVELS, SUPERMOVES, AUTOPLAYS):
        rules = Rules(cells=cells, supermove=supermove, autoplay=autoplay)
        deal = pick_deal(level, rules)
        assert finish(deal_searcher(rules, compiled=True)(deal))[0] == "winnable", (deal, rules)


def test_autoplaying_everything_loses_some_graded_deals_which_are_never_picked():
    rules = Rules(cells=0, autoplay="all")
    graded = [deal for deal, cells in enumerate(fewest_cells(), 1) if cells == 0]
    lost = {deal for deal in graded if not solve(deal, rules=rules, effort="quick").moves}
    assert lost
    assert lost.isdisjoint(pick_deal("normal", rules) for _ in range(60))


@pytest.mark.parametrize(("level", "sign"), [("easy", -1), ("hard", 1)])
def test_easy_prefers_shallow_low_cards_and_hard_deep_ones(level, sign):
    usual = fmean(low_card_depth(deal) for deal in range(1, 3000) if grade(deal) == level)
    picked = fmean(low_card_depth(pick_deal(level, Rules())) for _ in range(200))
    assert sign * (picked - usual) > 5


def test_picking_leaves_the_shared_generator_alone():
    state = random.getstate()
    pick_deal("easy", Rules())
    assert random.getstate() == state


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="'easy', 'normal' or 'hard'"):
        Game(difficulty="expert")
