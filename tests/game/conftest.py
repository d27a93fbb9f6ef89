from types import SimpleNamespace

import pytest


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass on every game's clock, and only then."""
    now = [1000.0]
    monkeypatch.setattr(
        "freecell_widget.game.clock.time", SimpleNamespace(monotonic=lambda: now[0])
    )

    def advance(seconds):
        now[0] += seconds

    return advance
