"""A kernel that floods, is busy, restarts or is gone, and a page that reloads."""

import re

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import IMPORTS, Board, show
from tests.browser.hosts import PANEL, UNTIL_RELEASED

DEAL = Position.from_deal(617)


def test_a_loop_of_20000_moves_loses_nothing(lab):
    first, second = show(lab, "617"), Board(lab.run("game"))
    lab.start("""game.move("1a")
for number in range(20_000):
    game.move("ba" if number % 2 else "ab")
    if number % 100 == 0:
        print(number)
game.move("83")""")
    printed = "".join("".join(output["text"]) for output in lab.finish())
    assert printed.split() == [str(number) for number in range(0, 20_000, 100)]
    for view in (first, second):
        view.root.scroll_into_view_if_needed()
        view.expect_moves(20_002)
        view.expect_position(DEAL.after("1a").after("83"))


def test_the_last_write_goes_out_while_the_cell_still_runs(lab, release):
    board = show(lab, "617, move_delay=0")
    lab.start(f"game.move('83'); game.move('53'); game.move('6a')\n{UNTIL_RELEASED}")
    board.expect_moves(3)
    release()
    lab.finish()


@pytest.mark.parametrize("script", ["", "game.move('2d')"])
def test_input_during_a_running_cell_waits_its_turn(lab, release, script):
    board = show(lab, "617")
    lab.start(f"{UNTIL_RELEASED}\n{script}")
    board.root.scroll_into_view_if_needed()
    with board.hurried():
        board.drag("QH", "KC")
        board.expect_pile("QH", "3")
        board.drag("JC", "QH")
        board.drag("6C", "b")
        board.type("u6a")
    expect(board.status).to_contain_text("Waiting for Python")
    expect(board.status).to_contain_text(
        "Queued: Q♥ to column 3, J♣ to column 3, 6♣ to cell b, undo, column 6 to cell a."
    )
    board.expect_position(DEAL.after("83").after("53"))
    board.expect_marked("data-waiting", "QH", "JC")
    board.expect_moves(0)
    release()
    lab.finish()
    if script:
        expect(board.status).to_contain_text("changed the game first")
    board.expect_position(DEAL.after("2d") if script else DEAL.after("83").after("53").after("6a"))
    board.expect_marked("data-waiting")


def test_a_queued_move_that_is_refused_goes_back(lab, release):
    board = show(lab, "617")
    lab.start(UNTIL_RELEASED)
    board.root.scroll_into_view_if_needed()
    with board.hurried():
        board.drag("QH", "a")
        board.drag("JD", "KS")
    board.expect_pile("JD", "2")
    release()
    expect(board.status).to_contain_text("J♦ cannot go on K♠")
    board.expect_position(DEAL.after("8a"))


@pytest.mark.parametrize(("keys", "status"), [("1h2h", "won"), ("1h", "timed_out")])
def test_moves_queued_in_time_count_although_the_cell_outlasts_the_limit(
    lab, release, keys, status
):
    board = show(lab, 'Position.from_piles(["KS", "KH"], rules=Rules(autoplay="off"))')
    lab.start(f"game.time_limit = 2\n{UNTIL_RELEASED}")
    lab.page.wait_for_function(
        """([board, keys]) => {
            if (board.querySelector("[role=timer]").textContent === "0:00") return false;
            for (const key of keys) board.dispatchEvent(new KeyboardEvent("keydown", {key}));
            return true;
        }""",
        arg=[board.root.element_handle(), keys],
    )
    expect(board.timer).to_have_text("0:00")
    release()
    board.expect_status(status)
    assert lab.python("game.notation").replace(" ", "") == keys
    assert lab.python("[result.outcome for result in game.results]") == f"[{status!r}]"


def test_with_comms_on_another_thread_no_one_sees_half_a_move(lab, request):
    board, kernel = show(lab, "617"), f"{PANEL}.sessionContext.session.kernel"
    usual = lab.page.evaluate(f"{kernel}.commsOverSubshells")
    request.addfinalizer(lambda: lab.page.evaluate(f"{kernel}.commsOverSubshells = {usual!r}"))
    lab.page.evaluate(f'{kernel}.commsOverSubshells = "perCommTarget"')
    lab.page.wait_for_function(f"[...{kernel}._comms.values()].every(comm => comm.subshellId)")
    # ipykernel routes a comm's messages to the subshell that it last answered.
    board.type("1a")
    board.expect_moves(1)
    lab.start("""import threading, time
threads, halves, deadline = set(), 0, time.monotonic() + 60
game.observe(lambda change: threads.add(threading.current_thread()), "position")
while (count := game.move_count) < 31 and time.monotonic() < deadline:
    position, history = game.position, game.history
    if count == game.move_count:
        halves += len(history) != count or (count and not position.pile(history[-1].target))
seen_during_the_cell = game.move_count""")
    board.rest()
    board.type("abba" * 15)
    lab.finish()
    assert lab.python("(seen_during_the_cell, halves)") == "(31, 0)"
    assert lab.python("bool(threads - {threading.main_thread()})") == "True"


def test_a_reload_brings_back_the_game_and_its_clock(lab):
    board = show(lab, "617, time_limit=600")
    board.type("83")
    board.expect_moves(1)
    expect(board.timer).to_have_text(re.compile("9:(?!5[89])"))
    lab.reload()
    board = Board(lab.page.locator(".jp-Notebook"))
    board.expect_position(DEAL.after("83"))
    board.press("Pause")
    board.expect_status("paused")
    board.press("Continue")
    before = float(lab.python("game.remaining"))
    minutes, seconds = map(int, board.timer.text_content().split(":"))
    assert float(lab.python("game.remaining")) - 1 <= minutes * 60 + seconds <= before + 2 < 599
    board.type("53")
    board.expect_moves(2)


