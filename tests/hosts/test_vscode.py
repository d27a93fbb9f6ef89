"""Real VS Code and a real kernel. The extension in vscode/ stands in for Microsoft's Jupyter one.

So this tests VS Code's frame, keys and downloads, and not Microsoft's widget manager.
"""

import pytest
from playwright.sync_api import expect

from freecell_widget import Position, Study, lessons
from tests.browser.hosts import PATIENCE
from tests.hosts.controls import PASTE
from tests.hosts.support import eventually, expect_hint
from tests.hosts.vscode.editor import CODE_SERVER, vscode

pytestmark = pytest.mark.skipif(
    not CODE_SERVER, reason="VS Code is not installed: put conda-forge's `code-server` on PATH"
)

LAPTOP = {"width": 1366, "height": 768}
LARGE = {"width": 1920, "height": 1080}
# VS Code hears a key only if it reaches the window of the outputs' frame.
LISTEN = """() => {
    window.heard = [];
    window.onkeydown = ({key}) => { if (key !== "Control") heard.push(key) };
}"""


@pytest.fixture(scope="module")
def shared_editor(browser, tmp_path_factory):
    context = browser.new_context(
        viewport=LAPTOP, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(PATIENCE * 1000)
    with vscode(tmp_path_factory.mktemp("code"), context.new_page()) as editor:
        yield editor
        context.close()


@pytest.fixture
def editor(shared_editor):
    shared_editor.page.set_viewport_size(LAPTOP)
    return shared_editor


def heard_by_vscode(board, *keys):
    board.root.evaluate(LISTEN)
    for key in keys:
        board.page.keyboard.press(key)
    return board.root.evaluate("() => heard")


def in_play(editor):
    """Deal 617 after one move, which has brought all of the board into sight."""
    board = editor.show("FreeCell(617)")
    board.type("83")
    board.expect_moves(1)
    editor.expect_in_sight(board.root)
    return board


def expect_to_fill_the_notebook(editor, board):
    eventually(lambda: 0 <= sum(editor.spare_room(board.root)) <= 8)


def test_a_game_on_a_laptop_has_its_hints_and_refusals_in_sight(editor):
    board = editor.show("FreeCell(617)")
    expect(editor.outputs.locator(".freecell-still")).to_be_hidden()
    assert min(editor.spare_room(board.root)) < 0
    board.drag("QH", "KC")
    board.expect_moves(1)
    editor.expect_in_sight(board.root)
    assert board.card("QH").bounding_box()["width"] >= 72
    expect_hint(board)
    editor.expect_in_sight(board.root, board.status)
    board.type("12")
    expect(board.status).to_contain_text("cannot go on")
    editor.expect_in_sight(board.root, board.status)


def test_the_board_follows_the_height_of_the_notebook(editor):
    board = in_play(editor)
    editor.page.set_viewport_size(LARGE)
    eventually(lambda: board.root.bounding_box()["height"] == 900)
    for height, card_width in ((657, 66), (500, 40)):
        editor.page.set_viewport_size({**LAPTOP, "height": height})
        eventually(lambda most=height: board.root.bounding_box()["height"] < most - 100)
        expect_to_fill_the_notebook(editor, board)
        board.type("?")
        editor.expect_in_sight(board.root, board.status)
        board.rest()
        assert board.card("QH").bounding_box()["width"] >= card_width


def test_keys_play_and_leave_the_notebook_alone(editor):
    board = in_play(editor)
    keys = ["5", "a", "Control+z", "Control+y", "ArrowUp", "ArrowDown", "Delete", "Escape"]
    assert heard_by_vscode(board, *keys, "Escape", "1", "b") == []
    board.expect_pile("JD", "b")
    board.expect_pile("JC", "a")
    expect(editor.cells).to_have_count(1)
    saved = editor.file.with_name("work") / "play.ipynb"
    assert heard_by_vscode(board, "Control+s") == ["s"]
    eventually(lambda: "freecell-still" in saved.read_text())


def test_paste_and_a_download(editor, tmp_path):
    board = in_play(editor)
    text = str(Position.from_deal(1))
    editor.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    board.press(*PASTE)
    box = board.root.get_by_label("Board or solution")
    box.focus()
    # On a desktop, it is VS Code that pastes.
    assert heard_by_vscode(board, "Control+v") == ["v"]
    expect(box).to_have_value(text)
    board.press("Load board")
    board.expect_pile("6S", "1")
    board.type("6a")
    board.expect_pile("3D", "a")
    board.press("Moves", "Share")
    assert "6a" in str(Study.load(board.download("Study", tmp_path)))


def test_full_screen_and_the_dark_theme(editor):
    board = in_play(editor)
    board.press("Full screen")
    eventually(lambda: board.root.bounding_box() == {"x": 0, "y": 0, **LAPTOP})
    board.type("5a")
    board.expect_pile("JC", "a")
    board.press("Leave full screen")
    expect_to_fill_the_notebook(editor, board)
    editor.expect_in_sight(board.root)
    # As on a desktop, where the outputs' frame may not fill the screen.
    board.root.evaluate("board => { board.requestFullscreen = () => Promise.reject() }")
    editor.page.set_viewport_size({**LARGE, "height": 1200})
    eventually(lambda: board.root.bounding_box()["height"] == 900)
    board.press("Full screen")
    expect_to_fill_the_notebook(editor, board)
    editor.expect_in_sight(board.root)
    for theme in ("dark", "light"):
        editor.page.emulate_media(color_scheme=theme)
        expect(board.root).to_have_attribute("data-theme", theme)


def test_a_lesson_has_its_task_and_its_verdict_in_sight(editor):
    board = editor.show("FreeCell.lesson(lessons()[3])")
    step = lessons()[3].steps[0]
    board.type(step.solution)
    verdict = board.root.get_by_role("group", name="Lesson").get_by_text("Well done")
    expect(verdict).to_be_visible()
    editor.expect_in_sight(board.root, board.root.get_by_text(step.text), verdict)


def test_a_studys_viewer(editor):
    viewer = editor.show("""Study.parse('[Deal "1"] 6a {Dig out the club.} 6b')""")
    viewer.root.focus()
    assert heard_by_vscode(viewer, "Delete", "ArrowRight") == []
    viewer.expect_pile("3D", "a")
    expect(viewer.root.locator(".fc-caption")).to_contain_text("Dig out the club.")
    expect(editor.cells).to_have_count(1)
