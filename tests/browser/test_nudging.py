"""A nudge on the board."""

from playwright.sync_api import expect

from freecell_widget import Game
from tests.browser.board import show


def test_a_nudge_stays_until_its_aim_is_reached_or_given_up(lab):
    board = show(lab, "617")
    board.press("Coach", "Nudge")
    expect(board.status).to_contain_text("Dig out A♥ in column 8. It takes five moves.")
    hinted = Game(617)
    for _ in range(5):
        hinted.move(hinted.hint().move)
    first, *others = hinted.notation.split()
    board.type(first)
    expect(board.status).to_have_text("The aim: Dig out A♥ in column 8.")
    board.expect_marked("data-mark", "AH")
    board.press("Coach", "Nudge")
    expect(board.status).to_contain_text("Move 2♠ next.")
    board.type("".join(others))
    expect(board.status).to_have_text("Aim reached: you have uncovered A♥.")
    expect(board.root.locator("[data-mark]")).to_have_count(0)
    board.press("Undo")
    expect(board.status).to_contain_text("The aim")
    board.root.press("Escape")
    board.press("Undo")
    board.expect_moves(7)
    expect(board.status).to_have_text("")
    assert lab.python("game._play.round.hints") == "1"
