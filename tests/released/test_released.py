"""What users stored with earlier releases still opens, whole. The files here are never edited."""

import shutil
from pathlib import Path

import pytest

from freecell_widget import FreeCell, Game, Position, Result, Rules, solve
from tests.support import brief
from tests.widget.page import Page

HERE = Path(__file__).parent
RULES = Rules(cells=2, autoplay="off", take_back=True)
ENDING = Position.from_piles(["KS QH JS", "KH QS JH"], rules=RULES)


def test_a_won_game_that_was_undone():
    game = Game.load(HERE / "won-and-undone.json")
    assert brief(game.results) == (Result(617, "hard", "won", True, 49, 0.0, 1, 0),)
    game.redo(2)
    assert (game.status, game.move_count, len(game.results)) == ("won", 53, 1)


def test_a_paused_autosave():
    game = Game.load(HERE / "paused-autosave.json")
    assert (game.status, game.notation, game.time_limit) == ("paused", "83 53", 600)
    game.resume()
    game.redo()
    assert game.notation == "83 53 6a"


def test_a_position_that_timed_out():
    game = Game.load(HERE / "timed-out-position.json")
    assert (game.start, game.notation, game.elapsed) == (ENDING, "13v2", 0.05)
    assert [result.outcome for result in game.results] == ["abandoned", "timed_out"]


def test_a_second_learners_files_keep_their_opened_lesson_and_their_hint(tmp_path):
    journal = shutil.copy(HERE / "journal-version-3-handover.jsonl", tmp_path)
    autosave = shutil.copy(HERE / "save-version-4-handover.json", tmp_path)
    board = FreeCell(journal=journal, autosave=autosave)
    assert (board.deal, board.notation) == (617, "83")
    board.resume()
    board.hint()
    page = Page(board)
    page.ask("menu", open=True)
    assert page.snapshot["hints"] == 1
    assert [(it["title"], it["done"]) for it in page.snapshot["menu"]["given"]] == [("Week 1", 1)]


@pytest.mark.parametrize(
    ("kind", "file"),
    [("journal", "journal-version-3-advice.jsonl"), ("autosave", "save-version-4-advice.json")],
)
def test_advice_a_draft_and_a_renamed_study(tmp_path, kind, file):
    page = Page(board := FreeCell(**{kind: shutil.copy(HERE / file, tmp_path)}))
    page.ask("open_create")
    assert [it["title"] for it in page.snapshot["create"]["studies"]] == ["Mine"]
    page.ask("set_up")
    page.ask("setup_undo")
    assert [page.snapshot["setup"]["piles"][it] for it in "b3"] == ["KS", "QS"]
    board.new_game(Position.from_piles(["JS KH QS", "QH KS"]))
    board.play(solve(board.position).moves)
    assert board._results.entries[-1].advised == 1
