"""The deal of the day and its win, and what Review and Analyze show first."""

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import show

LOSE = "game.move_delay = 0; game.play('6a 6b 4b 4c 4d')"
# Midnight never comes on this day, whose deal is 617.
ONE_DAY = """import datetime
from unittest.mock import patch
patch("freecell_widget.records.daily.today", lambda: datetime.date(1986, 6, 7)).start()"""


def test_the_deal_of_the_day_is_won_compared_with_par_and_copied(lab, request):
    board = show(lab, "move_delay=0")
    lab.do(ONE_DAY)
    request.addfinalizer(lambda: lab.do("patch.stopall()"))
    sheet = board.root.get_by_role("group", name="Outcome")
    for _ in range(2):
        lab.do("game.new_game(Position.from_piles(['QS KS']))")
        board.expect_pile("KS", "1")
        board.type("1a")
        board.expect_status("won")
    expect(sheet).to_contain_text("2 wins in a row, your best")
    expect(sheet).to_contain_text("That is the shortest win.")
    board.press("FreeCell", "Deal of the day")
    board.expect_position(Position.from_deal(617))
    board.type("1a")
    board.press("FreeCell", "Easy")
    expect(board.status).to_contain_text("ended your streak of 2 wins. Bring it back")
    board.press("More", "Results")
    board.press("June 7: play its deal")
    board.expect_pile(str(Position.from_deal(617).pile(1)[-1]), "a")
    board.press("Close")
    lab.do("game.undo()")
    lab.do("game.play(solve(617, effort='quick').moves)")
    expect(sheet).to_contain_text("Par is")
    for width, height in (390, 664), (1200, 800):
        lab.page.set_viewport_size({"width": width, "height": height})
        board.rest()
        sheet.scroll_into_view_if_needed()
        expect(sheet).to_be_in_viewport(ratio=0.99)
    board.press("Copy result")
    expect(board.status).to_contain_text("Copied: FreeCell deal of the day")
    assert "1986-06-07 (#617): won in" in lab.page.evaluate("navigator.clipboard.readText()")
    with board.expecting_to_say("Preview, 2 of"):
        board.press("Show the coach's win")
    expect(sheet).to_be_hidden()
    board.press("Back to game", "FreeCell")
    expect(board.button("Deal of the day ✓")).to_be_visible()
    expect(board.button("Copy result")).to_be_visible()
    expect(board.root.get_by_role("group", name="Menu")).to_contain_text("2 wins in a row")
    lab.do(ONE_DAY.replace("6, 7", "6, 8"))
    expect(board.button("Deal of the day")).to_be_visible()


def test_review_leads_with_the_loss_and_makes_way_for_practice(lab):
    lab.page.set_viewport_size({"width": 1000, "height": 650})
    board = show(lab, "1")
    lab.do(LOSE)
    board.press("Why did I lose?")
    review = board.root.get_by_role("group", name="Review")
    expect(board.button("Practise my mistakes")).to_be_in_viewport(ratio=1)
    expect(board.button("Stop")).to_be_hidden()
    expect(review.locator("button:visible").first).to_contain_text("lost the game")
    expect(review.locator("button:visible").nth(1)).to_have_text("Practise my mistakes")
    answer = review.locator('[data-note="loss"] > p')
    expect(answer).to_be_hidden()
    board.button("Watch its line").first.click()
    expect(answer).to_contain_text("win")
    board.press("Practise my mistakes")
    expect(review).to_be_hidden()
    expect(board.root.get_by_role("group", name="Lesson")).to_be_visible()


def test_analyze_shows_a_losses_whole_reason_and_marks_its_cards(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 650})
    board = show(lab, "1")
    lab.do(f"{LOSE}; game.undo()")
    board.expect_moves(6)
    board.press("Coach", "Analyze")
    expect(board.button("10♥ to cell d: loses")).to_be_attached()
    expect(board.button("Stop")).to_be_hidden()
    board.press("10♥ to cell d: loses")
    reason = board.root.locator(".fc-moves-judged p")
    expect(reason).to_contain_text("A♥ stays under 4♦, J♥ and 8♣")
    expect(reason).to_be_in_viewport(ratio=0.98)
    board.press("Next")
    board.expect_marked("data-mark", "TH", "AH", "4D", "JH", "8C")
