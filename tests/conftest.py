import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("FREECELL_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipping is not allowed here: {report.longrepr}"
    return report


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
