"""Only a crash may lose the time since the last move."""

import gc
import subprocess
import sys

import pytest

from freecell_widget import FreeCell, Game
from tests.widget.page import Page


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("keeps_the_old_game", [True, False])
def test_running_the_cell_again_keeps_the_clock(path, wait, keeps_the_old_game):
    old = Game(617, time_limit=100, autosave=path)
    old.move("83")
    wait(30)
    if not keeps_the_old_game:
        del old
    assert Game(autosave=path).remaining == 70


def test_time_that_ran_out_meanwhile_stays_run_out(path, wait):
    old = Game(617, time_limit=10, autosave=path)
    wait(30)
    assert (Game(autosave=path).status, old.time_limit) == ("timed_out", 10)


@pytest.mark.parametrize("leave", [FreeCell.close, lambda board: Page(board).ask("keep_clock")])
def test_a_view_that_is_closed_or_hidden_keeps_the_clock(path, wait, leave):
    board = FreeCell(617, autosave=path)
    board.move("83")
    wait(30)
    leave(board)
    assert Game.load(path).elapsed == 30


def test_an_older_game_does_not_write_its_clock_over_a_newer_game(path, wait):
    old = FreeCell(617, autosave=path)
    old.move("83")
    Game(autosave=path).move("53")
    wait(30)
    old.close()
    assert Game.load(path).notation == "83 53"


def test_a_clean_exit_keeps_the_clock(path, wait):
    script = f"""
import time, freecell_widget
game = freecell_widget.Game(617, autosave={str(path)!r})
game.move("83")
time.sleep(0.3)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert Game.load(path).elapsed >= 0.3


def test_a_dropped_game_writes_nothing_and_gains_no_time(path, wait):
    game = Game(617, autosave=path)
    game.move("83")
    wait(104)
    written = path.read_bytes()
    del game
    wait(568)
    gc.collect()
    assert path.read_bytes() == written
    assert Game(autosave=path).elapsed == 104


@pytest.mark.parametrize("leave", [FreeCell.close, lambda board: Page(board).ask("keep_clock")])
def test_a_board_that_nobody_sees_gains_no_time(path, wait, leave):
    board = FreeCell(617, autosave=path)
    board.move("83")
    wait(104)
    leave(board)
    wait(568)
    assert Game(autosave=path).elapsed == 104
