"""Mouse, keyboard and toolbar in JupyterLab."""

import pytest
from playwright.sync_api import expect

from freecell_widget import Position, Rules, solve
from tests.browser.board import Board, position_in, show

DEAL = Position.from_deal(617)
RUN = 'Position.from_piles(["KS QH JS", "KC", "KH QS JH"], rules=Rules(autoplay="off"))'


def test_a_game_is_won_by_mouse_from_the_menu(lab):
    board = show(lab)
    board.press("Easy")
    expect(board.root.locator(".fc-deal")).to_contain_text("Easy#")
    position = position_in(lab)
    moves = solve(position).moves
    for number, move in enumerate(moves):
        board.expect_position(position)
        card = str(move.cards[0])
        target = "hc" if move.target == "h" else move.target
        (board.drag if number % 2 else board.click)(card, target)
        position = position.after(move)
    board.expect_status("won")
    expect(board.root.get_by_role("group", name="Outcome")).to_contain_text(
        f"{len(moves)} moves in"
    )
    assert lab.python("game.position.is_won") == "True"
    board.press("More", "Results")
    expect(board.root.get_by_role("group", name="Results")).to_contain_text("1 of 1")
    board.press("Play again")
    board.expect_status("playing")


def test_a_game_is_won_at_full_typing_speed(lab, animated):
    board = show(lab, "1")
    position, moves = Position.from_deal(1), solve(1).moves
    for move in moves:
        position = position.after(move)
    keys = " ".join(map(str, moves))
    board.type(keys[:2] + "ur" + keys[2:])
    board.expect_status("won")
    outcome = board.root.get_by_role("group", name="Outcome")
    expect(outcome).to_contain_text(f"{len(moves) + 2} moves in")
    expect(outcome).to_contain_text(f"Undos count as moves; {len(moves)} led here.")
    board.root.evaluate("board => board.getAnimations({subtree: true}).map(it => it.finish())")
    board.expect_position(position)


def test_arrows_move_part_of_a_run(lab):
    board = show(lab, RUN)
    board.root.focus()
    for key in ["ArrowUp", "Enter", "ArrowLeft", "Space"]:
        lab.page.keyboard.press(key)
    board.expect_pile("QH", "8")
    assert lab.python("game.notation") == "18v2"
    expect(board.card("JS")).to_have_css("outline-style", "solid")
    expect(board.root.get_by_role("log")).to_have_text(
        "queen of hearts, jack of spades to column 8."
    )


def test_a_refused_card_slides_back_with_the_reason(lab, animated):
    board = show(lab, "617")
    board.drag("JD", "KS")
    expect(board.status).to_contain_text("J♦ cannot go on K♠")
    board.expect_position(DEAL)
    board.expect_moves(0)


def test_double_click_goes_home_or_else_to_a_cell(lab):
    board = show(lab, RUN)
    board.double_click("KC")
    board.expect_pile("KC", "h")
    board.double_click("JH")
    board.expect_pile("JH", "h")
    board = show(lab, "617")
    board.double_click("QH")
    board.expect_pile("QH", "a")


def test_undo_at_once_after_a_double_click_loses_no_card(lab, animated):
    board = show(lab, "5")
    start = Position.from_deal(5)
    board.double_click(str(start.pile(5)[-1]))
    lab.page.keyboard.press("u")
    board.expect_moves(2)
    board.expect_position(start)
    expect(board.root.locator("[data-card]:visible")).to_have_count(52)


def test_a_drop_goes_to_the_legal_pile_that_it_overlaps(lab):
    board = show(lab, "617")
    (legal_x, y), (other_x, _) = board.spot("KC"), board.spot("4")
    board.drag("QH", (legal_x + 0.7 * (other_x - legal_x), y))
    board.expect_pile("QH", "3")


def test_an_empty_column_gets_exactly_the_cards_picked_up(lab):
    board = show(lab, RUN)
    board.drag("QH", "8")
    board.expect_moves(1)
    assert lab.python("game.notation") == "18v2"


@pytest.mark.parametrize("how", ["escape", "right-click", "back"])
def test_a_drag_can_be_cancelled(lab, how):
    board = show(lab, "617")
    home = board.spot("QH")
    board.lift("QH", "KC")
    if how == "escape":
        lab.page.keyboard.press("Escape")
    elif how == "right-click":
        lab.page.mouse.click(*board.spot("KC"), button="right")
    else:
        lab.page.mouse.move(*home)
    lab.page.mouse.up()
    board.expect_position(DEAL)
    assert lab.python("game.move_count") == "0"


def test_a_dragged_card_stays_on_the_board_and_selects_no_text(lab):
    board = show(lab, "617")
    board.lift("QH", (5, 5))
    card, table = board.card("QH").bounding_box(), board.root.bounding_box()
    assert (card["x"] >= table["x"], card["y"] >= table["y"]) == (True, True)
    assert lab.page.evaluate("getSelection().toString()") == ""
    expect(board.root).to_be_focused()


