"""A notebook that was played in JupyterLab and saved shows each board as it was left."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.board import Board, show
from tests.browser.hosts import PANEL, Notebook, jupyter, set_preference, write_notebook

WIDGET_STATE = "application/vnd.jupyter.widget-state+json"


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    set_preference(folder, "../@jupyter-widgets/jupyterlab-manager/plugin", '{"saveState": true}')
    with jupyter(folder) as address_of:
        yield folder, address_of


def pictures(page):
    return page.locator(".freecell-still")


def expect_pictures(page, *captions):
    expect(pictures(page).locator("p:visible")).to_have_text(list(captions))


def save(notebook, path):
    notebook.page.evaluate(f"{PANEL}.context.save()")
    return nbformat.read(path, as_version=4)


def test_the_picture_follows_play_unseen_and_shows_afterwards(lab_server, page):
    folder, address_of = lab_server
    write_notebook(folder / "played.ipynb", "")
    notebook = Notebook(page, address_of("played"))
    show(notebook, name="unplayed")
    board = show(notebook)
    notebook.do("game.new_game(617)")
    board.expect_moves(0)
    board.rest()
    board.centre()  # a move would scroll a board that is not wholly in sight
    top = board.root.bounding_box()["y"]
    board.drag("QH", "KC")
    expect(pictures(page).last).to_contain_text("Deal 617: 1 move, in play.")
    expect(board.root).to_be_focused()
    assert board.root.bounding_box()["y"] == top
    expect_pictures(page)

    notebook.reload()
    board = Board(notebook.last_cell())
    board.type("53")
    caption = "Deal 617: 2 moves, in play."
    expect(pictures(page).last).to_contain_text(caption)
    expect(board.root).to_be_focused()
    expect(pictures(page).last).to_be_hidden()

    saved = save(notebook, folder / "played.ipynb")
    assert [len(cell.outputs) for cell in saved.cells] == [0, 2, 2]
    assert saved.metadata.widgets[WIDGET_STATE]["state"]
    captions = ["This FreeCell board was left on its menu.", caption]

    def expect_the_boards_as_left():
        expect_pictures(page, *captions)
        expect(page.locator(".freecell:visible")).to_have_count(0)
        expect(page.get_by_text("Q♥", exact=True)).to_have_count(1)
        queen, king = (page.get_by_text(it, exact=True).bounding_box() for it in ("Q♥", "K♣"))
        assert queen["x"] == king["x"] and queen["y"] > king["y"]

    notebook.shut_down()
    notebook.reload()
    expect(page.locator(".freecell")).to_have_count(2)  # rebuilt from the saved state
    expect_the_boards_as_left()

    with_state = HTMLExporter().from_notebook_node(saved)[0]
    del saved.metadata["widgets"]
    nbformat.write(saved, folder / "stateless.ipynb")
    Notebook(page, address_of("stateless"))
    assert not page.evaluate(f"{PANEL}.content.widgets.at(-1).model.trusted")
    expect_the_boards_as_left()

    page.evaluate(f"{PANEL}.content.widgets.forEach(cell => cell.model.trusted = true)")
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect(page.get_by_text("model not found").last).to_be_hidden()
    expect_the_boards_as_left()

    page = page.context.new_page()
    for html in (with_state, HTMLExporter().from_notebook_node(saved)[0]):
        page.set_content(html)
        expect_the_boards_as_left()


def test_a_teachers_arrows_are_in_the_picture(lab_server, page):
    folder, address_of = lab_server
    write_notebook(folder / "drawn.ipynb", "")
    notebook = Notebook(page, address_of("drawn"))
    show(notebook, "617")
    notebook.run("game.draw(arrows=['83']); game.close()")
    image = pictures(page).get_by_role("img")
    expect(image).to_be_visible()
    assert "data-arrow" in image.get_attribute("src")
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 400
    expect(page.locator(".freecell-picture")).to_be_hidden()


def test_a_board_that_is_played_on_or_is_the_last_has_a_true_picture(lab_server, page):
    folder, address_of = lab_server
    write_notebook(folder / "twice.ipynb", "")
    notebook = Notebook(page, address_of("twice"))
    first = show(notebook, "617")
    notebook.run("game.move('1a'); game")
    notebook.run("game.move('2b'); game")
    first.type("3c")
    expect(pictures(page)).to_contain_text(["3 moves", "1 move", "3 moves"])
    page.evaluate(f"{PANEL}.content.model.sharedModel.deleteCell(3)")
    page.evaluate(f"{PANEL}.context.save()")
    expect(pictures(page)).to_contain_text(["3 moves", "3 moves"])
