"""The libraries that Colab has, with the classic notebook in place of Colab's own page."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import Board
from tests.browser.hosts import serve, write_notebook
from tests.hosts.support import ROOT, expect_hint, new_environment, pip, run

VERSIONS = Path(__file__).with_name("colab-versions.txt")


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """Its Python, and its packages before and after this one joined them."""
    python = new_environment(tmp_path_factory.mktemp("colab"))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        pip(python, "install", "--requirement", VERSIONS, "hypothesis", "pandas", "pytest")
        before = set(pip(python, "freeze").splitlines())
        pip(python, "install", ROOT)
        yield python, before, set(pip(python, "freeze").splitlines())


def test_installing_changes_no_version(colab):
    _, before, after = colab
    assert "traitlets==5.7.1" in before and before < after


def test_the_widgets_tests_pass(colab):
    options = ["-o", "addopts=--import-mode=importlib", "-p", "no:cacheprovider"]
    run(colab[0], "-m", "pytest", "-q", *options, "tests/widget", cwd=ROOT)


def test_a_game_with_a_hint_leaves_its_picture(colab, page, tmp_path):
    path = tmp_path / "game.ipynb"
    write_notebook(path, "from freecell_widget import FreeCell\nFreeCell(617, show_outlook=True)")
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1"]
    with serve(tmp_path, "notebook", *options, python=colab[0]) as (address, token):
        page.goto(f"{address}/notebooks/game.ipynb?token={token}")
        page.wait_for_function(
            """window.Jupyter?.notebook?.kernel?.info_reply?.status === "ok"
                && Jupyter.notebook.kernel.widget_manager"""
        )
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        board = Board(page.locator(".output"))
        board.drag("QH", "KC")
        board.type("53")
        board.expect_position(Position.from_deal(617).after("83").after("53"))
        expect(board.root.locator('[data-outlook="winnable"]')).to_be_visible()
        expect_hint(board)
        caption = "Deal 617: 2 moves, in play."
        expect(page.locator(".freecell-still")).to_contain_text(caption)
        expect(page.locator(".freecell-still")).to_be_hidden()
        page.evaluate("Jupyter.notebook.save_notebook()")
    picture, _ = nbformat.read(path, as_version=4).cells[0].outputs
    assert caption in picture.data["text/html"] and "Q♥" in picture.data["text/html"]
