"""Whatever is wrong with Numba or its cache, the answers come, and they are today's."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numba import njit

import freecell_widget
from freecell_widget import solve
from freecell_widget.solver.compiled import search

TWO_SURVEYS = """
import json, sys, warnings
from freecell_widget import solve, survey
from freecell_widget.solver import bulk, fast
bulk.FEWEST_TO_COMPILE = fast.MOST_FOR_PYTHON = 1
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always", RuntimeWarning)
    lengths = [result.move_count for result in survey([1, 2]) + survey([3])]
    assert solve(1, effort="shortest", max_positions=200).moves
print(json.dumps([lengths, [str(each.message) for each in caught], bool(fast.load().kernel_type)]))
"""
UNTIL_IT_COMPILES = """
from numba.core import event
class Stop(event.Listener):
    def on_start(self, _):
        print("compiles")
        raise SystemExit
    on_end = on_start
event.register("numba:compile", Stop())
import freecell_widget.solver.compiled.kernel
print("cached")
"""


@pytest.fixture
def package(tmp_path):
    """A copy of the package, as if it were installed, with no cache."""
    original, junk = Path(freecell_widget.__file__).parent, shutil.ignore_patterns("__pycache__")
    return shutil.copytree(original, tmp_path / "freecell_widget", ignore=junk)


def run(code, folder, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    options = {"cwd": folder, "env": {**inherited, **variables}, "text": True}
    return subprocess.check_output([sys.executable, "-c", code], **options)


def survey_twice(package, **variables):
    lengths, warnings, compiled = json.loads(run(TWO_SURVEYS, package.parent, **variables))
    assert lengths == [len(solve(deal, effort="quick").moves) for deal in (1, 2, 3)]
    (warning,) = warnings
    return warning, compiled


@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_a_numba_that_cannot_be_imported_gets_one_warning(package, error):
    (package.parent / "numba.py").write_text(f"raise {error}('It needs an older NumPy.')")
    warning, compiled = survey_twice(package)
    assert f"{error}: It needs an older NumPy." in warning
    assert not compiled


def test_with_nowhere_to_write_the_cache_it_warns_once_and_compiles(package):
    # A file in the way stops even root, whom permissions do not.
    in_the_way = package / "solver" / "compiled" / "__pycache__"
    in_the_way.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(in_the_way))
    warning, compiled = survey_twice(package, NUMBA_OPT="0", **homes)
    assert "NUMBA_CACHE_DIR" in warning
    assert compiled


@pytest.mark.parametrize(
    ("file", "old", "new", "then"),
    [
        ("solver/levels.py", "SHORTLIST = 6", "SHORTLIST = 7", "cached"),
        ("solver/compiled/choices.py", "score += w.to_floor", "score -= w.to_floor", "compiles"),
        ("solver/python/choices.py", "TAKE_BACK_SCORE = 400", "TAKE_BACK_SCORE = 401", "compiles"),
        ("engine/deals.py", "214013", "214014", "compiles"),
    ],
)
@pytest.mark.usefixtures("compiled_kernel")  # which fills the cache
def test_an_upgrade_never_runs_a_stale_kernel(package, file, old, new, then):
    cache = njit(search.run_slice, cache=True).stats.cache_path
    drafts = shutil.ignore_patterns("*.tmp.*", "*.pyc.*")  # which another process may be writing
    shutil.copytree(cache, package / "solver" / "compiled" / "__pycache__", ignore=drafts)
    source = (package / file).read_text(encoding="utf-8")
    assert old in source
    (package / file).write_text(source.replace(old, new), encoding="utf-8")
    assert run(UNTIL_IT_COMPILES, package.parent).split()[0] == then


@pytest.mark.parametrize(
    "code",
    [
        "from freecell_widget import Position, solve, survey; solve(1); survey([1, 2])\n"
        "assert solve(Position.from_piles(['QH KS', 'QS KH']), effort='shortest').proven_shortest",
        "sys.modules['numba'] = None; warnings.simplefilter('error', RuntimeWarning)\n"
        "from freecell_widget import survey; assert all(r.won for r in survey(range(1, 501)))",
    ],
    ids=["small jobs do not load it", "big jobs do without it"],
)
def test_numba_is_optional(code):
    script = f"import sys, warnings\n{code}\nassert not sys.modules.get('numba')"
    subprocess.run([sys.executable, "-c", script], check=True)
