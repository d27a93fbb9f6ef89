"""Open a file, and the lessons that stay on the menu."""

from base64 import b64encode
from pathlib import Path

import pytest

from freecell_widget import FreeCell, Game, Journal, Lesson, Study, class_report, puzzles, solve
from tests.widget.page import Page
from tests.widget.test_sharing import WEEK

SHEET = Lesson("sheet", "Sheet", puzzles(2, seed=1).steps)
TESTS = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sit(journal="journal.jsonl", **options):
    return Page(FreeCell(journal=journal, **options))


def bytes_of(value):
    value.save(path := Path("saved"))
    data = path.read_bytes()
    path.unlink()
    return data


def open_file(page, data, name="download.bin"):
    return page.ask("open_file", name=name, data=b64encode(data).decode())


def on_the_menu(page):
    page.send("menu", open=True)
    return [(it["title"], it["done"]) for it in page.snapshot["menu"]["given"]]


def solve_step(page, lesson=SHEET):
    page.board.play(lesson.steps[page.board.progress.step - 1].solution)


@pytest.mark.parametrize(
    ("pattern", "ways"),
    [
        ("study/study-version-*", "read"),
        ("game/save-version-*", "read"),
        ("game/journal-version-*", "journal"),
        ("released/lesson-version-*", None),
    ],
)
def test_every_released_file_is_known_by_its_content(pattern, ways):
    paths = list(TESTS.glob(pattern))
    assert paths
    for path in paths:
        page = sit()
        assert "error" not in open_file(page, path.read_bytes()), path
        assert ways in page.snapshot["arrival"]["ways"] if ways else "lesson" in page.snapshot


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "It is not a study, a lesson file"),
        (b"\x89PNG\r\n\x1a\n\0", "It is not a study, a lesson file"),
        (b'{"cells": []}', "It is not a study, a lesson file"),
        (b'[Deal "1"] 6a 9z', "9z"),
        ("{“format”: “freecell-widget lesson”}".encode(), "curly"),
        (b'// Week 1\n{"format": "freecell-widget lesson"}', "no comment"),
        (b'{"format": "freecell-widget", "version": 99}', "newer"),
        (b'{"format": "freecell-widget-journal", "ver', "damaged"),
    ],
)
def test_another_file_is_refused_by_name_and_changes_nothing(data, words):
    error = open_file(page := sit(), data, "x.txt")["error"]
    assert error.startswith("The file x.txt cannot be opened.") and words in error
    assert (page.snapshot["front"], Path("journal.jsonl").read_text()) == ("menu", "")


def test_a_lesson_stays_on_the_menu_until_it_is_taken_off():
    for _ in range(2):
        open_file(page := sit(), bytes_of(SHEET))
    assert page.snapshot["lesson"]["isTeachers"]
    assert not page.ask("journal_owner")["data"]["hasWork"]
    assert Path("journal.jsonl").read_text().count('"opened"') == 1
    solve_step(page)
    page = sit()
    assert on_the_menu(page) == [("Sheet", 1)]
    page.send("start_lesson", name="sheet")
    page.send("remove_lesson", name="sheet")
    assert not page.snapshot["menu"]["canReturn"] and on_the_menu(page) == on_the_menu(sit()) == []
    open_file(page, bytes_of(SHEET))
    assert on_the_menu(page) == [("Sheet", 1)]


def test_a_journal_of_version_3_has_its_lesson():
    Path("journal.jsonl").write_bytes((TESTS / "game/journal-version-3.jsonl").read_bytes())
    assert on_the_menu(sit()) == [("Week 1", 0)]


def test_a_lesson_whose_question_was_corrected_takes_the_place_of_the_old():
    page = sit()
    for title, deal, answer in [
        ("One", 1, "6a"),
        ("One", 1, "5a"),
        ("Two", 1, "4a"),
        ("Two", 2, "4a"),
    ]:
        study = Study.parse(f'[Title "{title}"] [Deal "{deal}"] {{[%ask]}} {answer}')
        open_file(page, bytes_of(Lesson.from_study(study)))
    assert on_the_menu(page) == [("Two", 0), ("Two", 0), ("One", 0)]


def test_a_new_edition_takes_the_place_of_the_old():
    open_file(page := sit(lessons=[SHEET]), bytes_of(Lesson("sheet", "Mended", SHEET.steps)))
    assert on_the_menu(sit(lessons=[SHEET])) == [("Mended", 0)]
    open_file(page, bytes_of(SHEET))
    assert (on_the_menu(page), on_the_menu(sit())) == ([("Sheet", 0)], [])


