from playwright.sync_api import expect

from freecell_widget import Position, Rules
from tests.browser.board import position_in, show


def test_a_position_is_set_up_by_mouse_finger_and_keys(lab):
    board = show(lab, "1")
    board.press("More", "Set up a position", "Empty table")
    expect(board.status).to_contain_text("Drag cards")
    board.drag("QS", "1")
    board.drag("KS", "1")
    expect(board.status).to_have_text("This game can be won.")
    for name in ("KH", "b"):
        lab.page.touchscreen.tap(*board.spot(name))
    board.expect_pile("KH", "b")
    board.type("10d3")
    expect(board.status).to_contain_text("3 unused cards cannot go home before 10♦")
    board.press("Fill in the rest")
    board.expect_marked("data-filled", "JD", "QD", "KD")
    lab.page.keyboard.press("Control+z")
    board.expect_pile("JD", "t")
    board.drag("TD", "AC")
    board.expect_pile("TD", "h")
    board.drag("KS", "QS")
    # From the tray's first card to the last column, and on to the one before it.
    board.type("kc")
    for key in ["ArrowDown"] * 6 + ["ArrowLeft", "ArrowLeft", "Enter"]:
        lab.page.keyboard.press(key)
    board.expect_pile("KC", "7")
    board.button("Play").dblclick()
    rules = Rules(autoplay="off")
    wanted = Position.from_piles(["KS QS", *[""] * 5, "KC"], "- KH", rules=rules)
    board.expect_position(wanted)
    assert position_in(lab, rules=rules) == wanted
    expect(board.status).not_to_contain_text("not done")


def test_paste_selects_the_fault_and_keeps_its_text(lab):
    board = show(lab, "1")
    board.press("More", "Paste")
    box, text = board.root.get_by_role("textbox"), '[Deal "1"]\n{😀😀}' + "\n" * 40 + "6a 99 6b"
    box.fill(text)
    board.press("Load board")
    expect(board.status).to_contain_text("Line 42")
    assert box.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)") == "99"
    assert box.evaluate("it => it.scrollTop") > 0
    lab.page.keyboard.press("Escape")
    expect(box).to_be_hidden()
    board.press("More", "Paste")
    expect(box).to_have_value(text)