@pytest.mark.parametrize("when", ["before", "after"])
def test_after_a_restart_no_unmade_move_shows(lab, when):
    board = show(lab, "617")
    if when == "before":
        lab.start("import time; time.sleep(600)")
        board.root.scroll_into_view_if_needed()
        with board.hurried():
            board.drag("QH", "KC")
        board.expect_pile("QH", "3")
    lab.restart_kernel()
    if when == "after":
        board.drag("QH", "KC")
    expect(board.status).to_contain_text("Run this cell again")
    board.expect_position(DEAL)


def test_an_idle_board_sends_nothing(lab):
    lab.page.evaluate(
        f"""() => {{ window.heard = [];
            {PANEL}.sessionContext.session.kernel.anyMessage.connect(
                (_, {{msg}}) => msg.header.msg_type === "comm_msg" && heard.push(msg)) }}"""
    )
    board = show(lab, "617, time_limit=600")
    # Once play has rested, the page asks for the saved notebook's picture.
    lab.page.wait_for_function(
        """() => {
            const [asked, answer] = heard.slice(-2).map(it => it.content.data.content);
            return asked?.type === "rested" && answer?.still && heard.splice(0);
        }"""
    )
    shown = board.timer.text_content()
    lab.page.wait_for_timeout(2500)
    assert board.timer.text_content() != shown
    assert lab.page.evaluate("heard.length") == 0
    board.type("83")
    board.expect_moves(1)
    lab.page.wait_for_function("heard.at(-1).content.data.content?.still")
    assert lab.page.evaluate("heard.length") == 4  # a move and a rest, each with its answer


def test_closing_leaves_no_timer_observer_or_thread(lab, request):
    request.addfinalizer(lambda: lab.page.evaluate("void stopSpying()"))
    lab.page.evaluate("""() => {
        const usual = [
            [window, "setTimeout"], [window, "clearTimeout"],
            [EventTarget.prototype, "addEventListener"],
            ...[ResizeObserver, MutationObserver].flatMap(
                ({prototype}) => [[prototype, "observe"], [prototype, "disconnect"]]),
        ].map(([owner, name]) => [owner, {[name]: owner[name]}]);
        window.stopSpying = () => usual.forEach(it => Object.assign(...it));
        const ours = () => new Error().stack.includes("blob:");
        const live = window.live = new Set();
        const {setTimeout: set, clearTimeout: clear} = window;
        window.setTimeout = (call, ms, ...rest) => {
            if (!ours()) return set(call, ms, ...rest);
            const id = set(() => { live.delete(id); call() }, ms);
            live.add(id);
            return id;
        };
        window.clearTimeout = id => { live.delete(id); clear(id) };
        for (const {prototype} of [ResizeObserver, MutationObserver]) {
            const {observe, disconnect} = prototype;
            prototype.observe = function (...all) {
                if (ours()) live.add(this);
                observe.apply(this, all);
            };
            prototype.disconnect = function () { live.delete(this); disconnect.call(this) };
        }
        const {addEventListener} = EventTarget.prototype;
        EventTarget.prototype.addEventListener = function (...all) {
            if (ours() && [window, document, document.body].includes(this)) {
                live.add(all);
                all[2]?.signal?.addEventListener("abort", () => live.delete(all));
            }
            addEventListener.apply(this, all);
        };
    }""")
    board = show(lab, "11982, time_limit=600, show_outlook=True, move_delay=60")
    lab.do("game.play('1a 2b 3c')")
    board.expect_moves(3)
    assert lab.page.evaluate("live.size") >= 4
    lab.do("game.close()")
    expect(board.root).to_have_count(0)
    assert lab.page.evaluate("live.size") == 0
    names = lab.python("[thread.name for thread in threading.enumerate()]", "import threading")
    assert "freecell" not in names


def test_exports_and_untrusted_notebooks_show_a_picture(browser, lab_folder, lab, request):
    saved = nbformat.v4.new_notebook()
    for source in (f"{IMPORTS}FreeCell(617)", "Position.from_deal(617)"):
        lab.start(source)
        outputs = nbformat.from_dict(lab.finish())
        saved.cells.append(nbformat.v4.new_code_cell(source, outputs=outputs))
    lab.clear()
    nbformat.write(saved, lab_folder / "untrusted.ipynb")
    export = browser.new_page()
    request.addfinalizer(export.close)
    export.route("http*://**", lambda route: route.abort())
    export.set_content(HTMLExporter().from_notebook_node(saved)[0])
    lab.command("docmanager:open", path="untrusted.ipynb", kernel={"name": "python3"})
    lab.wait_until_ready()
    request.addfinalizer(lambda: lab.page.evaluate(f"{PANEL}.dispose()"))
    for page in (export, lab.page):
        queens = page.locator(".freecell-picture").get_by_text("Q♥", exact=True)
        expect(queens).to_have_count(2)
        expect(queens.first).to_have_css("color", "rgb(194, 24, 43)")
        expect(queens.first).to_have_css("background-color", "rgb(255, 255, 255)")
        ace = page.locator(".freecell-picture").get_by_text("A♥", exact=True).first
        assert ace.bounding_box()["x"] == queens.first.bounding_box()["x"]
