"""The JupyterLite site in Chromium, beside a bare anywidget: python -m benchmarks.lite

Each visit is a first one, with nothing cached, to a server on this machine.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, sync_playwright

from benchmarks.board import BARE, ROUND_TRIP
from tests.browser.board import Board
from tests.browser.hosts import CHROMIUM
from tests.hosts.controls import ANALYZE
from tests.hosts.lite import Site
from tests.hosts.support import OFFLINE_CHROMIUM, WINDOW, build_site, serve_files

VISITS = 5
# On this deal the search uses up its whole budget.
LONGEST_SEARCH = "FreeCell(891, rules=Rules(cells=2), autosave={!r})"
SECONDS_INTO_THE_SEARCH = (1, 2, 4, 8)
# Until the selector matches, or without one until the button has gone.
WAIT_AFTER_PRESSING = """async (root, [name, selector]) => {
    const button = [...root.querySelectorAll("button")].find(
        each => each.offsetWidth && (each.ariaLabel ?? each.textContent) === name);
    const isDone = () => selector ? root.querySelector(selector) : button.closest("[hidden]");
    const began = performance.now();
    button.click();
    while (!isDone()) await new Promise(resolve => setTimeout(resolve, 2));
    return performance.now() - began;
}"""


def bare_copy(site: Path) -> Path:
    """The same site, with a bare widget in the first cell. It does not load this package."""
    copy = shutil.copytree(site, site.with_name("bare"))
    notebook = nbformat.read(copy / "files/play.ipynb", as_version=4)
    next(cell for cell in notebook.cells if cell.cell_type == "code").source = BARE
    nbformat.write(notebook, copy / "files/play.ipynb")
    settings = json.loads((copy / "jupyter-lite.json").read_bytes())
    (kernel,) = settings["jupyter-config-data"]["litePluginSettings"].values()
    preloaded = kernel["loadPyodideOptions"]["packages"]
    preloaded[preloaded.index("freecell-widget")] = "anywidget"
    (copy / "jupyter-lite.json").write_text(json.dumps(settings))
    return copy


@contextmanager
def visit(browser: Browser, site: Path) -> Iterator[tuple[Site, float, float]]:
    """Yields the site with its first widget showing, and the seconds and megabytes that took."""
    with serve_files(site) as (address, served), browser.new_context(viewport=WINDOW) as context:
        context.set_default_timeout(300_000)
        page = context.new_page()
        began = time.perf_counter()
        lite = Site(page, address)
        lite.run()
        page.wait_for_function("document.querySelector('.freecell, .bare')", polling=25)
        seconds = time.perf_counter() - began
        yield lite, seconds, sum(path.stat().st_size for path in served) / 1e6


def first_hint(lite: Site, deal: int) -> float:
    board = lite.show(f"FreeCell({deal})")
    return board.root.evaluate(WAIT_AFTER_PRESSING, ["Hint", "[data-hint]"])


def searching_board(lite: Site, seconds: int, autosave: str | None) -> Board:
    """A new board each time, because a coach remembers what it has searched."""
    board = lite.show(f"from freecell_widget import *\n{LONGEST_SEARCH.format(autosave)}")
    board.press(*ANALYZE)
    board.page.wait_for_timeout(seconds * 1000)
    assert board.button("Stop").is_visible(), "The search is over."
    return board


def spread(milliseconds: list[float]) -> str:
    return f"median {statistics.median(milliseconds):.0f} ms, longest {max(milliseconds):.0f} ms"


def report_waits(lite: Site) -> None:
    for name, has_autosave in {"No autosave": False, "Autosave": True}.items():
        moves, stops = [], []
        for seconds in SECONDS_INTO_THE_SEARCH:
            board = searching_board(lite, seconds, f"{seconds}.json" if has_autosave else None)
            stops.append(board.root.evaluate(WAIT_AFTER_PRESSING, ["Stop", None]))
            board.press("Analyze again")
            board.page.wait_for_timeout(seconds * 1000)
            moves.append(board.root.evaluate(ROUND_TRIP, "1a"))
        board.press("Moves")  # in place of Analyze, which would search after every move
        idle = [board.root.evaluate(ROUND_TRIP, keys) for keys in ["ab", "ba"] * 5]
        print(f"{name}, a move on an idle board: {spread(idle)}")
        print(f"{name}, during the longest search: a move {spread(moves)}; Stop {spread(stops)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        build_site(sys.executable, site)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        print(f"The site holds {size / 1e6:.1f} MB")
        bare = bare_copy(site)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE_CHROMIUM)
        ours, theirs, hints = [], [], []
        for deal in range(1, VISITS + 1):
            with visit(browser, bare) as (_, seconds, bare_megabytes):
                theirs.append(seconds)
            with visit(browser, site) as (lite, seconds, megabytes):
                ours.append(seconds)
                hints.append(first_hint(lite, deal))
                if deal == VISITS:
                    report_waits(lite)
        mine, peer = statistics.median(ours), statistics.median(theirs)
        print(f"The first board: {mine:.1f} s, bare {peer:.1f} s, {mine / peer:.2f}x")
        print(f"Fetched: {megabytes:.1f} MB, bare {bare_megabytes:.1f} MB")
        print(f"A visit's first hint, deals 1 to {VISITS}: {spread(hints)}")


if __name__ == "__main__":
    main()
