"""Every game is kept, and can be opened again or brought back."""

import copy
import json
import pickle
from datetime import datetime, timezone
from pathlib import Path

import pandas
import pytest

from freecell_widget import FreeCell, Game, Journal, Position, Rules, solve
from freecell_widget.records.stored_results import GAMES_WITH_LINES
from tests.widget.page import Page


@pytest.fixture
def path(tmp_path):
    return tmp_path / "learner.jsonl"


def play_two_lines(game):
    game.play("83 1a")
    game.promote()
    game.undo()
    game.move("53")
    game.comment("Better.")
    game.new_game(2)


@pytest.mark.parametrize("start", [617, Position.from_deal(617)])
def test_a_result_keeps_its_lines_its_date_and_its_rules(path, tmp_path, start):
    began, rules = datetime.now(timezone.utc), Rules(cells=5)
    play_two_lines(game := Game(start, rules=rules, journal=path))
    game.save(tmp_path / "game.json")
    [own] = game.results
    copies = pickle.loads(pickle.dumps(own)), copy.deepcopy(own)
    for result in (
        own,
        *copies,
        *Journal(path).results,
        *Game.load(tmp_path / "game.json").results,
    ):
        assert result.study.lines == ("83 53", "83 1a")
        assert result.study.comments == (("83 53", "Better."),)
        assert (result.rules, result.study.start.rules, result.when) == (rules, rules, own.when)
    assert began <= own.when <= datetime.now(timezone.utc)
    assert not [name for name in pandas.DataFrame(game.results) if name.startswith("_")]


def test_older_entries_open_without_lines_and_keep_their_best_times(path):
    path.write_bytes((Path(__file__).parents[1] / "game/journal-version-1.jsonl").read_bytes())
    first = Journal(path).results[0]
    assert (first.study, first.rules, first.when.year) == (None, Rules(), 2026)
    found = Page(FreeCell(journal=path)).ask("results")["data"]
    assert found["levels"][2]["bestTime"] == 90.5
    assert not any("game" in row for row in found["recent"])


def test_opening_a_journal_replays_nothing(path):
    play_two_lines(Game(617, journal=path))
    path.write_text(path.read_text().replace('"83 53"', '"83 88"'))
    [result] = Journal(path).results
    with pytest.raises(ValueError, match="Move 2"):
        _ = result.study


def test_a_save_keeps_the_lines_of_its_latest_games(tmp_path):
    game = Game(617)
    for _ in range(GAMES_WITH_LINES + 2):
        game.move("83")
        game.restart()
    game.save(tmp_path / "game.json")
    kept = [bool(result.study) for result in Game.load(tmp_path / "game.json").results]
    assert kept == [False] * 2 + [True] * GAMES_WITH_LINES


def test_a_scripted_win_sets_no_best_time(path):
    board = FreeCell(617, journal=path)
    board.play(solve(617).moves)
    for found in (Page(it).ask("results")["data"] for it in (board, FreeCell(journal=path))):
        assert (found["won"], [it.get("bestTime") for it in found["levels"]]) == (1, [None] * 3)


def test_a_past_game_is_played_on_without_touching_the_game_in_progress(path, wait):
    play_two_lines(board := FreeCell(617, journal=path))
    board.move("1a")
    wait(7)
    page, written = Page(board), Journal(path).results
    page.ask("open_past_game", game=page.ask("results")["data"]["recent"][0]["game"])
    assert (page.snapshot["pastGame"], board.deal, board.notation) == (True, 617, "83 53")
    assert "notes" in page.ask("review")["data"]
    wait(60)
    assert board.elapsed == 0
    board.play(solve(board.position).moves)
    assert board.status == "won"
    page.ask("restart")
    page.ask("close_past_game")
    assert (board.deal, board.notation, board.elapsed) == (2, "1a", 7)
    assert (Journal(path).results, len(board.results)) == (written, 1)


def test_closing_a_past_game_leads_to_the_menu_if_there_is_no_other(path):
    play_two_lines(Game(617, journal=path))
    page = Page(FreeCell(journal=path))
    page.ask("open_past_game", game=json.loads(path.read_text().splitlines()[-1])["game"])
    assert "menu" not in page.snapshot
    page.ask("close_past_game")
    assert not page.snapshot["menu"]["canReturn"]


def test_results_lists_every_game_a_page_at_a_time():
    board = FreeCell(1)
    for deal in range(2, 12):
        board.move("1a")
        board.new_game(deal)
    pages = [Page(board).ask("results", skip=skip)["data"]["recent"] for skip in (0, 8)]
    assert [game["deal"] for page in pages for game in page] == list(range(10, 0, -1))


def test_a_replaced_game_can_come_back_for_as_long_as_the_new_one_lasts(path, tmp_path):
    files = {"autosave": tmp_path / "game.json", "journal": path}
    board = FreeCell(617, **files)
    board.play("83 53")
    board.new_game(1)
    board.move("1a")
    page = Page(board := FreeCell(**files))
    page.ask("menu", open=True)
    assert (page.snapshot["canBringBack"], page.snapshot["menu"]["canBringBack"]) == (False, True)
    page.ask("bring_back")
    assert (board.notation, "menu" in page.snapshot) == ("83 53", False)
    assert [result.deal for result in Journal(path).results] == [1]
    page.ask("bring_back")
    assert (board.notation, [result.deal for result in Journal(path).results]) == ("1a", [617])
    board.play(solve(board.position).moves)
    board.new_game(3)
    assert "error" in page.ask("bring_back")
