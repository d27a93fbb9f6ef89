"""Escape, typed notation, and the lists by keyboard."""

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import show

DEAL = Position.from_deal(617)
RUNS = 'Position.from_piles(["KS QH JS", "KC", "KH QS JH"], rules=Rules(autoplay="off"))'
KEYS_LOST = "Keys now go to the notebook. Click the board to play on."


def escape(board):
    """Press it once, which must leave the keys with the board."""
    board.page.keyboard.press("Escape")
    assert board.root.evaluate("board => board.contains(document.activeElement)")


def test_escape_ends_one_thing_at_a_time_and_then_leaves(lab):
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
        lab.python("None")
        expect(board.root.locator("[data-arrow]")).to_have_count(1)
        escape(board)
        expect(board.status).to_be_empty()
        expect(board.root.locator("[data-arrow], [data-hint]")).to_have_count(0)
    expect(board.root.get_by_text(KEYS_LOST)).to_be_hidden()
    lab.page.keyboard.press("Escape")
    expect(board.root).not_to_be_focused()
    expect(board.root.get_by_text(KEYS_LOST)).to_be_visible()
    board.click("d")
    expect(board.root.get_by_text(KEYS_LOST)).to_be_hidden()


def test_escape_goes_back_through_the_menu_even_when_it_is_held_down(lab):
    board = show(lab, "617")
    board.press("FreeCell")
    for page in ("Lessons", "Rule options"):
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
