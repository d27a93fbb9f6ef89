"""Past games and Progress, on the board."""

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import show
from tests.game.planted import PLANTED, record


def test_progress_leads_to_a_past_game_and_to_practice(lab, lab_folder):
    path = lab_folder / "progress.jsonl"
    record(path, PLANTED["last-cell"][:4])
    board = show(lab, f"617, journal={str(path)!r}")
    board.type("83")
    board.expect_moves(1)
    board.press("FreeCell", "Progress")
    panel = board.root.get_by_role("group", name="Progress")
    expect(panel).to_contain_text("Filling the last free cell")
    expect(panel.locator("li svg")).to_have_count(3)
    panel.get_by_role("button", name="Deal #").first.click()
    expect(board.root.get_by_role("group", name="Review")).to_contain_text("lost the game")
    latest = PLANTED["last-cell"][3]
    board.expect_position(latest._replace(moves=latest.moves[:-1]).end)
    expect(board.root.locator("[data-arrow]")).to_have_count(1)
    board.press("Back to game")
    expect(board.status).to_contain_text("past game")
    board.press("Close past game")
    board.expect_position(Position.from_deal(617).after("83"))
    board.press("More", "Results")
    board.root.get_by_role("button", name="Open Deal #").last.click()
    board.expect_position(PLANTED["last-cell"][0].end)
    board.press("FreeCell", "Progress", "Practise my mistakes")
    expect(board.root.get_by_role("group", name="Lesson")).to_contain_text("lost the game")
    expect(panel).to_be_hidden()
