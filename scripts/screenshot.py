"""Retake the README's pictures in a real browser: python -m scripts.screenshot"""

import tempfile
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.board import Board
from tests.browser.hosts import CHROMIUM, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

ROOT = Path(__file__).parents[1]
CELL = "from freecell_widget import FreeCell\n\ngame = FreeCell(1, show_outlook=True)\ngame"


def take_board(browser: Browser, folder: Path) -> None:
    write_notebook(folder / "play.ipynb", "")
    with jupyter(folder) as address_of:
        page = browser.new_page(viewport={"width": 1400, "height": 1100})
        notebook = Notebook(page, address_of("play"))
        cell = notebook.run(CELL)
        board = Board(cell)
        notebook.do("for _ in range(9): game.move(game.hint().move)")
        board.expect_moves(9)
        board.press("Hint")
        expect(board.root.locator('[data-hint="target"]')).to_be_visible()
        cell.evaluate("cell => cell.scrollIntoView()")
        page.mouse.move(0, 0)
        board.rest()
        cell.screenshot(path=ROOT / "docs/board.png")


def take_study(browser: Browser, folder: Path) -> None:
    cells = nbformat.read(ROOT / "examples/study.ipynb", as_version=4).cells
    names: dict[str, Any] = {}
    exec(next(cell.source for cell in cells if cell.cell_type == "code"), names)
    names["study"].save_page(folder / "study.html")
    page = browser.new_page(viewport={"width": 1060, "height": 800})
    page.goto((folder / "study.html").as_uri())
    viewer = Board(page.locator("body"))
    viewer.press("Last", "Show answer", "Forward")
    page.mouse.move(0, 0)
    viewer.rest()
    page.screenshot(path=ROOT / "docs/study.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)
        take_study(browser, Path(name))
        take_board(browser, Path(name))


if __name__ == "__main__":
    main()
