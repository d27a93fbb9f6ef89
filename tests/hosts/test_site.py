"""`python -m freecell_widget --site`: the folders that it accepts, and the site in Chromium."""

import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from urllib.parse import urlencode
from urllib.request import urlopen
from zipfile import ZipFile

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from freecell_widget import Lesson, Position, class_report, puzzles, solve
from freecell_widget.__main__ import main
from freecell_widget.lite import bytecode, runtime
from freecell_widget.lite.tools import SiteError
from tests.browser.hosts import PATIENCE
from tests.hosts import teaching
from tests.hosts.controls import ANALYZE, OUTLOOK, REVIEW
from tests.hosts.lite import Notebooks, drag, front_board, serve_with_nginx, solve_step, staying_on
from tests.hosts.support import ROOT, build_site, expect_hint, serve_files

WEEK_ONE = Lesson("week-1", "Week 1: <digging>", puzzles(2, theme="dig", level=1, seed=1).steps)
UNTITLED, LESSON_FILE = "public/week 1/Untitled.ipynb", "public/week 1/lesson.json"
GRADER = "grade.py"  # a browser cannot run it
LEARNER = "学生 Zoë"
PHONE, TABLET = {"width": 390, "height": 750}, {"width": 820, "height": 1100}
# As on a Windows whose registry gives scripts the wrong type.
WRONG_TYPES = """import mimetypes, runpy, sys
for ending in [".js", ".css", ".wasm"]:
    mimetypes.add_type("text/plain", ending)
runpy.run_path(sys.argv.pop(1), run_name="__main__")"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It is built inside the teacher's folder, whose notebooks have been run."""
    own = tmp_path_factory.mktemp("teacher") / "my class"
    for name in [UNTITLED, "rules.ipynb", ".ipynb_checkpoints/answers.ipynb"]:
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / "examples/play.ipynb", own / name)
    for name in ["play.ipynb", "classroom.ipynb"]:
        notebook = nbformat.read(ROOT / "examples" / name, as_version=4)
        NotebookClient(notebook, resources={"metadata": {"path": own}}).execute()
        nbformat.write(notebook, own / name)
    WEEK_ONE.save(own / LESSON_FILE)
    printed = build_site(sys.executable, own / "site", "--folder", own)
    for words in [
        LESSON_FILE,
        "?lesson=week-1",
        "journal.jsonl: It is not named",
        "sample-class: It is a folder",
        "without their outputs:\n  classroom.ipynb",
        "site/serve.py",
    ]:
        assert words in printed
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


def test_a_learner_does_a_worksheet_hands_it_in_and_comes_back(site, page, tmp_path):
    (handed_in := tmp_path / "class").mkdir()
    page.set_viewport_size(PHONE)
    with serve_with_nginx(site, tmp_path) as address, staying_on(address, page):
        page.goto(address)
        expect(page.locator("#loading svg")).to_contain_text("J♦")
        expect(page.get_by_role("progressbar")).to_be_visible()
        board = front_board(page)
        box = board.root.bounding_box()
        assert (box["x"], box["y"], box["width"]) == (0, 0, PHONE["width"])
        assert box["height"] > PHONE["height"] - 32
        assert "import" not in page.locator("body").inner_text()
        expect(board.root.locator(".fc-menu button:visible").first).to_contain_text(WEEK_ONE.title)
        board.press(WEEK_ONE.title)
        solve_step(board, WEEK_ONE.steps[0])
        board.press("Next step")
        board.expect_position(WEEK_ONE.steps[1].position)
        page.reload()
        board = front_board(page)
        expect_hint(board)
        solve_step(board, WEEK_ONE.steps[1])
        board.press("Hand in")
        board.root.get_by_label("Your name").fill(LEARNER)
        journal = board.download("Download", handed_in)
        assert journal.name == f"{LEARNER}.jsonl"
        work = class_report(handed_in, site / "files" / LESSON_FILE).work
        assert [(it.learner, it.outcome, it.hints) for it in work] == [
            (LEARNER, "done", 0),
            (LEARNER, "done", 1),
        ]

        board.press("Start afresh", "Clear my work")
        expect(board.button(WEEK_ONE.title)).to_contain_text("0 of 2")
        board.press("Open my journal")
        board.upload("Choose file", journal)
        expect(board.button(WEEK_ONE.title)).to_contain_text("2 of 2")
        board.press("Hand in")
        again = board.download("Download", tmp_path)
        handover, *work_lines, signature = again.read_text().splitlines()
        assert (again.name, work_lines) == (journal.name, journal.read_text().splitlines())
        # Start afresh left the first, and this hand-in signs it.
        assert [json.loads(it)["kind"] for it in (handover, signature)] == ["handover", "name"]
        board.press("Close", "That is not me", "Start my own journal")
        expect(board.button(WEEK_ONE.title)).to_contain_text("0 of 2")
        board.press("Open my journal", LEARNER)
        expect(board.button(WEEK_ONE.title)).to_contain_text("2 of 2")

        page.set_viewport_size({"width": 1400, "height": 1100})
        page.get_by_role("link", name="Notebooks").click()
        notebooks = Notebooks(page)
        assert page.url.startswith(f"{address}lab/index.html")
        notebooks.upload(journal)
        report = notebooks.run(
            f'from freecell_widget import *\nclass_report(".", Lesson.load("{LESSON_FILE}"))'
        )
        expect(report.get_by_role("rowheader")).to_have_text([LEARNER])
        expect(report).to_contain_text("also in")  # the notebooks' journal is the same one
        expect(report).to_contain_text("Step 2: done by 1 of the 1 who tried it")

        board = notebooks.show(f'FreeCell(journal="journal.jsonl", lessons=["{LESSON_FILE}"])')
        board.press("Hand in")
        board.download("Download", tmp_path)
        board.press("Start afresh", "Clear my work")
        expect(board.button(WEEK_ONE.title)).to_contain_text("0 of 2")
        board.press("Open my journal")
        board.upload("Choose file", journal)
        expect(board.button(WEEK_ONE.title)).to_contain_text("2 of 2")
        board.press("That is not me", "Start my own journal")
        expect(board.button(WEEK_ONE.title)).to_contain_text("0 of 2")
        page.goto(address)  # what the notebooks have set aside is here too
        (board := front_board(page)).press("Open my journal", LEARNER)
        expect(board.button(WEEK_ONE.title)).to_contain_text("2 of 2")


