"""A board's own lessons, Hand in, and a computer that several learners share."""

import json

import pytest

from freecell_widget import FreeCell, Journal, NotationError, lessons, puzzles
from tests.widget.page import Page

WORKSHEET = puzzles(2, seed=1)


@pytest.fixture
def open_board(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda: Page(
        FreeCell(journal="journal.jsonl", autosave="game.json", lessons=[WORKSHEET])
    )


def work(page):
    """An abandoned game, one under way, a step done and a setting."""
    board = page.board
    for deal in (1, 2):
        board.new_game(deal)
        board.move("1a")
    board.theme = "dark"
    page.ask("start_lesson", name=WORKSHEET.name)
    board.play(WORKSHEET.steps[0].solution)
    board.next_step()


def record():
    journal = Journal("journal.jsonl")
    return journal.results, journal.attempts


def test_lessons_and_their_files_are_at_the_top_of_the_menu(tmp_path):
    (other := puzzles(3, theme="dig", seed=1)).save(path := tmp_path / "week 2.json")
    for given, expected in [([WORKSHEET, path], [WORKSHEET, other]), (str(path), [other])]:
        menu = Page(FreeCell(lessons=given)).snapshot["menu"]
        assert [it["title"] for it in menu["given"]] == [it.title for it in expected]
    assert len({WORKSHEET.title, puzzles(2, seed=2).title, other.title, "Puzzles"}) == 4
    path.write_text("{}")
    for given, error, words in [
        ([path], NotationError, "week 2.json"),
        (["absent.json"], FileNotFoundError, "absent.json"),
        ([3], TypeError, "not 3"),
        ([lessons()[0], type(other)("foundations", "Mine", other.steps)], ValueError, "same name"),
    ]:
        with pytest.raises(error, match=words):
            FreeCell(lessons=given, journal=tmp_path / "journal.jsonl")
    assert not (tmp_path / "journal.jsonl").exists()


def test_the_name_is_asked_for_once_and_the_download_is_the_journal(open_board, tmp_path):
    work(page := open_board())
    assert "name" not in page.ask("journal_owner")["data"]
    for name in [" ", "../", "名" * 80]:
        assert "name" in page.ask("hand_in", name=name)["error"]
    handed = page.ask("hand_in", name=" 李/明  Zoë\n")["data"]
    assert (handed["name"], handed["steps"], handed["games"]) == ("李 明 Zoë", 1, 1)
    assert handed["text"] == (tmp_path / "journal.jsonl").read_text()
    assert open_board().ask("journal_owner")["data"]["name"] == "李 明 Zoë"


def test_a_learner_starts_afresh_and_comes_back_to_the_same_record(open_board, tmp_path):
    work(page := open_board())
    early = page.ask("hand_in", name="learner 1")["data"]
    page.board.skip_step()
    assert "has changed" in page.ask("start_afresh", receipt=early["receipt"])["error"]
    handed, before = page.ask("hand_in", name="learner 1")["data"], record()
    assert "error" not in page.ask("start_afresh", receipt=handed["receipt"])
    for fresh in (page, page := open_board()):
        menu, board = fresh.settle()["menu"], fresh.board
        assert not menu["canReturn"] and menu["given"][0]["done"] == 0
        assert (board.results, board.attempts, board.progress) == ((), (), None)
        assert (board.theme, board.move_count) == ("auto", 0)
    [line] = (tmp_path / "journal.jsonl").read_text().splitlines()
    assert '"kind": "handover"' in line
    assert json.loads((tmp_path / "game.json").read_text())["deal"] != 2

    for text in [handed["text"], "\ufeff" + handed["text"].replace("\n", "\r\n").strip()]:
        assert page.ask("bring_journal_back", text=text)["data"]["name"] == "learner 1"
        assert record() == before and page.board.theme == "dark"
    assert page.settle()["menu"]["given"][0]["done"] == 1
    assert (tmp_path / "journal.jsonl").read_text().count('"attempt"') == 2


def test_a_file_that_is_no_journal_changes_nothing(open_board, tmp_path):
    work(page := open_board())
    kept = page.ask("hand_in", name="learner 1")["data"]["text"]
    newer = kept + json.dumps({"format": "freecell-widget-journal", "version": 99})
    for chosen in [
        *({"text": it} for it in ("", "{}", "\ufffdPNG", newer)),
        {"file": "../game.json"},
    ]:
        assert "cannot be read as a journal" in page.ask("bring_journal_back", **chosen)["error"]
    assert (tmp_path / "journal.jsonl").read_text() == kept
    assert "no journal" in Page(FreeCell()).ask("hand_in", name="learner 1")["error"]
