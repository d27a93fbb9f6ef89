"""Escape, typed notation, other keyboards, the host's chords and the focus."""

import time

from playwright.sync_api import expect

from freecell_widget import Position, solve
from tests.browser.board import show
from tests.browser.hosts import PATIENCE

DEAL = Position.from_deal(617)
RUNS = 'Position.from_piles(["KS QH JS", "KC", "KH QS JH"], rules=Rules(autoplay="off"))'


def escape(board):
    """Press it once, which must leave the keys with the board."""
    board.page.keyboard.press("Escape")
    assert board.root.evaluate("board => board.contains(document.activeElement)")


def test_escape_ends_one_thing_at_a_time_and_never_leaves(lab):
    board = show(lab, "617")
    board.type("835332")
    board.press("More", "Help", "Replay supermove")
    expect(board.button("Back to game")).to_be_visible()
    board.press("Coach")
    escape(board)
    expect(board.button("Nudge")).to_be_hidden()
    escape(board)
    expect(board.button("Back to game")).to_be_hidden()
    board.type("141")
    expect(board.status).to_contain_text("cannot go on")
    escape(board)
    board.expect_marked("data-selected")
    expect(board.root.get_by_role("group", name="Help")).to_be_visible()
    escape(board)
    expect(board.root.get_by_role("group", name="Help")).to_be_hidden()
    expect(board.status).to_contain_text("cannot go on")
    escape(board)
    expect(board.status).to_be_empty()
    # A hint that is known already starts no search, which Escape would stop first.
    lab.do("game.new_game(1); game.move('1a'); game.hint()")
    board.expect_moves(1)
    for _ in range(2):
        board.press("Hint")
        expect(board.root.locator("[data-arrow]")).to_have_count(1)
        escape(board)
        expect(board.status).to_be_empty()
        expect(board.root.locator("[data-arrow], [data-hint]")).to_have_count(0)
    board.type("p")
    board.expect_status("paused")
    escape(board)
    board.expect_status("playing")
    for _ in range(3):
        escape(board)
    lab.page.keyboard.type("2b")
    board.expect_moves(2)
    assert lab.cell_count() == 2
    lab.page.keyboard.press("Shift+Tab")
    assert not board.root.evaluate("board => board.contains(document.activeElement)")


def test_escape_goes_back_through_the_menu_even_when_it_is_held_down(lab):
    board = show(lab, "617")
    board.press("FreeCell")
    for page in ("Lessons", "Game options"):
        board.press(page)
        for _ in range(3):
            lab.page.keyboard.down("Escape")
        lab.page.keyboard.up("Escape")
        expect(board.button("Puzzles")).to_be_visible()
    escape(board)
    expect(board.button("Hint")).to_be_visible()
    expect(board.root).to_be_focused()


def test_a_count_can_follow_its_move_or_stand_inside_it(lab):
    board = show(lab, RUNS)
    board.type("15")
    board.expect_pile("KS", "5")
    lab.page.keyboard.type("v2")
    board.expect_pile("KS", "1")
    lab.page.keyboard.type(" 36v1\n5v27 ")
    board.expect_moves(3)
    assert lab.python("game.notation") == "15v2 36v1 57v2"
    board.expect_marked("data-selected")
    lab.page.keyboard.type("38v5")
    expect(board.status).not_to_be_empty()
    assert lab.python("(game.notation, game.move_count)") == "('15v2 36v1 57v2 38v2', 4)"


def test_a_key_that_names_no_pile_swallows_nothing(lab):
    board = show(lab, "617")
    board.type("e")
    expect(board.status).to_have_text("This game has no cell e.")
    lab.page.keyboard.type("83h53")
    board.expect_position(DEAL.after("83").after("53"))


def test_a_list_is_used_by_keys(lab):
    board = show(lab, "617")
    board.button("More").press("Enter")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        lab.page.keyboard.press(key)
    expect(board.root.get_by_role("group", name="Settings")).to_be_visible()
    expect(board.button("More")).to_be_focused()
    expect(board.button("More")).to_have_attribute("aria-expanded", "false")


