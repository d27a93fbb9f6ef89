"""`python -m freecell_widget --site`: the folders that it accepts, and the site in Chromium."""

import json
import re
import shutil
import sys
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from freecell_widget import FreeCell, Journal, Position, lessons, solve
from freecell_widget.__main__ import main
from freecell_widget.lite import runtime
from freecell_widget.lite.tools import SiteError
from tests.hosts.controls import ANALYZE, OUTLOOK, REVIEW
from tests.hosts.lite import Site
from tests.hosts.support import ROOT, build_site, expect_hint, serve_files

LESSON = lessons()[0]
OPEN_BOARD = """from freecell_widget import *
game = FreeCell(autosave="ada.json", journal="ada.jsonl")
game"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It is built inside the teacher's folder, which it must not copy into itself."""
    own = tmp_path_factory.mktemp("teacher") / "my class"
    for name in ["week 1/Untitled.ipynb", "rules.ipynb", ".ipynb_checkpoints/answers.ipynb"]:
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / "examples/play.ipynb", own / name)
    LESSON.save(own / "week 1/lesson.json")
    printed = build_site(sys.executable, own / "site", "--folder", own)
    assert "week 1/lesson.json" in printed and "-m http.server" in printed
    return own / "site"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes()).digest() for path in files
    }


def refusal(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["freecell_widget", *map(str, arguments)])
    with pytest.raises(SystemExit) as stop:
        main()
    return str(stop.value)


def drag(board, move, count):
    home = "h" + str(move.cards[0])[1].lower()
    board.rest()
    board.drag(str(move.cards[0]), home if move.target == "h" else move.target)
    board.expect_moves(count)


def test_a_learner_plays_learns_and_comes_back_with_no_network(site, page):
    requests, errors = [], []
    page.context.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error.stack))
    with serve_files(site) as (address, _):
        lite = Site(page, address)
        board = lite.show()
        board.press("Easy")
        expect(board.button("Hint")).to_be_enabled()
        expect(board.root).to_contain_text(re.compile(r"#\d+"))
        board.type("1a")
        board.expect_moves(1)
        expect(board.timer).to_have_text(re.compile(r"^\d+:\d[1-9]$"))
        board.press("Undo", *OUTLOOK)
        expect(board.root.locator('[data-outlook="winnable"]')).to_be_visible()
        expect_hint(board)
        board.press(*ANALYZE)
        expect(board.root.locator('[data-option="winnable"]').first).to_be_visible()

        board = lite.show(OPEN_BOARD + ".new_game(2)\ngame")
        position, win = Position.from_deal(2), solve(2, effort="thorough").moves
        for count, move in enumerate(win, 1):
            board.expect_position(position)
            drag(board, move, count)
            position = position.after(move)
        board.expect_status("won")
        board.press(*REVIEW)
        expect(board.root.locator(".fc-side")).to_contain_text(f"{len(win)} moves")

        board = lite.show('game.start_lesson(Lesson.load("week 1/lesson.json"))\ngame')
        twin = FreeCell.lesson(LESSON)
        while not twin.progress.finished:
            if twin.progress.state == "done":
                twin.next_step()
                board.press("Next step")
            board.expect_position(twin.position)
            move = twin.hint().move
            twin.move(move)
            drag(board, move, twin.move_count)
        expect(board.root).to_contain_text("Lesson complete")
        board.press("Leave lesson", "Puzzles")
        expect(board.root.get_by_role("group", name="Lesson")).to_contain_text("Puzzle 1")
        expect_hint(board)

        board = lite.show("game.new_game(617)\ngame")
        board.type("83")
        board.expect_moves(1)
        lite.reload()
        board = lite.show(OPEN_BOARD)
        board.expect_position(Position.from_deal(617).after("83"))
        journal = Journal(lite.download("ada.jsonl"))
        assert [(result.deal, result.won) for result in journal.results] == [(2, True)]
        assert [attempt.outcome for attempt in journal.attempts] == ["done"] * len(LESSON.steps)

        surveyed = lite.run("print([result.won for result in survey([1, 11982])])")
        expect(surveyed).to_contain_text("[True, False]")
    assert not errors
    assert not [url for url in requests if url.startswith("http") and address not in url]


def test_it_holds_the_examples_and_the_teachers_files(site):
    examples = {path.name for path in (ROOT / "examples").glob("*.ipynb")}
    files = contents(site / "files")
    assert files.keys() == examples | {"week 1/Untitled.ipynb", "week 1/lesson.json"}
    assert files["rules.ipynb"] == files["play.ipynb"]


def test_only_an_untouched_site_is_built_again(site, tmp_path, monkeypatch):
    again = shutil.copytree(site, tmp_path / "site")
    for name in ["CNAME", "files/play.ipynb"]:
        (again / name).write_text("mine")
        before = contents(again)
        assert f"holds {name}" in refusal(monkeypatch, "--site", again)
        assert contents(again) == before
        (again / name).unlink()
    (again / ".git").mkdir()
    (again / ".git/HEAD").write_text("mine")
    build_site(sys.executable, again)
    assert (again / ".git/HEAD").read_text() == "mine"
    assert contents(again / "files") == contents(ROOT / "examples")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--site", "mine"], "mine holds notes.txt"),
        (["--site", "mine/notes.txt"], "is a file"),
        (["--site", "new", "--folder", "absent"], "no folder absent"),
        (["--site", "empty", "--folder", "empty"], "holds the notebooks"),
    ],
)
def test_a_wrong_folder_is_refused(arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes.txt").write_text("mine")
    before = sorted(tmp_path.rglob("*")), contents(tmp_path)
    assert words in refusal(monkeypatch, *arguments)
    assert (sorted(tmp_path.rglob("*")), contents(tmp_path)) == before


def test_without_npm_pyodide_comes_from_its_own_site(site, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with serve_files(site / "static") as (address, _):
        monkeypatch.setattr(runtime, "PYODIDE_CDN_URL", f"{address}/absent")
        with pytest.raises(SiteError, match=r"Cannot download Pyodide.*404"):
            runtime.gather_runtime(tmp_path / "failed")
        monkeypatch.setattr(runtime, "PYODIDE_CDN_URL", f"{address}/pyodide")
        runtime.gather_runtime(tmp_path / "fetched")
    assert contents(tmp_path / "fetched").keys() == contents(site / "static/pyodide").keys()


def test_pandas_is_left_on_pyodides_own_site(site):
    packages = json.loads((site / "static/pyodide/pyodide-lock.json").read_bytes())["packages"]
    assert packages["pandas"]["file_name"].startswith(f"{runtime.PYODIDE_CDN_URL}/pandas-")
