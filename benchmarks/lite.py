"""The site in Chromium, from a server on this machine: python -m benchmarks.lite [VISITS] [SITE]

The front page is visited twice in a new profile, and held against the notebook, or against the
front page of SITE, which another release has built. The notebook is visited with nothing cached,
and held against one with a bare anywidget. With more than one visit, it also times moves during a
search.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.board import BARE, ROUND_TRIP
from tests.browser.board import Board
from tests.browser.hosts import CHROMIUM
from tests.hosts.controls import ANALYZE
from tests.hosts.lite import Notebooks, front_board
from tests.hosts.support import OFFLINE_CHROMIUM, WINDOW, build_site, serve_files

VISITS = 1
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
def new_page(browser: Browser, site: Path) -> Iterator[tuple[Page, str, Callable[[], float]]]:
    """Yields the page, the site's address, and a count of the megabytes fetched so far."""
    with serve_files(site) as (address, served), browser.new_context(viewport=WINDOW) as context:
        context.set_default_timeout(300_000)
        yield context.new_page(), address, lambda: sum(it.stat().st_size for it in served) / 1e6


@contextmanager
def visit(browser: Browser, site: Path) -> Iterator[tuple[Notebooks, float, float]]:
    """Yields the notebook with its first widget, and the seconds and megabytes that took."""
    with new_page(browser, site) as (page, address, fetched):
        began = time.time()
        page.goto(f"{address}/lab/index.html")
        lite = Notebooks(page)
        lite.run()
        page.wait_for_function("document.querySelector('.freecell, .bare')", polling=25)
        yield lite, time.time() - began, fetched()


def visit_front_page(browser: Browser, site: Path) -> tuple[float, float, float]:
    """The seconds until it can be played, at a first visit and a second, and the megabytes."""
    seconds = []
    with serve_files(site) as (address, served), tempfile.TemporaryDirectory() as profile:
        for _ in range(2):  # a private window's cache would be too small for Python
            with browser.browser_type.launch_persistent_context(
                profile, executable_path=CHROMIUM, args=OFFLINE_CHROMIUM, viewport=WINDOW
            ) as context:
                context.set_default_timeout(300_000)
                page, began = context.new_page(), time.time()
                page.goto(address)
                front_board(page)
                seconds.append(time.time() - began)
                megabytes = sum(path.stat().st_size for path in served) / 1e6
                page.wait_for_timeout(1000)  # for the caches to be written
        return *seconds, megabytes


def report_front_pages(browser: Browser, sites: list[Path], visits: int) -> float:
    """The sites take turns. Returns the time of a first visit to the first."""
    rounds = [[visit_front_page(browser, site) for site in sites] for _ in range(visits)]
    medians = [
        [statistics.median(figure) for figure in zip(*visited, strict=True)]
        for visited in zip(*rounds, strict=True)
    ]
    for site, (first, second, megabytes) in zip(sites, medians, strict=True):
        print(f"{site}: first visit {first:.2f} s, second {second:.2f} s, {megabytes:.1f} MB")
    for theirs in medians[1:]:
        print("Ratios:", *(f"{a / b:.2f}" for a, b in zip(medians[0], theirs, strict=True)))
    return medians[0][0]


def first_hint(lite: Notebooks, deal: int) -> float:
    board = lite.show(f"FreeCell({deal})")
    return board.root.evaluate(WAIT_AFTER_PRESSING, ["Hint", "[data-hint]"])


def searching_board(lite: Notebooks, seconds: int, autosave: str | None) -> Board:
    """A new board each time, because a coach remembers what it has searched."""
    board = lite.show(f"from freecell_widget import *\n{LONGEST_SEARCH.format(autosave)}")
    board.press(*ANALYZE)
    board.page.wait_for_timeout(seconds * 1000)
    assert board.button("Stop").is_visible(), "The search is over."
    return board


def spread(milliseconds: list[float]) -> str:
    return f"median {statistics.median(milliseconds):.0f} ms, longest {max(milliseconds):.0f} ms"


def report_waits(lite: Notebooks) -> None:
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


def main(visits: int, others: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        build_site(sys.executable, site)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        print(f"The site holds {size / 1e6:.1f} MB")
        bare = bare_copy(site)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE_CHROMIUM)
        front = report_front_pages(browser, [site, *others], visits)
        ours, theirs, hints = [], [], []
        for deal in range(1, visits + 1):
            with visit(browser, bare) as (_, seconds, bare_megabytes):
                theirs.append(seconds)
            with visit(browser, site) as (lite, seconds, megabytes):
                ours.append(seconds)
                hints.append(first_hint(lite, deal))
                if deal == visits > 1:
                    report_waits(lite)
        mine, peer = map(statistics.median, (ours, theirs))
        print(f"The front page's board: {front:.1f} s, {front / mine:.2f}x the notebook's")
        print(f"The notebook's board: {mine:.1f} s, bare {peer:.1f} s, {mine / peer:.2f}x")
        print(f"Fetched: notebook {megabytes:.1f} MB, bare {bare_megabytes:.1f}")
        print(f"A visit's first hint, deals 1 to {visits}: {spread(hints)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else VISITS, [*map(Path, sys.argv[2:])])
