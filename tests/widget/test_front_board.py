"""What the site's front page opens on. tests/hosts/test_site.py opens it in a browser."""

import json
import subprocess
import sys

import pytest

from freecell_widget import Lesson, puzzles
from freecell_widget.lite.front_board import open_board
from tests.widget.page import Page
from tests.widget.test_sharing import LINK, WEEK

OWN = Lesson("week 1 & 2", "Week 1", puzzles(3, seed=1).steps)


class FrontPage(Page):
    def __init__(self, board):
        self.board, self.name, self.sent, self.messages = board, "view", 0, []
        self.listen()

    def deliver(self, data):
        self.board.receive(json.dumps(data["content"]))
        self.listen()

    def listen(self):
        for news in json.loads(self.board.news()):
            if "message" in news:
                self.messages.append(news["message"])
            elif "problems" in news:
                self.problems = news["problems"]
            else:
                setattr(self, news["name"].lstrip("_"), news["value"])

    @property
    def step(self):
        return self.snapshot["lesson"]["name"], self.snapshot["lesson"]["step"]


@pytest.fixture
def visit(tmp_path, monkeypatch):
    """Gives the page, and what it says in English under the board."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lessons").mkdir()
    OWN.save("lessons/own.json")

    def visit(link="", left_at="", fragment="", language="en"):
        page = FrontPage(open_board("lessons", language, link, left_at, fragment))
        return page, " ".join(page.problems["en"])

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
    page, said = visit(link, left_at)
    assert (*page.step, said) == (lesson, step, "")


def test_a_study_comes_in_its_link_and_its_lesson_outlasts_a_reload(visit):
    page, _ = visit(left_at="lesson=kings&step=2", fragment=LINK)
    assert page.snapshot["arrival"]["title"] == WEEK.title
    page.ask("play_arrival")
    again, said = visit(left_at=f"lesson={page.step[0]}&step=2")
    assert (again.snapshot["lesson"]["title"], again.step[1]) == (WEEK.title, 2)
    assert not said


def test_a_link_that_is_cut_short_opens_nothing(visit):
    arrival = visit(fragment=LINK[:-20])[0].snapshot["arrival"]
    assert "cut short" in arrival["about"] and not arrival["ways"]


def test_puzzles_are_found_again_by_their_name(visit):
    for made in [puzzles(2), puzzles(2, theme="dig", level=2, seed="7-b")]:
        page, _ = visit(f"lesson={made.name}&step=2")
        assert page.board.position == made.steps[1].position


def test_a_link_to_the_deal_under_way_goes_on_with_it(visit):
    visit("deal=617")[0].board.move("83")
    assert [
        (it.board.deal, it.board.move_count) for it, _ in map(visit, ["", "deal=617", "deal=1"])
    ] == [
        (617, 1),
        (617, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    "link", ["lesson=own.json", "lesson=puzzles-x-9-1-1", "deal=0", "deal=1e3", f"deal={'9' * 99}"]
)
def test_a_wrong_link_says_so_and_opens_the_menu(visit, link):
    page, said = visit(link)
    assert said.startswith("The link names a") and "menu" in page.snapshot
    assert page.problems["es"][0].startswith("El enlace")


def test_the_sites_language_holds_until_the_learner_chooses_another(visit):
    page, _ = visit(language="es")
    assert page.catalogue["language"] == "es"
    assert visit(language="zh")[0].catalogue["language"] == "zh-Hans"
    page.board.language = "en"
    page.listen()
    assert page.catalogue == visit(language="es")[0].catalogue == {}


def test_a_board_opens_without_the_files_that_cannot_be_read(visit, tmp_path):
    for name, has_journal in [("game.json", True), ("journal.jsonl", False)]:
        (tmp_path / name).write_text("mine")
        page, said = visit()
        assert name in said and page.snapshot["hasJournal"] == has_journal
        assert (tmp_path / name).read_text() == "mine"


def test_it_loads_no_library_but_the_one_that_the_page_has():
    code = (
        "import sys; before = set(sys.modules); import freecell_widget.lite.front_board;"
        "loaded = {it.partition('.')[0] for it in sys.modules.keys() - before};"
        "print(*sorted(it for it in loaded - sys.stdlib_module_names if it[0] != '_'))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert loaded.split() == ["freecell_widget", "traitlets"]