def test_keys_work_on_russian_and_french_keyboards(lab):
    board, session = show(lab, "617"), lab.page.context.new_cdp_session(lab.page)

    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            session.send("Input.dispatchKeyEvent", event)

    ctrl, shift = 2, 8
    board.root.focus()
    press("_", "Digit8")
    press("\N{CYRILLIC SMALL LETTER EF}", "KeyA")
    board.expect_pile("QH", "a")
    press("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", ctrl)
    board.expect_pile("QH", "8")
    # A Latin letter is what it types, wherever it lies.
    press("1", "Digit1", shift)
    press("a", "KeyQ")
    board.expect_pile("JD", "a")
    press("z", "KeyW", ctrl)
    board.expect_pile("JD", "1")


def test_the_focus_goes_to_the_likeliest_button_and_shows_there(lab):
    board = show(lab, "1, move_delay=0")
    *first, last = solve(1).moves
    lab.do(f"game.play({' '.join(map(str, first))!r})")
    board.expect_moves(len(first))
    board.type(str(last))
    expect(board.button("Play again")).to_be_focused()
    lab.page.keyboard.press("Enter")
    board.expect_moves(0)
    board.button("FreeCell").press("Enter")
    expect(board.button("Easy")).to_be_focused()
    board.button("Back to game").press("Enter")
    expect(board.root).to_be_focused()
    ring = "button => ['outline', 'boxShadow'].map(it => getComputedStyle(button)[it])"
    for button in board.root.locator("button:visible:enabled").all():
        lab.page.keyboard.press("Tab")
        expect(button).to_be_focused()
        dark, white = button.evaluate(ring)
        assert dark == "rgb(16, 21, 26) solid 3px"
        assert white.startswith("rgb(255, 255, 255)")


def test_ctrl_s_saves_the_notebook_with_the_picture_of_the_last_move(lab, lab_folder):
    board = show(lab, "617")
    with board.hurried():
        board.type("83")
    lab.page.keyboard.press("Control+s")
    deadline = time.monotonic() + PATIENCE
    while "Deal 617: 1 move" not in (lab_folder / "tests.ipynb").read_text(encoding="utf-8"):
        assert time.monotonic() < deadline
        lab.page.wait_for_timeout(50)
    lab.page.keyboard.type("dd53")
    board.expect_moves(2)
    assert lab.cell_count() == 2
    expect(lab.page.get_by_role("dialog")).to_have_count(0)


def test_escape_in_a_panel_leaves_the_keys_with_the_board(lab):
    board = show(lab, "617")
    for moves, (panel, label) in enumerate([("Settings", "Theme"), ("Paste", "Board or solution")]):
        board.press("More", panel)
        board.root.get_by_label(label).press("Escape")
        lab.page.keyboard.type(f"{moves + 1}{'ab'[moves]}")
        board.expect_moves(moves + 1)


def test_no_key_is_the_boards_while_chinese_is_composed(lab):
    board, session = show(lab, "617"), lab.page.context.new_cdp_session(lab.page)

    def compose(text):
        selection = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **selection})

    board.press("More", "Paste")
    box = board.root.get_by_label("Board or solution")
    box.fill("83 ")
    compose("ni")
    lab.page.keyboard.press("Escape")
    compose("")
    expect(box).to_have_value("83 ")
    lab.do("game.language = 'es'")
    expect(board.root).to_have_attribute("lang", "es")
    expect(board.root.locator("textarea")).to_have_value("83 ")
    lab.do("game.language = 'en'")
    board.press("Close", "FreeCell", "Game options")
    board.root.get_by_label("Deal number").focus()
    compose("1")
    lab.page.keyboard.press("Enter")
    assert lab.python("game.deal") == "617"


def test_a_deal_number_is_read_as_people_write_it(lab):
    board = show(lab, "1")
    wide = "".join(chr(0xFF10 + digit) for digit in (6, 1, 7))
    for text, deal in [(wide, 617), ("11.982", 11982), ("#1 000", 1000), ("6.17", 1000)]:
        board.press("FreeCell", "Game options")
        board.root.get_by_label("Deal number").fill(text)
        board.press("Deal")
        assert lab.python("game.deal") == str(deal)
    expect(board.status).to_contain_text("whole number")