def test_a_teacher_writes_shares_and_marks_a_lesson_by_mouse(site, page, browser, tmp_path):
    with (
        serve_with_nginx(site, tmp_path) as address,
        staying_on(address, page),
        browser.new_context(viewport=TABLET, reduced_motion="reduce") as elsewhere,
    ):
        page.goto(address)
        teaching.write_two_chapters(teacher := front_board(page))
        teacher.press("Share", "Copy link")
        expect(teacher.status).to_have_text("Copied.")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.startswith(f"{address}#study1=")

        elsewhere.set_default_timeout(PATIENCE * 1000)
        with staying_on(address, tablet := elsewhere.new_page()):
            tablet.goto(link[:-20])
            expect(front_board(tablet).root).to_contain_text("The link is cut short.")
            tablet.goto(link)
            journal = teaching.solve_and_hand_in(front_board(tablet), tmp_path)
            tablet.reload()
            (learner := front_board(tablet)).press("Leave lesson")
            expect(learner.button(teaching.TITLE)).to_contain_text("3 of 3")

        page.reload()
        (teacher := front_board(page)).press("Create")
        teaching.read_the_report(teacher, journal, tmp_path)


def test_links_lead_to_a_lesson_or_a_deal_and_run_no_code(site, page):
    code = "print(1)"
    link = urlencode({"lesson": "week-1", "step": 2, "kernel": "python", "code": code})
    with serve_files(site) as (address, _), staying_on(address, page):
        assert page.request.get(f"{address}/repl/index.html").status == 404
        page.goto(f"{address}/board/index.html?{link}&deal=\\'%22);{code}#{link}")
        front_board(page).expect_position(WEEK_ONE.steps[1].position)
        expect(page.locator("#problems")).to_be_empty()
        page.goto(f"{address}/?deal=617")
        board = front_board(page)
        board.type("83")
        board.expect_moves(1)
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
        expect(page.locator("#loading")).to_be_visible()
        front_board(page).expect_position(Position.from_deal(617).after("83"))
        expect(page.locator("#problems")).to_be_empty()


def test_the_notebooks_play_and_outlast_the_loss_of_their_files(site, page):
    with serve_files(site) as (address, _), staying_on(address, page):
        page.goto(f"{address}/lab/index.html")
        notebooks = Notebooks(page)
        board = notebooks.show()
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

        notebooks.delete("game.json")
        notebooks.rename("journal.jsonl", "mine.jsonl")
        board = notebooks.show(
            "import warnings\nwarnings.simplefilter('ignore')\ngame.new_game(2)\ngame"
        )
        expect(board.root).to_contain_text("journal.jsonl was deleted or moved")
        position, win = Position.from_deal(2), solve(2, effort="thorough").moves
        for count, move in enumerate(win, 1):
            board.expect_position(position)
            if count == 3:
                notebooks.rename("game.json", "kept.json")
                notebooks.delete("journal.jsonl")
            drag(board, move, count)
            position = position.after(move)
        board.expect_status("won")
        board.press(*REVIEW)
        expect(board.root.locator(".fc-side")).to_contain_text(f"{len(win)} moves")
        kept = notebooks.run(
            "from freecell_widget import *\n"
            "print([(it.deal, it.won) for it in Journal('journal.jsonl').results])\n"
            "print(Game.load('game.json').status, [it.won for it in survey([1, 11982])])"
        )
        expect(kept).to_contain_text(re.compile(r"\[\(2, True\)\].*won \[True, False\]", re.DOTALL))

        stopped = notebooks.run(
            "def endless(position):\n    while True:\n        position.legal_moves()\n"
            "print(survey([1], player=endless, time_limit=0.1, seed=1)[0].outcome)"
        )
        expect(stopped).to_contain_text("timed_out")

        notebooks.delete("game.json")
        notebooks.delete("journal.jsonl")
        board = notebooks.show('FreeCell(journal="journal.jsonl", autosave="game.json")')
        board.press("Puzzles")
        expect(board.root.get_by_role("group", name="Lesson")).to_contain_text("Puzzle 1")
        expect_hint(board)


