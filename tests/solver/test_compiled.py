"""The two kernels give the same answers, and nothing needs the compiled one."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Position, Rules, solve
from freecell_widget.solver.bulk import deal_solver
from freecell_widget.solver.compiled.kernel import CompiledKernel
from freecell_widget.solver.kernel import python_kernel
from freecell_widget.solver.plan import WEIGHTS
from freecell_widget.solver.slices import finish
from freecell_widget.solver.state import start_of
from freecell_widget.solver.tables import rule_tables
from tests.support import any_rules

KERNEL = CompiledKernel()


@settings(max_examples=300)
@given(
    st.integers(1, 2**33 - 1),
    any_rules,
    st.sampled_from(list(WEIGHTS)),
    st.sampled_from([1, 2, 100, 1200]),
    st.sampled_from([0, 0, 1, 7]),
    st.booleans(),
)
def test_both_kernels_find_the_same_line_in_the_same_steps(deal, rules, name, limit, width, hasty):
    search = rule_tables(rules, rules.take_back, hasty), WEIGHTS[name], limit, width
    start = start_of(Position.from_deal(deal))
    assert KERNEL.search(deal, *search) == finish(python_kernel(start, *search))


def test_both_kernels_count_the_same_positions_in_a_proof():
    search = rule_tables(Rules()), WEIGHTS["last"], 100_000, 0
    found = KERNEL.search(11982, *search)
    assert found.exhausted
    assert found == finish(python_kernel(start_of(Position.from_deal(11982)), *search))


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
def test_bulk_answers_are_those_of_solve(rules, compiled):
    answer = deal_solver(rules, compiled)
    for deal in range(1, 21):
        solution = solve(deal, rules=rules, effort="quick")
        assert answer(deal) == (solution.outlook, len(solution.moves))


@pytest.mark.parametrize(
    "code",
    [
        "from freecell_widget import solve, survey; solve(1); survey([1, 2])",
        "sys.modules['numba'] = None\n"
        "from freecell_widget import survey; assert all(r.won for r in survey(range(1, 501)))",
    ],
    ids=["small jobs do not load it", "big jobs do without it"],
)
def test_numba_is_optional(code):
    script = f"import sys\n{code}\nassert not sys.modules.get('numba')"
    subprocess.run([sys.executable, "-c", script], check=True)
