"""Commands that waited behind a running cell count as of the time that their page showed."""

import pytest

from freecell_widget import FreeCell, Journal, Position
from tests.widget.page import Page

ONE_MOVE_WINS = Position.from_piles(["JS QS", "KS"])


@pytest.fixture
def board(wait, tmp_path):
    return FreeCell(617, time_limit=10, journal=tmp_path / "ada.jsonl")


def test_moves_made_in_time_are_kept_though_the_time_is_up(board, wait):
    page = Page(board)
    wait(60)
    assert board.status == "timed_out"
    for at, (source, to) in enumerate(["83", "53"], 2):
        assert "data" in page.ask("move", source=source, to=to, at=at)
    assert "time is up" in page.ask("move", source="6", to="a", at=10.5)["error"]
    assert (board.notation, board.status, board.elapsed) == ("83 53", "timed_out", 10)
    assert [(result.outcome, result.move_count) for result in board.results] == [("timed_out", 2)]


def test_a_win_in_time_withdraws_the_time_out(board, wait, tmp_path):
    board.new_game(ONE_MOVE_WINS)
    page = Page(board)
    wait(60)
    assert board.status == "timed_out"
    page.ask("move", source="1", to="a", at=4)
    assert [(result.outcome, result.elapsed) for result in board.results] == [("won", 4)]
    assert Journal(tmp_path / "ada.jsonl").results == board.results


def test_a_pause_in_time_withdraws_the_time_out(board, wait, tmp_path):
    page = Page(board)
    wait(60)
    assert board.status == "timed_out"
    page.ask("pause", paused=True, at=7)
    assert (board.status, board.remaining, board.results) == ("paused", 3, ())
    assert Journal(tmp_path / "ada.jsonl").results == ()


@pytest.mark.parametrize(("claimed", "counted"), [(-5, 4), (1, 4), (5, 5), (9e99, 6)])
def test_the_time_is_clamped_to_what_is_possible(board, wait, claimed, counted):
    wait(4)
    board.move("83")
    wait(2)
    Page(board).ask("pause", paused=True, at=claimed)
    assert board.elapsed == counted


def test_a_queued_move_gives_no_time_back(board, wait):
    page = Page(board)
    wait(8)
    page.ask("move", source="8", to="3", at=1)
    assert (board.notation, board.elapsed) == ("83", 8)


def test_a_cell_that_changed_the_cards_wins(board, wait):
    page = Page(board)
    seen = page.snapshot["version"]
    board.move("1a")
    wait(60)
    assert "changed the game" in page.ask("move", source="8", to="3", at=1, seen=seen)["error"]
    assert (board.notation, board.status) == ("1a", "timed_out")
