"""What the site's front page opens on. tests/hosts/test_site.py opens it in a browser."""

import json
from urllib.parse import quote

import pytest

from freecell_widget import Lesson, puzzles
from freecell_widget.lite import front_board
from tests.widget.page import Page
from tests.widget.test_sharing import LINK, WEEK

OWN = Lesson("week 1 & 2", "Week 1", puzzles(3, seed=1).steps)


@pytest.fixture
def visit(tmp_path, monkeypatch, capsys):
    """Gives the board, and what the page says under it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(front_board, "KEPT_FOLDER", tmp_path)
    monkeypatch.setattr(front_board, "display", lambda board: None)
    OWN.save("own.json")

    def visit(link="", left_at="", fragment="", **options):
        board = front_board.show(
            *map(quote, [json.dumps({"lessons": ["own.json"], **options}), link, left_at, fragment])
        )
        return board, capsys.readouterr().out

    return visit


@pytest.mark.parametrize(
    ("link", "left_at", "lesson", "step"),
    [
        ("lesson=week+1+%26+2&step=3", "lesson=kings&step=2", OWN.name, 3),
        ("lesson=kings&step=99", "", "kings", 1),
        ("utm_source=mail", "lesson=kings&step=2", "kings", 2),
        ("", "lesson=puzzle+trainer&step=4", "puzzle trainer", 1),
        ("", "lesson=puzzles-dig-rising-5-77&step=2", "puzzles-dig-rising-5-77", 2),
    ],
)
def test_a_link_comes_before_the_step_that_was_left(visit, link, left_at, lesson, step):
    board, said = visit(link, left_at)
    assert (board.progress.lesson, board.progress.step, said) == (lesson, step, "")


def test_a_study_comes_in_its_link_and_its_lesson_outlasts_a_reload(visit):
    page = Page(visit(left_at="lesson=kings&step=2", fragment=LINK)[0])
    assert page.snapshot["arrival"]["title"] == WEEK.title
    page.ask("play_arrival")
    again, said = visit(left_at=f"lesson={page.board.progress.lesson}&step=2")
    assert (Page(again).snapshot["lesson"]["title"], again.progress.step) == (WEEK.title, 2)
    assert not said


def test_a_link_that_is_cut_short_opens_nothing(visit):
    arrival = Page(visit(fragment=LINK[:-20])[0]).snapshot["arrival"]
    assert "cut short" in arrival["about"] and not arrival["ways"]


def test_puzzles_are_found_again_by_their_name(visit):
    for made in [puzzles(2), puzzles(2, theme="dig", level=2, seed="7-b")]:
        assert visit(f"lesson={made.name}&step=2")[0].position == made.steps[1].position


def test_a_link_to_the_deal_under_way_goes_on_with_it(visit):
    visit("deal=617")[0].move("83")
    assert [(it.deal, it.move_count) for it, _ in map(visit, ["", "deal=617", "deal=1"])] == [
        (617, 1),
        (617, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    "link", ["lesson=own.json", "lesson=puzzles-x-9-1-1", "deal=0", "deal=1e3", f"deal={'9' * 99}"]
)
def test_a_wrong_link_says_so_and_opens_the_menu(visit, link):
    board, said = visit(link)
    assert said.startswith("The link names a") and "menu" in Page(board).snapshot


def test_the_sites_language_holds_until_the_learner_chooses_another(visit):
    board, _ = visit(language="es")
    assert board.language == "es"
    board.language = "en"
    assert visit(language="es")[0].language == "en"


def test_a_board_opens_without_the_files_that_cannot_be_read(visit, tmp_path):
    for name, has_journal in [("own.json", True), ("game.json", True), ("journal.jsonl", False)]:
        (tmp_path / name).write_text("mine")
        board, said = visit()
        assert name in said and Page(board).snapshot["hasJournal"] == has_journal
        assert (tmp_path / name).read_text() == "mine"
