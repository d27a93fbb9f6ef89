import os
import sys
from pkgutil import resolve_name
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

# Without bytecode, each kernel and worker that a test starts would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Hypothesis would also draw constants from whichever of our modules earlier tests have imported.
providers.is_local_module_file = lambda _: False


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("FREECELL_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipping is not allowed here: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def shallow_coach():
    """The searches for shorter wins take seconds at their real depth, and no claim rests on it."""
    shallow = {
        "freecell_widget.coach.knowledge.short_wins.WIDTHS": {"quick": 3, "fair": 5, "deep": 12},
        "freecell_widget.coach.knowledge.short_wins.PROOF_BUDGET": 200,
        "freecell_widget.coach.reviews.par.EFFORT": "normal",
    }
    real = {name: resolve_name(name) for name in shallow}
    with pytest.MonkeyPatch.context() as patch:
        for name, value in shallow.items():
            patch.setattr(name, value)
        yield real


@pytest.fixture(autouse=True)
def same_deals_and_puzzles(monkeypatch):
    monkeypatch.setattr("freecell_widget.solver.levels._chance", Random(0))
    monkeypatch.setattr("freecell_widget.course.running.tutor._KERNEL_SEED", "seed")


@pytest.fixture
def full_depth(shallow_coach, monkeypatch):
    for name, value in shallow_coach.items():
        monkeypatch.setattr(name, value)


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass on every game's clock, and only then."""
    now = [1000.0]
    monkeypatch.setattr(
        "freecell_widget.play.clock.time", SimpleNamespace(monotonic=lambda: now[0])
    )

    def advance(seconds):
        now[0] += seconds

    return advance


@pytest.fixture(scope="session")
def compiled_kernel():
    """Its import compiles it, which no process should do before a test needs it."""
    from freecell_widget.solver.compiled.kernel import CompiledKernel

    return CompiledKernel()


@pytest.fixture
def sped_up(monkeypatch, compiled_kernel):
    """Searches run on the compiled kernel, which test_compiled.py holds to the Python one."""
    spare_kernels = [compiled_kernel]

    def search(*arguments):
        """A kernel has the memory for one search, and the coach runs several by turns."""
        kernel = spare_kernels.pop() if spare_kernels else type(compiled_kernel)()
        try:
            return (yield from kernel.search(*arguments))
        finally:
            spare_kernels.append(kernel)

    coach = "coach.knowledge.wins", "coach.knowledge.short_wins"
    for module in ("solver.solve", "solver.bulk", *coach):
        monkeypatch.setattr(f"freecell_widget.{module}.python_kernel", search)
