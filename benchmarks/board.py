"""The board in Chromium and JupyterLab, beside a bare anywidget: python -m benchmarks.board"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, sync_playwright

from tests.browser.board import IMPORTS, Board, show
from tests.browser.hosts import CHROMIUM, PANEL, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

KERNEL = f"{PANEL}.sessionContext.session.kernel"
STATIC = Path(__file__).parents[1] / "freecell_widget/widget/static"

# The least that a widget can do: a key sends a message, and Python answers with a trait.
BARE = """
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({model, el}) {
        el.innerHTML = '<div class="bare"><b data-moves="0">bare</b></div>';
        const root = el.firstChild;
        root.onkeydown = event => { event.stopPropagation(); if (event.key == "!") model.send({}) };
        model.on("change:count", () => root.firstChild.dataset.moves = model.get("count"));
    } }'''
    count = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare
"""
ROUND_TRIP = """async (root, keys) => {
    await new Promise(resolve => setTimeout(resolve, 250));
    const confirmed = new Promise(resolve => {
        const watcher = new MutationObserver(() => { watcher.disconnect(); resolve() });
        watcher.observe(root.querySelector("[data-moves]"), {attributeFilter: ["data-moves"]});
    });
    const began = performance.now();
    for (const key of keys) root.dispatchEvent(new KeyboardEvent("keydown", {key}));
    await confirmed;
    return performance.now() - began;
}"""
RECORD_FRAMES = """() => { const frames = window.frameTimes = [];
    const note = time => {
        frames.push(time);
        if (window.frameTimes === frames) requestAnimationFrame(note);
    };
    requestAnimationFrame(note) }"""
STOP_FRAMES = "() => { const frames = frameTimes; window.frameTimes = null; return frames }"
PILE_IN_NEXT_FRAME = """card => addEventListener("pointerup", () =>
    requestAnimationFrame(() => { window.pileInNextFrame = card.dataset.pile }),
    {once: true, capture: true})"""


def round_trips(board: Board, bare: Locator) -> str:
    ours, theirs = [], []
    for keys in ["1a", *["ab", "ba"] * 30, "ac"]:
        ours.append(board.root.evaluate(ROUND_TRIP, keys))
        theirs.append(bare.evaluate(ROUND_TRIP, "!"))
    mine, peer = statistics.median(ours), statistics.median(theirs)
    return f"{mine:.1f} ms, bare {peer:.1f} ms, {mine / peer:.2f}x"


def sweep(board: Board, dragging: bool) -> str:
    """Frames and layouts while the pointer crosses the table, with a card or without."""
    page = board.page
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def layouts() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    start, end = board.spot("QH"), board.spot("2")
    if dragging:
        board.lift("QH", "7")
    board.rest()
    before = layouts()
    page.evaluate(RECORD_FRAMES)
    for point in (end, start):
        page.mouse.move(*point, steps=120)
    frames, counted = page.evaluate(STOP_FRAMES), layouts() - before
    page.mouse.up()
    rate = (len(frames) - 1) / (frames[-1] - frames[0]) * 1000
    return f"{rate:.1f} frames/s, {counted:.0f} layouts in 240 pointer events"


def measure(lab: Notebook) -> None:
    bare = lab.run(BARE).locator(".bare")
    board = show(lab, "617")
    print("confirming a move:", round_trips(board, bare))
    lab.do("game.restart()")
    board.expect_moves(0)
    board.rest()
    print("no drag:", sweep(board, dragging=False))
    print("drag:   ", sweep(board, dragging=True))
    board.press("Full screen")
    board.rest()
    print("drag, full screen:", sweep(board, dragging=True))
    board.press("Leave full screen")

    board.rest()
    board.card("QH").evaluate(PILE_IN_NEXT_FRAME)
    lab.page.evaluate(
        f"code => void {KERNEL}.requestExecute({{code}})", "import time; time.sleep(2)"
    )
    with board.hurried():
        board.drag("QH", "KC")
        board.rest()
    print(
        "a drop on column 3, kernel busy; in the next frame it is in:",
        lab.page.evaluate("pileInNextFrame"),
    )
    board.expect_moves(1)

    lab.do("import json; game.play('1a' + ' ab ba' * 5000)")
    size = "len(json.dumps(game.get_state()['_snapshot']))"
    print("snapshot after 10,000 moves:", lab.python(size), "bytes")
    lab.page.wait_for_timeout(2000)  # play rests, and the still picture is brought up to date
    lab.page.evaluate(
        f"""() => {{ window.heard = 0; {KERNEL}.anyMessage.connect(
            (_, {{msg}}) => {{ heard += msg.header.msg_type === "comm_msg" }}) }}"""
    )
    lab.page.wait_for_timeout(5000)
    print("messages in 5 idle seconds, clock running:", lab.page.evaluate("heard"))

    others = lab.run(f"{IMPORTS}for n in range(1, 19): display(FreeCell(n, time_limit=900))")
    others.locator(".freecell").nth(17).wait_for()
    board = show(lab, "617")
    lab.page.wait_for_timeout(2000)
    print(f"{lab.page.locator('.freecell').count()} boards, drag:", sweep(board, dragging=True))
    print("  confirming a move:", round_trips(board, bare))


def main() -> None:
    size = sum(path.stat().st_size for path in STATIC.glob("widget.*"))
    print("the board's script and styles:", size, "bytes")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        write_notebook(folder / "bench.ipynb", "")
        with jupyter(folder) as address_of:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)
            page = browser.new_page(viewport={"width": 1400, "height": 1100})
            measure(Notebook(page, address_of("bench")))


if __name__ == "__main__":
    main()