def test_one_click_allows_take_backs(lab):
    board = show(lab, "5")
    board.type("53")
    board.expect_position(Position.from_deal(5).after("53"))
    board.drag("AD", "a")
    expect(board.status).to_contain_text("Cards stay on the foundations")
    board.press("Allow take-backs")
    expect(board.status).to_contain_text("allowed")
    board.drag("AD", "a")
    board.expect_pile("AD", "a")
    board.type("ahhdb")
    board.expect_pile("AD", "b")


def test_toolbar(lab):
    board = show(lab, "617")
    for name in ("Undo", "Redo"):
        expect(board.button(name)).to_be_disabled()
    board.press("Hint")
    expect(board.root.locator('[data-hint="target"]')).to_have_count(1)
    card = board.root.locator('[data-hint="source"]').first.get_attribute("data-card")
    assert card in lab.python("list(map(str, game.hint().move.cards))")
    board.type("83")
    board.press("Undo", "Redo")
    board.expect_moves(3)
    expect(board.root.locator("[data-hint]")).to_have_count(0)
    board.press("Pause")
    expect(board.root.locator("[data-card]:visible")).to_have_count(0)
    expect(board.button("Undo")).to_be_disabled()
    board.type("u")
    expect(board.status).to_contain_text("paused")
    expect(board.status).not_to_contain_text("resume()")
    board.press("Continue", "Restart")
    board.expect_position(DEAL)
    board.press("Bring it back")
    board.expect_moves(3)
    board.press("FreeCell", "Back to game")
    board.expect_position(DEAL.after("83"))


def test_menu_sets_the_limit_the_rules_and_the_deal(lab):
    board = show(lab)
    expect(board.button("Back to game")).to_have_count(0)
    board.press("Game options")
    board.root.get_by_text("Rule options").click()
    board.root.get_by_label("Free cells").select_option("7")
    board.root.get_by_label("Supermove").select_option("single")
    expect(board.root).to_contain_text("One card at a time.")
    board.press("Back")
    expect(board.button("Game options")).to_contain_text("Changed rules")
    board.press("Game options")
    board.root.get_by_label("Deal number").fill("99999999999")
    board.press("Deal")
    expect(board.status).to_contain_text("There is no deal 99999999999")
    board.root.get_by_role("switch", name="Time limit").click()
    board.root.get_by_label("Minutes").fill("0")
    board.press("Hard")
    expect(board.status).to_contain_text("positive number")
    board.root.get_by_label("Minutes").fill("0.05")
    with board.expecting_a_moment(
        "/0:0[123]/.test(board.querySelector('[role=timer]').textContent)"
    ):
        board.press("Hard")
    board.expect_status("timed_out")
    expect(board.timer).to_have_text("0:00")
    expect(board.root.get_by_role("group", name="Outcome")).to_contain_text("Time is up")
    board.expect_position(position_in(lab, rules=Rules(cells=7)))
    assert lab.python("(game.rules.supermove, game.difficulty)") == "('single', 'hard')"


def test_a_sorted_board_offers_to_finish(lab):
    board = show(lab, RUN)
    board.press("Finish")
    board.expect_status("won")


def test_replacing_a_game_that_only_needs_finish_records_a_win(lab):
    board = show(lab, RUN)
    board.type("2a")
    board.press("Easy", "More", "Results")
    expect(board.root.get_by_role("group", name="Results")).to_contain_text("1 of 1")


def test_everything_is_within_two_clicks_of_six_controls(lab):
    board = show(lab, "617")
    always = ["Coach", "Moves", "More", "Full screen"]
    assert board.controls_under_the_table() == always
    board.type("835332")
    expect(board.button("Replay supermove")).to_be_visible()
    assert board.controls_under_the_table() == ["Replay supermove", *always]
    board.press("Coach")
    expect(board.button("Review")).to_contain_text("Why did I lose?")
    coach = {
        "Nudge",
        "Analyze",
        "Review",
        "At once",
        "Outlook",
        "Targets",
        "Watch",
        "Pace",
        "Rewind",
    }
    assert set(board.controls_under_the_table()) == {"Replay supermove", *always, *coach}
    board.press("More")
    more = {"Paste", "Set up a position", "Results", "Settings", "Help"}
    assert set(board.controls_under_the_table()) == {"Replay supermove", *always, *more}
    board.press("Coach", "At once")
    expect(board.status).to_contain_text("1 + 4 = 5 cards")
    board.press("Coach")
    board.click("d")
    expect(board.button("Coach")).to_have_attribute("aria-expanded", "false")


def test_every_view_follows_and_other_games_do_not(lab):
    first, other = show(lab, "617"), show(lab, "617", name="other")
    second = Board(lab.run("game"))
    second.drag("QH", "KC")
    second.expect_moves(1)
    lab.do('game.move("53")')
    for view in (first, second):
        view.root.scroll_into_view_if_needed()
        view.expect_position(DEAL.after("83").after("53"))
    other.expect_moves(0)


def test_scripted_moves_play_out_until_the_player_acts(lab):
    board = show(lab, "617, move_delay=60")
    lab.do('game.play("83 53 6a")')
    board.expect_moves(3)
    board.expect_position(DEAL.after("83"))
    board.type("6b")
    board.expect_position(DEAL.after("83").after("53").after("6a").after("6b"))
