"""The same bundle in each kind of notebook that has a server."""

import re
import textwrap
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import Board, show
from tests.browser.hosts import Notebook, jupyter, serve, write_notebook
from tests.hosts.support import expect_hint

DEAL = Position.from_deal(617)
SCRIPT = (
    "from freecell_widget import FreeCell; game = FreeCell(617); game.move('83'); game.move('53')"
)
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    {SCRIPT}
    game
    return (game,)

@app.cell
def _(game):
    game
    return
"""
MARIMO_SETTINGS = """
display.theme = "dark"
runtime.auto_instantiate = true
"""


@contextmanager
def in_jupyter(module, folder, page):
    write_notebook(folder / "game.ipynb", "")
    with jupyter(folder, module) as address_of:
        yield Notebook(page, address_of("game"))


@contextmanager
def board_in(host, folder, page):
    if host == "voila":
        write_notebook(folder / "game.ipynb", f"{SCRIPT}\ngame")
        options = ["game.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", "--theme=dark"]
        with serve(folder, "voila", *options) as (address, _):
            page.goto(address)
            yield Board(page.locator("body"))
    elif host == "marimo":
        (folder / "game.py").write_text(MARIMO)
        options = ["run", "game.py", "--headless", "--no-token", "--host=127.0.0.1"]
        with serve(folder, "marimo", *options) as (address, _):
            page.goto(f"{address}/?theme=dark")
            yield Board(page.locator("marimo-anywidget").last)
    elif host == "marimo's editor":
        (folder / "game.py").write_text(MARIMO)
        (folder / ".marimo.toml").write_text(MARIMO_SETTINGS)
        options = ["edit", "game.py", "--headless", "--no-token", "--host=127.0.0.1"]
        with serve(folder, "marimo", *options) as (address, _):
            page.goto(address)
            expect(page.locator("marimo-anywidget .freecell")).to_have_count(2)
            yield Board(page.locator("marimo-anywidget").last)
    else:
        with in_jupyter(host, folder, page) as notebook:
            board = Board(notebook.run(f"{SCRIPT}\ngame"))
            notebook.command("apputils:change-theme", theme="JupyterLab Dark")
            expect(board.root).to_have_attribute("data-theme", "dark")
            expect(page.locator("#jupyterlab-splash")).to_have_count(0)
            yield board


@pytest.mark.parametrize("host", ["jupyterlab", "notebook", "voila", "marimo", "marimo's editor"])
def test_the_board_plays(host, tmp_path, page):
    with board_in(host, tmp_path, page) as board:
        position = DEAL.after("83").after("53")
        board.expect_position(position)
        expect(board.root).to_have_attribute("data-theme", "dark")
        board.drag("6C", "a")
        board.type("6b6c")
        board.expect_moves(5)
        board.expect_position(position.after("6a").after("6b").after("6c"))
        board.drag("JD", "KS")
        expect(board.status).to_contain_text("J♦ cannot go on K♠")
        expect_hint(board)
        for count in page.locator("[data-moves]").all():
            expect(count).to_have_text("5")


@pytest.mark.parametrize("host", ["jupyterlab", "notebook"])
def test_no_key_reaches_the_notebook_until_the_player_leaves(host, tmp_path, page):
    with in_jupyter(host, tmp_path, page) as notebook:
        board = show(notebook, "617")
        board.click("QH")
        for key in ["Escape", *"aabbddxzmy", "ArrowUp", "ArrowDown", "Control+z", "Shift+M"]:
            page.keyboard.press(key)
        board.type("83")
        # Unlike a click, a key press does not wait for its button to be enabled.
        expect(board.button("Undo")).to_be_enabled()
        # The button is disabled by its own use, which must not drop the focus.
        board.button("Undo").press("Enter")
        expect(board.button("Undo")).to_be_disabled()
        page.keyboard.type("dd")
        expect(board.root).to_be_focused()
        assert notebook.cell_count() == 2
        page.locator(".jp-InputPrompt").last.click()
        page.keyboard.press("b")
        expect(page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)


def test_in_marimo_the_docs_example_runs_a_cell_again_after_each_move(tmp_path, page):
    manual = (Path(__file__).parents[2] / "docs/hosts.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(import marimo.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "game.py").write_text(
        "import marimo\napp = marimo.App()\n"
        f"@app.cell\ndef _():\n{textwrap.indent(example, '    ')}    return (mo, moves)\n"
        "@app.cell\ndef _(mo, moves):\n    mo.md(f'So far: {moves()}')\n    return\n"
    )
    options = ["run", "game.py", "--headless", "--no-token", "--host=127.0.0.1"]
    with serve(tmp_path, "marimo", *options) as (address, _):
        page.goto(address)
        board = Board(page.locator("marimo-anywidget"))
        for count, keys in enumerate(["83", "53"], 1):
            board.type(keys)
            expect(page.get_by_text(f"So far: {count}")).to_be_visible()
        board.expect_moves(2)
        expect(board.root).to_be_focused()
