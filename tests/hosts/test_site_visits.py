"""A learner who comes back to the site: with no network, after a new build, in another tab."""

import json
import os
import shutil
import socket
import sys
import time
from base64 import b64decode
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from freecell_widget import Journal, Lesson, Position, lessons, puzzles
from tests.browser.hosts import CHROMIUM, PATIENCE, write_notebook
from tests.hosts.lite import Notebooks, front_board, solve_step, staying_on
from tests.hosts.other_browsers import SeleniumBoard, firefox, webkit
from tests.hosts.support import (
    OFFLINE_CHROMIUM,
    ROOT,
    build_site,
    eventually,
    expect_hint,
    serve_files,
)

STEPS = puzzles(2, theme="dig", level=1, seed=1).steps
WEEK_ONE = Lesson("week-1", "Week 1", STEPS[:1])
REMINDER = "This browser may delete your work"
# As the site of the last release with a console under its front page left it.
RELEASED = json.loads((ROOT / "tests/released/site-storage-version-1.json").read_bytes())
USE_FILES = """async records => {
    const result = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result) });
    const opening = indexedDB.open("JupyterLite Storage - /");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const database = await result(opening);
    const files = database.transaction("files", "readwrite").objectStore("files");
    for (const record of records) files.put(record, record.path);
    return result(files.getAll()).finally(() => database.close());
}"""  # noqa: E501


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its files are a day old, so that a browser takes them as fresh for hours."""
    own = tmp_path_factory.mktemp("teacher")
    WEEK_ONE.save(own / "week-1.json")
    write_notebook(own / "homework.ipynb", "'first edition'")
    build_site(sys.executable, own / "site", "--folder", own)
    for path in (own / "site").rglob("*"):
        os.utime(path, (time.time() - 86_400,) * 2)
    return own / "site"


def stored_journal(page, folder):
    (text,) = (
        it["content"] for it in page.evaluate(USE_FILES, []) if it["path"] == "journal.jsonl"
    )
    (folder / "journal.jsonl").write_bytes(b64decode(text))
    return Journal(folder / "journal.jsonl")


def play(board, keys, count):
    """Returns once Python has confirmed the move, which it does only when that is stored."""
    board.rest()
    board.type(keys)
    board.expect_moves(count)
    expect(board.root.locator("[data-waiting]")).to_have_count(0)
    expect_hint(board)


def test_after_one_visit_it_plays_with_no_network_or_a_silent_one(site, page):
    with serve_files(site) as (address, served):
        page.goto(f"{address}/?deal=617")
        play(front_board(page), "83", 1)
        assert sum(path.stat().st_size for path in served) < 18e6
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with staying_on(address, page):
        page.goto(f"{address}/?lesson=week-1")
        solve_step(board := front_board(page), STEPS[0])
        expect(board.root).to_contain_text("Lesson complete.")
        with socket.create_server(("127.0.0.1", urlsplit(address).port)):
            page.goto(f"{address}/?deal=617")
            front_board(page).expect_position(Position.from_deal(617).after("83"))


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class does
@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_other_browsers_keep_the_game_and_the_site(open_browser, site):
    def board_at(address):
        driver.get(address)
        eventually(lambda: driver.execute_script("return !document.getElementById('loading')"))
        return SeleniumBoard(driver)

    with open_browser() as driver:
        driver.set_script_timeout(PATIENCE)
        with serve_files(site) as (address, _):
            board = board_at(f"{address}/board/?deal=617")
            board.type("83")
            board.press("Hint")
            board.find('[data-hint="target"]')
        board_at(f"{address}/board/index.html").find('[data-moves="1"]')


def test_notebooks_that_were_run_once_run_again_with_no_network(site, page):
    with serve_files(site) as (address, _):
        page.goto(f"{address}/lab/index.html")
        Notebooks(page).show()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for _ in range(2):  # JupyterLite would remove the service worker on the first of these
        page.goto("about:blank")
        page.goto(f"{address}/lab/index.html")
        expect(Notebooks(page).show().button("Easy")).to_be_visible()


def test_a_new_build_shows_at_once_and_offers_its_notebook(site, page, tmp_path):
    own = shutil.copytree(site.parent, tmp_path / "own")
    offer = page.get_by_role("button", name="Open it beside mine")
    with serve_files(own / "site") as (address, served), staying_on(address, page):
        homework = f"{address}/lab/index.html?path=homework.ipynb"
        page.goto(address)
        expect(front_board(page).button("Week 1")).to_be_visible()
        page.goto(homework)
        (cell := page.get_by_text("'first edition'")).wait_for()
        page.evaluate("""async () => {
            const [{context}] = [...jupyterapp.shell.widgets()].filter(it => it.title.label[0] == "h");
            context.model.sharedModel.cells[0].setSource("'my answer'");
            await context.save();
        }""")  # noqa: E501
        expect(cell).to_have_count(0)
        page.goto("about:blank")

        Lesson("week-1", "Week 1, mended", STEPS[:1]).save(own / "week-1.json")
        Lesson("week-2", "Week 2", STEPS[1:]).save(own / "week-2.json")
        write_notebook(own / "homework.ipynb", "'second edition'")
        build_site(sys.executable, own / "site", "--folder", own)
        served.clear()
        page.goto(f"{address}/?lesson=week-2")
        (board := front_board(page)).expect_position(STEPS[1].position)
        board.press("Leave lesson")
        expect(board.button("Week 1, mended")).to_be_visible()
        assert "pyodide.asm.wasm" not in {path.name for path in served}

        page.goto(homework)
        expect(page.get_by_text("'my answer'")).to_be_visible()
        offer.click()
        expect(page.get_by_text("'second edition'")).to_be_visible()
        kept = {it["path"]: json.dumps(it["content"]) for it in page.evaluate(USE_FILES, [])}
        assert "my answer" in kept["homework.ipynb"]
        assert "second edition" in kept["homework (new).ipynb"]

        shutil.copytree(site, own / "site", dirs_exist_ok=True)  # last week's, with older dates
        page.goto(f"{address}/?lesson=week-2")
        expect(page.locator("#problems")).to_contain_text("a lesson that this site does not have")


def test_it_can_be_installed_under_its_own_name(site, browser, tmp_path):
    """A private window, which every other test has, installs nothing."""
    with (
        serve_files(site) as (address, _),
        browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=CHROMIUM, args=OFFLINE_CHROMIUM
        ) as context,
    ):
        (page := context.new_page()).goto(f"{address}/board/", timeout=PATIENCE * 1000)
        tools = context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "FreeCell")
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


@pytest.mark.parametrize("is_granted", [False, True])
def test_a_lesson_ends_with_a_download_unless_the_browser_keeps_the_work(is_granted, site, page):
    page.add_init_script(f"navigator.storage.persist = async () => {json.dumps(is_granted)}")
    with serve_files(site) as (address, _):
        page.goto(f"{address}/?lesson=columns&step=3")
        board = front_board(page)
        expect(board.root).not_to_contain_text(REMINDER)
        solve_step(board, next(it for it in lessons() if it.name == "columns").steps[2])
        expect(board.root).to_contain_text("That was the last step")
        if not is_granted:
            expect(board.root).to_contain_text(REMINDER)
            board.press("Download your journal")
            board.root.get_by_label("Your name").fill("Ada")
            with page.expect_download():
                board.press("Download")
            board.press("Close")
        board.press("Moves")  # whose list comes after the answer to any earlier question
        expect(board.button("Start")).to_be_visible()
        expect(board.root).not_to_contain_text(REMINDER)


@pytest.mark.parametrize(
    ("wanted", "opening"),
    [
        (["ca", "es-MX", "en"], "Descargando"),
        (["C", "zh-CN"], "正在下载"),
        (["zh-TW", "zh", "de"], "Downloading"),
    ],
)
def test_the_page_opens_in_the_browsers_language(wanted, opening, site, page):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}});"
        "window.Worker = class { postMessage() {} }"  # so that it stays at its first stage
    )
    with serve_files(site) as (address, _):
        page.goto(address)
        expect(page.locator("#stage")).to_contain_text(opening)


def test_the_whole_page_follows_a_learners_choice_of_language(site, browser):
    with serve_files(site) as (address, _), browser.new_context(locale="es-MX") as context:
        context.set_default_timeout(PATIENCE * 1000)
        (page := context.new_page()).goto(f"{address}/?deal=0")
        board = front_board(page)
        expect(page.locator("footer")).to_contain_text("El enlace")
        board.root.get_by_label("Idioma").select_option("zh")
        expect(page.locator("footer")).to_contain_text("链接")
        page.add_init_script("window.Worker = class { postMessage() {} }")
        page.reload()
        expect(page.locator("#stage")).to_contain_text("正在下载")
        expect(page.get_by_role("link")).to_have_text("笔记本")


def test_what_a_released_site_stored_opens_and_two_tabs_both_add_to_it(site, page, tmp_path):
    with serve_files(site) as (address, _), staying_on(address, page):
        page.goto(f"{address}/icon.png")
        page.evaluate(USE_FILES, RELEASED["files"])
        page.evaluate("kept => { Object.assign(localStorage, kept) }", RELEASED["localStorage"])
        page.goto(address)
        expect((first := front_board(page)).root).to_have_attribute("data-step", "2")
        first.press("Leave lesson", "Back to game")
        first.expect_position(Position.from_deal(617).after("83"))

        (other := page.context.new_page()).goto(f"{address}/?lesson=week-1")
        solve_step(second := front_board(other), STEPS[0])
        expect(second.root).to_contain_text("Lesson complete.")
        page.bring_to_front()
        first.press("Restart")
        first.expect_position(Position.from_deal(617))
        play(first, "1a", 1)
        journal = stored_journal(page, tmp_path)
        assert [it.deal for it in journal.results] == [1, 617]
        assert [(it.lesson, it.outcome) for it in journal.attempts] == [("week-1", "done")]


def test_a_full_disk_is_reported_and_the_work_is_stored_once_there_is_room(site, page, tmp_path):
    with serve_files(site) as (address, _):
        page.goto(f"{address}/?lesson=week-1")
        board = front_board(page)
        (worker,) = page.workers
        worker.evaluate("""() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function () { this.transaction.abort() };
        }""")
        solve_step(board, STEPS[0])
        expect(board.root).to_contain_text("Lesson complete.")
        expect(page.locator("#problems")).to_contain_text("cannot keep your work")
        page.evaluate(USE_FILES, RELEASED["files"])  # as from another tab

        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
        board.press("Moves")
        expect(page.locator("#problems")).to_be_empty()
        journal = stored_journal(page, tmp_path)
        assert [it.deal for it in journal.results] == [1]
        assert [(it.lesson, it.outcome) for it in journal.attempts] == [("week-1", "done")]


def test_a_file_that_is_missing_is_reported(site, page, tmp_path):
    ignored = shutil.ignore_patterns("*.wasm", "build", "extensions")
    with serve_files(shutil.copytree(site, tmp_path / "site", ignore=ignored)) as (address, _):
        page.goto(address)
        expect(page.locator("#stage")).to_contain_text("The game could not start.")
