"""A search as a study."""

import random
import re
import sys
from collections import deque
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Position, Study, solve, survey, trace
from freecell_widget.study.study import tree_of
from freecell_widget.study.tree import level_order

ENDING = Position.from_piles(["TS JS KS QS", "JH QH KH"])
START = Position.from_deal(1)
WIN = solve(START).moves


def nodes(study):
    return level_order(tree_of(study))[0]


def number(node):
    found = re.search(r"#(\d+)", node.comment.text)
    return int(found[1]) if found else None


def by_successors(position):
    return position.successors()


def by_after(position):
    return [(move, position.after(str(move))) for move in position.legal_moves()]


def breadth_first(expanded, children=by_successors):
    def player(start):
        waiting, seen = deque([(start, ())]), {start.key}
        while waiting:
            position, line = waiting.popleft()
            expanded.append(position)
            for move, child in children(position):
                if child.is_won:
                    return (*line, move)
                if child.key not in seen:
                    seen.add(child.key)
                    waiting.append((child, (*line, move)))
        return None

    return player


@pytest.mark.parametrize("children", [by_successors, by_after])
def test_it_shows_each_expansion_in_order_with_the_win_first(children):
    expanded = []
    study = trace(breadth_first(expanded, children), ENDING, label=lambda it: f"{{{it.key}}}")
    numbered = sorted(filter(number, nodes(study)), key=number)
    assert [node.position for node in numbered] == expanded
    assert [number(node) for node in numbered] == list(range(1, len(expanded) + 1))
    assert all(node.comment.text.startswith(f"{{{node.position.key}}}") for node in nodes(study))
    assert len({node.position.key for node in nodes(study)}) == len(nodes(study)) > len(expanded)
    (result,) = survey([ENDING], player=breadth_first([], children))
    assert study.lines[0] == result.notation and result.won
    summary = study.comments[0][1]
    assert f"made {result.searched:,} positions and expanded {len(expanded)}." in summary
    assert "cut" not in summary
    assert Study.parse(str(study)) == study


@settings(max_examples=25)
@given(st.integers(0, 99), st.integers(1, 60), st.integers(1, 150))
def test_any_search_at_any_size_has_the_ways_that_it_took(seed, steps, most):
    """It keeps repeats, so that one position is reached in several ways."""
    chance, ways = random.Random(seed), []

    def player(start):
        waiting = [(start, ())]
        for _ in range(steps):
            position, line = waiting.pop(chance.randrange(len(waiting)))
            ways.append(" ".join(map(str, line)))
            waiting += [(child, (*line, move)) for move, child in position.successors()]
        return WIN

    study = trace(player, 1, max_positions=most)
    assert study.deal == 1 and study.lines[0] == " ".join(map(str, WIN))
    assert len(nodes(study)) <= max(most, len(WIN) + 1)
    if most >= len(WIN) + steps:
        comments = dict(study.comments)
        assert all(comments[way].split()[0] == f"#{n}" for n, way in enumerate(ways, 1))
    for node in nodes(study):
        others = [number(child) or 999 for child in node.children[1:]]
        assert others == sorted(others)
    assert Study.parse(str(study)) == study


def test_a_big_search_runs_to_its_end_and_its_study_says_that_it_is_cut():
    def player(start):
        waiting, seen = deque([start]), set()
        for _ in range(20_000):
            fresh = [child for _, child in waiting.popleft().successors() if child.key not in seen]
            seen.update(child.key for child in fresh)
            waiting += fresh
        return WIN

    study = trace(player, 1)
    made = re.search(r"made ([\d,]+) positions", summary := study.comments[0][1])[1]
    assert int(made.replace(",", "")) > 100_000
    assert "cut to 2,000 positions" in summary and len(nodes(study)) == 2000
    assert reduce(Position.after, study.lines[0].split(), START).is_won


def test_a_search_with_no_end_is_stopped(monkeypatch):
    monkeypatch.setattr(sys.modules[trace.__module__], "SEARCH_BUDGET", 6000)
    summary = trace(breadth_first([]), 1, max_positions=10).comments[0][1]
    assert 'ended as "over_budget"' in summary and "made 6,001 positions" in summary


def test_a_player_that_looks_one_move_ahead_grows_its_tree_along_its_game():
    moves = iter(WIN[:5])
    study = trace(lambda it: it.successors() and next(moves, None), 1, label=lambda it: 0)
    comments = dict(study.comments)
    assert comments[" ".join(map(str, WIN[:2]))] == "0 · #3"
    assert 'ended as "abandoned" after 5 moves' in comments[""]


def test_a_search_may_be_any_depth():
    def player(position):
        position = position.after("1a")
        for _ in range(900):
            position = position.after("ab").after("ba")

    assert len(trace(player, 1).lines[0].split()) == 1800


def test_it_tells_of_a_fault_of_help_and_of_what_it_cannot_place():
    def player(position):
        position.successors()
        Position.from_deal(2).successors()
        return solve(position).moves, 7

    with pytest.warns(RuntimeWarning, match="At move 1, the player returned a tuple"):
        summary = trace(player, 1).comments[0][1]
    for words in (
        "must return a Move",
        "the coach 1 time",
        "from 1 position that it did not reach",
    ):
        assert words in summary


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"player": 1}, TypeError, "player must be a function"),
        ({"start": [1]}, TypeError, "deal number or a Position"),
        ({"label": "h"}, TypeError, "label must be a function"),
        ({"max_positions": 0}, ValueError, "from 1 up"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        trace(**{"player": pytest.fail, "start": 1, **arguments})
