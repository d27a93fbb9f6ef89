"""Several players on the same deals."""

import html
import pickle
import re
from dataclasses import replace
from functools import cache
from math import comb

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import Position, Rules, compare, solve, survey
from freecell_widget.bots.comparing.chance import allowing_for_several, paired_p, win_rate_interval

DEALS = range(1, 11)


@cache
def win(position):
    return solve(position, effort="quick").moves


def winning(deals):
    book = {(start := Position.from_deal(deal)): win(start) for deal in deals}
    return lambda position: position.successors() and book.get(position)


def test_the_rows_sum_up_each_players_survey_under_one_bar(capsys):
    players = {
        "few": winning([2, 3]),
        "most": winning(range(3, 11)),
        "cheat": lambda it: solve(it).moves,
    }
    comparison = compare(players, iter(DEALS))
    assert set(re.findall(r"\d+/(\d+)", capsys.readouterr().err)) == {"30"}
    for row, (name, results) in zip(comparison.rows, comparison.results.items(), strict=True):
        alone = survey(DEALS, player=players[name])
        assert [replace(it, elapsed=0) for it in results] == [
            replace(it, elapsed=0) for it in alone
        ]
        assert (row.player, row.played, row.moves) == (name, 10, alone[2].move_count)
        assert row.searched == sum(it.searched for it in alone)
        assert row.elapsed == sum(it.elapsed for it in results)
    table = pd.DataFrame(comparison.rows)
    assert " ".join(table) == "player won played low high moves searched elapsed hints faults"
    assert (list(table.won), list(table.hints)) == ([2, 8, 10], [0, 0, 10])
    assert "cheat asked the solver or the coach in 10 deals." in str(comparison)
    twin = pickle.loads(pickle.dumps(comparison))
    comparison.results["few"].clear()
    assert (twin, hash(twin), twin.results) == (comparison, hash(comparison), comparison.results)


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ([1, 2, 3], "a won none that b did not. The gap is more than chance (p = 0.031)."),
        ([1, 2, 3, 10], "a won 1 that b did not. The gap could be chance (p = 0.125)."),
        (range(1, 10), "a and b won the same deals."),
    ],
)
def test_it_says_whether_a_gap_is_more_than_chance(other, words):
    comparison = compare({"a": winning(other), "b": winning(range(1, 10))}, DEALS)
    assert words in str(comparison) and words in comparison._repr_html_()


@given(st.integers(0, 300), st.integers(1, 300))
def test_the_wins_lie_two_standard_errors_from_each_end_of_their_interval(won, lost):
    played = won + lost
    low, high = win_rate_interval(won, played)
    assert 0 <= low <= won / played < high < 1
    for rate in (low, high):
        error = (rate * (1 - rate) / played) ** 0.5
        assert abs(won / played - rate) == pytest.approx(1.96 * error, rel=1e-4)


def test_p_allows_for_the_number_of_pairs():
    three = compare({"a": winning(range(1, 7)), "b": winning([]), "c": winning([])}, DEALS)
    assert "could be chance (p = 0.094)" in str(three)
    assert allowing_for_several([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


@given(st.integers(0, 12), st.integers(0, 12))
def test_p_is_the_share_of_coin_tosses_that_are_as_lopsided(one, other):
    count = one + other
    as_lopsided = [k for k in range(count + 1) if abs(2 * k - count) >= abs(one - other)]
    assert paired_p(one, other) == pytest.approx(
        sum(comb(count, k) for k in as_lopsided) / 2**count
    )


def test_a_huge_comparison_has_a_p_too():
    assert paired_p(50_310, 49_690) == pytest.approx(0.05, abs=0.001)


@pytest.mark.parametrize("rules", [None, Rules(cells=5)])
def test_the_code_of_each_differing_game_replays_it(rules):
    ending = Position.from_piles(["JS KS QS", "JH QH KH"])
    players = {"wins": win, "parks": lambda it: None if any(it.cells) else "1a"}
    comparison = compare(players, [617, ending], rules=rules)
    codes = re.findall(r"<pre>(.*?)</pre>", comparison._repr_html_(), re.S)
    games = [game for pair in zip(*comparison.results.values(), strict=True) for game in pair]
    for code, result in zip(codes, games, strict=True):
        exec(html.unescape(code), variables := {})
        board = variables["board"]
        assert (board.deal, board.rules, board.notation) == (
            result.deal,
            result.rules,
            result.notation,
        )
        board.close()
    assert "They differ on 2 deals: 617 and deals[1]." in str(comparison)


def test_faults_and_budgets_are_put_down_to_their_player_and_names_stay_text():
    players = {"<b>crash": lambda it: 1 / 0, "wide": lambda it: it.successors()}
    with pytest.warns(RuntimeWarning, match="<b>crash: A fault ended 2 of 2") as said:
        comparison = compare(players, [1, 1], max_positions=2)
    assert len(said) == 1
    assert [(row.faults, row.moves) for row in comparison.rows] == [(2, None), (0, None)]
    page = comparison._repr_html_()
    assert "wide went over its budget in 2 deals." in page and "Some deals are repeated" in page
    assert "<b>crash" not in page and "&lt;b&gt;crash" in page


def test_one_player_and_no_deals():
    comparison = compare({"alone": win}, [])
    assert "0 of 0" in str(comparison) and "0% to 100%" in comparison._repr_html_()


@pytest.mark.parametrize(
    ("players", "error", "words"),
    [
        ([win], TypeError, "dict from names to players"),
        ({}, ValueError, "nobody to compare"),
        ({1: win}, TypeError, "name must be text"),
        ({"first": pytest.fail, "mine": None}, TypeError, "'mine' must be a function"),
    ],
)
def test_bad_players_are_refused_before_anyone_plays(players, error, words):
    with pytest.raises(error, match=words):
        compare(players, [1])