def test_a_study_played_as_a_lesson_leaves_only_its_lesson_in_the_journal(tmp_path):
    open_file(page := sit("Ana.jsonl"), bytes_of(WEEK))
    page.ask("play_arrival")
    page.board.next_step()
    solve_step(page, Lesson.from_study(WEEK, pages=True))
    handed_in = page.ask("hand_in", name="Ana")["data"]["text"]
    assert "No card can move" in handed_in and "A note for myself" not in handed_in
    assert not Journal("Ana.jsonl").studies
    work = class_report(tmp_path, WEEK).work
    assert [it.outcome for it in work] == ["done", "done", "not tried"]
    assert on_the_menu(sit("Ana.jsonl")) == [(WEEK.title, 2)]


def test_learners_who_share_a_computer_both_keep_the_lesson_and_only_their_own_work():
    open_file(page := sit(), bytes_of(SHEET))
    solve_step(page)
    anas = page.ask("hand_in", name="Ana")["data"]["text"]
    page.ask("claim_work", claimed=[], receipt=page.ask("work_to_claim")["data"]["receipt"])
    assert on_the_menu(page) == [("Sheet", 0)]
    assert on_the_menu(sit("journal-set-aside/Ana.jsonl")) == [("Sheet", 1)]

    page.send("start_lesson", name="sheet")
    page.board.skip_step()
    before = Path("journal.jsonl").read_text()
    open_file(page, anas.encode())
    assert page.snapshot["arrival"]["title"] == "Journal of Ana"
    receipt = page.ask("bring_journal_back")["data"]["question"]["receipt"]
    assert "Ana" not in Path("journal.jsonl").read_text() + before
    page.ask("bring_journal_back", claimed=[], receipt=receipt)
    assert page.snapshot["front"] == "menu"
    assert [it.outcome for it in Journal("journal.jsonl").attempts] == ["done"]
    assert [it.outcome for it in Journal("journal-set-aside/journal.jsonl").attempts] == ["skipped"]


def test_reading_keeps_the_game_under_way_and_records_nothing():
    won = Game(Study.parse('[Deal "2"] {Not my words.}'))
    won.play(solve(2).moves)
    (page := sit(deal=617)).board.move("83")
    for data in [bytes_of(won), bytes_of(won.study)]:
        open_file(page, data)
        assert "resume" not in page.snapshot["arrival"]["ways"]
        assert "error" in page.ask("resume_arrival")
        page.send("read_arrival")
        page.send("go_to", move=0)
        page.send("forward")
        assert (page.board.deal, page.snapshot["clock"]["running"]) == (2, False)
        page.send("stop_reading")
        assert (page.board.deal, page.board.move_count) == (617, 1)
    assert Journal("journal.jsonl").results == Journal("journal.jsonl").studies == ()


@pytest.mark.parametrize("way", ["read_arrival", "write_on_arrival"])
def test_a_study_that_is_open_does_not_pass_to_the_next_learner(way):
    (page := sit(deal=617)).board.move("83")
    own_game = page.snapshot["game"]
    open_file(page, bytes_of(WEEK))
    page.send(way)
    page.board.move("2b")
    page.ask("claim_work", claimed=[own_game], receipt=page.ask("work_to_claim")["data"]["receipt"])
    assert (Journal("journal.jsonl").studies, page.board.deal) == ((), 617)


def test_a_study_can_be_added_to_ones_own():
    open_file(page := sit(), bytes_of(WEEK))
    page.send("write_on_arrival")
    assert (page.snapshot["front"], Journal("journal.jsonl").studies) == ("editor", (WEEK,))


def test_a_saved_game_goes_on_without_its_earlier_results_and_the_other_can_come_back():
    theirs = Game(3)
    theirs.move("1a")
    theirs.new_game(2)
    theirs.play((win := solve(2).moves)[:5])
    (page := sit(deal=617)).board.move("83")
    open_file(page, bytes_of(theirs))
    page.send("resume_arrival")
    assert (page.snapshot["front"], page.board.position) == ("ownGame", theirs.position)
    page.board.play(win[5:])
    page.send("bring_back")
    assert (page.board.deal, page.board.move_count) == (617, 1)
    results = Journal("journal.jsonl").results
    assert [(it.deal, it.won) for it in results] == [(617, False), (2, True)]


def test_an_older_save_of_the_game_under_way_loses_neither():
    (page := sit(deal=617)).board.move("83")
    older = bytes_of(page.board)
    page.board.move("1a")
    open_file(page, older)
    page.send("resume_arrival")
    assert page.board.move_count == 1
    page.send("bring_back")
    assert page.board.move_count == 2
