"""One-click moves, finding a card, the last move's mark, and hiding the read-outs."""

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import show

DEAL = Position.from_deal(617)


def switch(board, *names):
    board.press("More", "Settings")
    for name in names:
        board.root.get_by_role("switch", name=name).click()
    board.press("Close")
    board.rest()


def test_one_click_sends_a_card_or_a_run_to_its_natural_place(lab):
    board = show(lab, "617")
    board.click("QH")
    board.expect_marked("data-selected", "QH")
    lab.page.keyboard.press("Escape")
    switch(board, "One-click moves")
    assert lab.python("(game.one_click, game.move_count)") == "(True, 0)"
    board.click("QH", "JC")
    board.expect_moves(2)
    board.click("QH")
    board.expect_moves(3)
    board.double_click("6C")
    board.click("7D")
    expect(board.status).to_contain_text("7♦")
    assert lab.python("(game.notation, game._play.round.hints)") == "('82 52 23 6a', 0)"


def test_a_right_click_a_hold_or_a_key_finds_a_cards_kin(lab):
    board = show(lab, "617")
    lab.page.mouse.click(*board.spot("QH"), button="right")
    board.expect_marked("data-mark", "KC", "KS", "JC", "JS")
    expect(board.status).to_contain_text("K♣ (on top of column 3)")
    lab.page.mouse.move(*board.spot("7D"))
    lab.page.mouse.down()
    board.expect_marked("data-mark", "8C", "8S", "6C", "6S")
    lab.page.mouse.up()
    board.expect_marked("data-selected")
    lab.page.mouse.click(*board.spot("hs"), button="right")
    board.expect_marked("data-mark", "AS")
    board.type("1/")
    board.expect_marked("data-mark", "QC", "QS", "TC", "TS")
    lab.page.keyboard.type("a")
    board.expect_marked("data-mark")

    touch = lab.page.context.new_cdp_session(lab.page).send
    x, y = board.spot("QH")
    touch("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    board.expect_marked("data-mark", "KC", "KS", "JC", "JS")
    touch("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    board.expect_marked("data-selected")
    assert lab.python("(game.notation, game._play.round.hints)") == "('1a', 0)"


def test_the_last_move_that_shows_stays_marked(lab):
    board = show(lab, "617, move_delay=60")
    board.expect_marked("data-last-move")
    lab.do("game.play('83 53 32')")
    board.expect_moves(3)
    board.expect_marked("data-last-move", "QH")
    board.click("d")
    board.expect_marked("data-last-move", "QH", "JC")
    board.type("u")
    board.expect_marked("data-last-move", "JC")


def test_the_clock_and_the_count_can_be_hidden_but_not_a_countdown(lab):
    board = show(lab, "617")
    switch(board, "Show the clock", "Show the move count")
    expect(board.timer).to_be_hidden()
    expect(board.root.locator("[data-moves]")).to_be_hidden()
    assert lab.python("(game.show_clock, game.show_move_count)") == "(False, False)"
    lab.do("game.time_limit = 600")
    expect(board.timer).to_be_visible()
