"""What the coach says on the board leads to the right offers."""

import pytest

from freecell_widget import FreeCell, Rules
from tests.widget.page import Page


def test_watch_searches_on_from_the_guess_of_a_stopped_hint(monkeypatch):
    monkeypatch.setattr("freecell_widget.widget.jobs.SECONDS_AT_A_TIME", 0.001)
    page = Page(FreeCell(12, rules=Rules(cells=2)))
    page.send("hint")
    while "hint" not in page.snapshot:
        assert page.go_on()
    page.send("stop_search", kind="hint")
    assert page.snapshot["hint"]["outlook"] == "unknown"
    assert page.ask("watch")["data"]["goesOn"]
    assert (page.snapshot["hint"]["outlook"], page.snapshot["hints"]) == ("winnable", 1)


@pytest.mark.parametrize("command", ["hint", "nudge", "analyze", "review"])
def test_whatever_says_that_the_game_is_lost_lets_the_page_offer_rewind(command):
    board = FreeCell(1)
    board.play("6a 6b 4b 4c")
    page = Page(board)
    page.ask(command)
    page.ask("move", source="4", to="d")
    assert not page.snapshot["knownLost"]
    page.ask(command)
    assert page.snapshot["knownLost"]
    page.ask("rewind")
    assert not page.snapshot["knownLost"]


def test_a_review_does_not_blame_the_player_for_pasted_moves():
    page = Page(FreeCell(1))
    page.ask("paste_moves", text="#1\n6a 6b 4b 4c 4d", autoplay="safe")
    page.board.redo(5)
    found = page.ask("review")["data"]
    assert "Every move was given to you" in found["summary"]
    assert "does not count against you" in found["notes"][0]["text"]
    assert (found["trivia"], "lesson" in found["summary"]) == ("", False)
