"""The Moves panel: side lines, a line of the coach's, and writing a study."""

from playwright.sync_api import expect

from freecell_widget import Study
from tests.browser.board import IMPORTS, Board, show
from tests.browser.hosts import UNTIL_RELEASED
from tests.study.test_text import TEXT


def move_named(board, words):
    return board.root.locator("[data-move]", has_text=words)


def test_no_line_is_lost(lab):
    board = show(lab, "1")
    board.type("6a6b4b4c4d")
    board.expect_moves(5)
    lab.do("game.undo(4)")
    board.expect_moves(9)
    board.type("1b")
    expect(board.status).to_contain_text("Moves shows it")
    board.press("Moves")
    expect(move_named(board, "or 2♣ to cell b")).to_have_attribute("data-depth", "1")
    expect(board.root.get_by_role("textbox")).to_have_count(0)
    move_named(board, "Q♠ to cell c").click()
    board.expect_moves(14)
    board.expect_pile("QS", "c")
    for key in ("ArrowLeft", "ArrowUp", "ArrowUp"):
        lab.page.keyboard.press(key)
    board.expect_pile("6S", "b")
    expect(move_named(board, "6♠ to cell b")).to_be_focused()
    board.press("Delete from here")
    expect(move_named(board, "6♠ to cell b")).to_have_count(0)
    move_named(board, "to cell d").click()
    board.press("Coach", "Review")
    board.button("Watch its line").first.click()
    board.press("Keep this line")
    expect(board.status).to_contain_text("The line is kept")
    board.press("Back to game", "Moves")
    board.root.locator('[data-move][data-depth="1"]').first.click()
    board.press("Make main line")
    expect(board.button("Make main line")).to_be_disabled()
    assert lab.python("game.study.lines[1:]") == "('6a 6b 4b 4c 4d',)"


def test_a_study_is_written_copied_and_pasted(lab):
    board = show(lab, "1")
    keys, switch = lab.page.keyboard, lambda name: board.root.get_by_role("switch", name=name)
    comment = board.root.get_by_role("textbox", name="Comment")

    def write(text, moves):
        board.expect_moves(moves)
        expect(comment).to_have_value("")
        comment.click()
        keys.type(text)

    board.press("Moves")
    switch("Write a study").click()
    board.root.get_by_role("textbox", name="Title").fill("The last cell")
    write("Two aces lie in column 6.", 0)
    board.press("Draw")
    board.click("AC", "AS", "KD", "KD")
    board.drag("3D", "a")
    expect(board.root.locator('[data-arrow="3D a"]')).to_be_visible()
    board.press("Remove the arrow from 3♦ to cell a")
    board.expect_marked("data-mark", "AC", "AS")
    board.press("Draw")
    board.type("6a6b4b4c")
    write("One cell is left. What now?", 4)
    board.press("Ask")
    board.type("24")
    write("It needs no cell.", 5)
    board.press("!", "This move")
    board.root.get_by_role("textbox", name="Mark or arrow").fill("8c d")
    keys.press("Enter")
    expect(board.root.locator('[data-arrow="8C d"]')).to_be_visible()
    board.type("7d")
    board.press("Back", "Back")
    board.type("4d")
    write("No card can move.", 9)
    board.press("?")
    board.press("Share", "Copy study")
    expect(board.status).to_have_text("Copied.")
    assert lab.page.evaluate("navigator.clipboard.readText()") == TEXT

    board.press("More", "Paste")
    board.root.get_by_role("textbox").fill(TEXT.replace("Two", "<b>Two</b>"))
    board.press("Load solution", "Last")
    board.expect_position(
        Study.parse(TEXT)
        .start.after("6a")
        .after("6b")
        .after("4b")
        .after("4c")
        .after("24")
        .after("7d")
    )
    board.press("First")
    expect(board.status).to_have_text("<b>Two</b> aces lie in column 6.")


def test_words_reach_the_move_that_they_were_typed_for_while_a_cell_runs(lab, release):
    board = show(lab, "Study.parse('[Deal \"1\"] 6a {One.} 6b {Two.} 4b')")
    keys, comment = lab.page.keyboard, board.root.get_by_role("textbox", name="Comment")
    board.press("Moves", "Forward")
    board.root.get_by_role("switch", name="Write a study").click()
    expect(comment).to_have_value("One.")
    lab.start(UNTIL_RELEASED)
    with board.hurried():
        board.centre()
        board.root.locator("[data-move]").nth(2).click()
        comment.click()
        keys.type("Late.")
        board.press("!", "Forward")
    comment.click()
    keys.type("Half")
    release()
    board.expect_moves(3)
    lab.do("game.move('4c')")
    expect(board.root.get_by_text("The cards have moved on")).to_be_visible()
    keys.type(" a sentence.")
    board.press("First")
    board.expect_moves(8)
    assert "6a {One.} 6b! {Two. Late.} 4b {Half a sentence.} 4c" in lab.python("str(game.study)")


def test_a_board_with_no_picture_takes_words_only_if_it_has_a_file(lab):
    for arguments, is_kept in [("1", False), ("1, autosave='boxed.json'", True)]:
        board = Board(
            lab.run(f"{IMPORTS}import ipywidgets\nipywidgets.VBox([FreeCell({arguments})])")
        )
        board.press("Moves")
        board.root.get_by_role("switch", name="Write a study").click()
        expect(board.root.get_by_role("textbox", name="Comment")).to_be_editable(editable=is_kept)
        expect(board.root.get_by_text("nowhere to keep")).to_be_visible(visible=not is_kept)


def test_every_move_of_a_large_study_is_reached_also_on_a_phone(lab):
    text = '[Deal "1"] 6a ({Or dig.} 5a' + " ab ba" * 200 + ") 6b 4b"
    board = show(lab, f"Study.parse({text!r})")
    keys = lab.page.keyboard
    board.press("Moves", "Show later moves", "Show later moves")
    move_named(board, "2♣ to cell b").click()
    board.expect_pile("2C", "h")
    expect(board.button("Show later moves")).to_have_count(0)
    for key, card, pile in [("Home", "3D", "6"), ("End", "6H", "b"), ("Home", "3D", "6")]:
        keys.press(key)
        board.expect_pile(card, pile)
        expect(board.root.locator("[data-move][aria-current]")).to_be_focused()

    move_named(board, "or 6♣ to cell a").click()
    board.root.get_by_role("switch", name="Write a study").click()
    intro = board.root.get_by_role("textbox", name="Before this side line")
    expect(intro).to_have_value("Or dig.")
    intro.fill("Or dig here.")
    expect(board.status).to_have_text("Or dig here.")
    board.root.get_by_role("switch", name="Write a study").click()

    lab.page.set_viewport_size({"width": 390, "height": 800})
    board.rest()
    board.root.locator(".fc-panel-body").evaluate("body => body.scrollTo(0, 0)")
    tree, body = (board.root.locator(it).bounding_box() for it in (".fc-tree", ".fc-panel-body"))
    in_view = min(tree["height"], body["y"] + body["height"] - tree["y"])
    assert in_view >= 4 * move_named(board, "Start").bounding_box()["height"]
