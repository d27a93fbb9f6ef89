"""Retake the README's picture in real JupyterLab: python -m scripts.screenshot"""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.board import Board
from tests.browser.hosts import CHROMIUM, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

PICTURE = Path(__file__).parents[1] / "docs/board.png"
CELL = "from freecell_widget import FreeCell\n\ngame = FreeCell(1, show_outlook=True)\ngame"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        write_notebook(Path(name, "play.ipynb"), "")
        with jupyter(Path(name)) as address_of:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)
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
            cell.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