def test_its_own_server_gives_the_right_types_whatever_the_system_says(site):
    command = [sys.executable, "-c", WRONG_TYPES, site / "serve.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            (address,) = re.findall(r"http://\S+", server.stdout.readline())
            for path, kind in {
                "": "text/html",
                "board/board.js": "text/javascript",
                "static/pyodide/pyodide.asm.wasm": "application/wasm",
            }.items():
                with urlopen(address + path) as response:
                    assert response.headers.get_content_type() == kind
        finally:
            server.terminate()


def test_it_holds_the_examples_and_the_teachers_files(site):
    examples = {path.name for path in (ROOT / "examples").glob("*.ipynb")}
    files = contents(site / "files")
    assert files.keys() == examples | {UNTITLED, LESSON_FILE, "worksheet.json"}
    assert (site.parent / "worksheet.html").exists()
    assert files["rules.ipynb"] == files[UNTITLED]
    assert "<table" in (site.parent / "classroom.ipynb").read_text()
    assert "<table" not in (site / "files/classroom.ipynb").read_text()


def test_only_an_untouched_site_is_built_again(site, page, tmp_path, monkeypatch):
    again = shutil.copytree(site, tmp_path / "site")
    for name in ["CNAME", "files/play.ipynb"]:
        (again / name).write_text("mine")
        before = contents(again)
        assert f"holds {name}" in refusal(monkeypatch, "--site", again)
        assert contents(again) == before
        (again / name).unlink()
    (again / ".git").mkdir()
    (again / ".git/HEAD").write_text("mine")
    (tmp_path / "own").mkdir()
    shutil.copyfile(ROOT / "examples/rules.ipynb", tmp_path / "own/play.ipynb")
    printed = build_site(sys.executable, again, "--folder", tmp_path / "own", "--language", "es")
    assert (again / ".git/HEAD").read_text() == "mine"
    assert contents(again / "files").keys() == contents(ROOT / "examples").keys() - {GRADER}
    assert "opens on your own play.ipynb" in printed
    with serve_files(again) as (address, _):
        page.goto(address)
        expect(page.locator(".jp-Notebook")).to_contain_text('lesson("foundations"')
        page.goto(f"{address}/board/index.html")
        expect(page.get_by_role("link", name="Cuadernos")).to_be_visible()
        front_board(page).root.get_by_label("Idioma").select_option(label="English")
        expect(front_board(page).button("Lessons")).to_be_visible()
        page.reload()
        expect(front_board(page).button("Lessons")).to_be_visible()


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
    published = shutil.copytree(site / runtime.RUNTIME, tmp_path / "pyodide")
    for module in published.glob("pyodide*.js"):
        module.rename(module.with_suffix(".mjs"))
    with serve_files(tmp_path) as (address, _):
        monkeypatch.setattr(runtime, "PYODIDE_CDN_URL", f"{address}/absent")
        with pytest.raises(SiteError, match=r"Cannot download Pyodide.*404"):
            runtime.gather_runtime(tmp_path / "failed")
        monkeypatch.setattr(runtime, "PYODIDE_CDN_URL", f"{address}/pyodide")
        runtime.gather_runtime(tmp_path / "fetched")
    (tmp_path / "uncompiled").mkdir()
    bytecode.pack_python(tmp_path / "fetched", tmp_path / "uncompiled")
    runtime.add_loader(tmp_path / "fetched")
    with ZipFile(tmp_path / "uncompiled/library.zip") as library:
        assert "json/__init__.py" in library.namelist()
    assert contents(tmp_path / "fetched").keys() == contents(site / "static/pyodide").keys()


def test_pandas_is_left_on_pyodides_own_site(site):
    packages = json.loads((site / "static/pyodide/pyodide-lock.json").read_bytes())["packages"]
    assert packages["pandas"]["file_name"].startswith(f"{runtime.PYODIDE_CDN_URL}/pandas-")
