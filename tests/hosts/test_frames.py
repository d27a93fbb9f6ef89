"""A real board in a mock of the frame that Colab puts it in. See frames/."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell_widget import FreeCell
from tests.browser.board import Board
from tests.hosts.support import ROOT, expect_hint, serve_files

LAPTOP = {"width": 1440, "height": 900}
AFTER_30_FRAMES = """async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    return heights.length;
}"""


@pytest.fixture(scope="module")
def origins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames")
    for source in (Path(__file__).with_name("frames"), ROOT / "freecell_widget/widget/static"):
        shutil.copytree(source, folder, dirs_exist_ok=True)
    with serve_files(folder) as (outer, _), serve_files(folder) as (inner, _):
        yield outer, inner


@pytest.fixture
def board(origins, browser):
    game, answers, errors = FreeCell(617), [], []
    game.comm.send = lambda data, **_: answers.append(data)

    def deliver(content):
        message = {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
        game.comm.handle_msg(message)
        return [answers.pop(0) for _ in range(len(answers))]

    page = browser.new_page(viewport=LAPTOP, screen=LAPTOP, reduced_motion="reduce")
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.expose_function("toPython", deliver)
    page.expose_function("firstState", lambda: game.get_state("_snapshot"))
    page.goto(f"{origins[0]}/colab.html#{origins[1]}")
    yield Board(page.frame_locator("iframe"))
    page.close()
    game.close()
    assert not errors


def settled_height(board):
    board.rest()
    resizes = board.page.evaluate(AFTER_30_FRAMES)
    assert board.page.evaluate(AFTER_30_FRAMES) == resizes
    return board.root.bounding_box()["height"]


def test_the_cards_have_a_good_size_and_the_height_stays(board):
    height = settled_height(board)
    assert board.card("QH").bounding_box()["width"] >= 70
    assert height <= LAPTOP["height"] - 100
    board.drag("QH", "KC")
    board.expect_moves(1)
    expect_hint(board)
    board.press("Moves", "Moves", "Full screen", "Leave full screen")
    assert settled_height(board) == height
    board.page.set_viewport_size({**LAPTOP, "width": 600})
    settled_height(board)
    board.page.set_viewport_size(LAPTOP)
    assert settled_height(board) == height


def test_the_theme_follows_the_host(board):
    for theme in ["dark", "light"]:
        board.root.evaluate("(_, isDark) => setDark(isDark)", theme == "dark")
        expect(board.root).to_have_attribute("data-theme", theme)
