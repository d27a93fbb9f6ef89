"""`python -m freecell_widget`, from a wheel and outside the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.hosts import PANEL, Notebook, jupyter_options, serve

ROOT = Path(__file__).parents[2]


def test_the_wheel_opens_a_game_and_keeps_the_users_edits(browser, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert (site / "freecell_widget/py.typed").exists()
    monkeypatch.setenv("PYTHONPATH", str(site))
    folder = tmp_path / "freecell-notebooks"
    folder.mkdir()
    (folder / "rules.ipynb").write_text("my edits")

    with serve(tmp_path, "freecell_widget", *jupyter_options()) as (address, token):
        page = browser.new_page(viewport={"width": 1400, "height": 1100})
        notebook = Notebook(page, f"{address}/?token={token}")
        assert page.evaluate(f"{PANEL}.context.path") == "play.ipynb"
        page.get_by_text("game = FreeCell()").click()
        page.keyboard.press("Shift+Enter")
        board = Board(page.locator(".jp-Notebook"))
        board.press("Normal")
        expect(board.root.locator("[data-card]:visible")).to_have_count(52)
        assert notebook.python("__import__('freecell_widget').__file__").startswith(str(site))

    assert (folder / "rules.ipynb").read_text() == "my edits"
    copied = {path.name for path in folder.glob("*.ipynb")}
    assert copied == {path.name for path in (ROOT / "examples").glob("*.ipynb")}
