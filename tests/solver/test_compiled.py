"""The two kernels give the same answers."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from freecell_widget import Position, Rules, solve
from freecell_widget.solver import fast
from freecell_widget.solver.bulk import deal_searcher
from freecell_widget.solver.python.kernel import python_kernel
from freecell_widget.solver.python.state import start_of
from freecell_widget.solver.slices import finish
from freecell_widget.solver.tables import rule_tables
from freecell_widget.solver.weights import WEIGHTS
from tests.support import any_rules, positions


@settings(max_examples=300)
@given(
    st.integers(1, 2**33 - 1),
    any_rules,
    st.sampled_from(list(WEIGHTS)),
    st.sampled_from([1, 2, 100, 1200]),
    st.sampled_from([0, 0, 1, 7]),
    st.booleans(),
)
def test_both_kernels_find_the_same_line_in_the_same_steps(
    compiled_kernel, deal, rules, name, limit, width, hasty
):
    search = rule_tables(rules, rules.take_back, hasty), WEIGHTS[name], limit, width
    start = start_of(Position.from_deal(deal))
    assert finish(compiled_kernel.search(deal, *search)) == finish(python_kernel(start, *search))


@settings(max_examples=200)
@given(positions(), st.sampled_from([0, 0, 5, 100]), st.integers(0, 10))
def test_both_kernels_apply_the_bound_alike_from_any_position(
    compiled_kernel, position, width, spare
):
    assume(not position.is_won)
    tables = rule_tables(position.rules, position.rules.take_back)
    search = start_of(position), tables, WEIGHTS["shortest"], 200, width, spare
    assert finish(compiled_kernel.search(*search)) == finish(python_kernel(*search))


def test_both_kernels_count_the_same_positions_in_a_proof(compiled_kernel):
    search = rule_tables(Rules()), WEIGHTS["last"], 100_000, 0
    fresh = type(compiled_kernel)()  # whose memory must grow
    found = finish(fresh.search(11982, *search))
    assert found.exhausted
    assert found == finish(python_kernel(start_of(Position.from_deal(11982)), *search))


def test_the_shortest_win_is_the_same_without_numba(monkeypatch):
    def shortest():
        return solve(2, rules=Rules(autoplay="all"), effort="shortest", max_positions=25_000)

    compiled = shortest()
    monkeypatch.setattr(fast, "load", lambda: fast.Loaded(None))
    monkeypatch.setattr(fast, "was_loaded", lambda: False)
    assert shortest() == compiled


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(autoplay="off"),
        Rules(cells=1, autoplay="all", take_back=True),
        Rules(cells=1, autoplay="off", take_back=True),
    ],
    ids=str,
)
def test_bulk_answers_are_those_of_solve(sped_up, rules, compiled):
    search = deal_searcher(rules, compiled)
    for deal in range(1, 21):
        solution = solve(deal, rules=rules, effort="quick")
        assert finish(search(deal)) == (solution.outlook, len(solution.moves))
