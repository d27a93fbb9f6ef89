"""The coach, pasting and copying on the board."""

import json

from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import STATUS, position_in, show

DEAL = Position.from_deal(617)
# On this deal the fourth move loses, and each proof is short.
TIGHT_DEAL = Position.from_deal(10)
LOSE = "game.move_delay = 0; game.play('1a 1b 1c 1d')"


def test_outlook_review_and_rewind(lab):
    board = show(lab, "10")
    expect(board.root.locator("[data-outlook]")).to_have_count(0)
    lab.do(LOSE)
    lost, losing = position_in(lab), int(lab.python("game.review().losing_move"))
    before = TIGHT_DEAL
    for move in lab.python("game.notation").split()[: losing - 1]:
        before = before.after(move)
    board.press("Coach", "Outlook")
    expect(board.root.locator("[data-outlook]")).to_have_text("Unwinnable")
    expect(board.status).to_contain_text("cannot be won")
    assert board.controls_under_the_table() == [
        "Why did I lose?", "Rewind", "Coach", "Moves", "More", "Full screen"
    ]  # fmt: skip
    board.press("Why did I lose?")
    review = board.root.get_by_role("group", name="Review")
    review.get_by_role("img").wait_for()
    loss = review.locator('[data-note="loss"]')
    note = loss.get_by_role("button").first.inner_text()
    assert note.startswith(f"Move {losing}") and note in lab.python("game.review()")
    expect(board.root.locator("[data-mark]").first).to_be_visible()
    board.press(note)
    board.expect_position(before)
    expect(board.root.locator('[data-hint="target"]')).to_have_count(0)
    assert position_in(lab) == lost
    board.press("Back to game")
    board.expect_position(lost)
    board.press("Rewind")
    board.expect_position(before)
    expect(board.root.locator("[data-outlook]")).to_have_text("Winnable")
    expect(board.button("Redo")).to_be_enabled()
    expect(loss).to_contain_text("lost the game, and you took it back")
    expect(review).to_contain_text("You can still win")
    board.press("Hint")
    lab.do("game.move(game.hint().move)")
    with board.expecting_to_say("Preview, 2 of"):
        loss.get_by_role("button", name="Watch its line").click()
    expect(board.root.locator('[data-hint="target"]')).to_have_count(1)
    loss.get_by_role("button", name="Play on from there").click()
    board.expect_position(before)
    assert position_in(lab) == before


def test_a_point_of_the_chart_shows_its_own_position_and_mistakes_become_steps(lab):
    board = show(lab, "10")
    lab.do(LOSE)
    board.press("Coach", "Review")
    board.button("Practise my mistakes").wait_for()
    board.root.locator('[data-number="2"]').click()
    board.expect_position(TIGHT_DEAL.after("1a").after("1b"))
    board.press("Practise my mistakes")
    expect(board.root.get_by_role("group", name="Lesson")).to_contain_text("Step 1 of")


def test_an_analysis_signs_the_cards_and_previews_a_line(lab):
    board = show(lab, "1, move_delay=0")
    lab.do("game.play('6a 6b 4b 4c'); options = Game(game.position).analyze().options")
    here, count = position_in(lab), int(lab.python("len(options)"))
    card, target, move = lab.python(
        "' '.join(map(str, (it.cards[0], it.target, it)))", "it = options[-1].move"
    ).split()
    board.expect_position(here)
    board.press("Coach", "Analyze")
    expect(board.root.locator("[data-option]")).to_have_count(count)
    expect(board.button("Stop")).to_be_hidden()  # it goes on shortening the wins
    expect(board.root.locator('[data-option="winnable"]').first).to_contain_text("moves")
    signed = board.card(card).evaluate("card => getComputedStyle(card, '::after').content")
    assert "✗" in signed
    board.click(card)
    pile = here.pile(target)
    place = board.card(str(pile[-1])) if pile else board.slot(target)
    expect(place).to_have_attribute("data-leads-to", "unwinnable")
    board.root.locator(f'[data-key="{move}"]').click()
    expect(board.root.get_by_role("group", name="Analyze")).to_contain_text("loses the game")
    expect(board.root.locator("[data-arrow]")).to_have_count(1)
    board.press("Next")
    board.expect_position(here.after(move))
    lab.page.keyboard.press("ArrowLeft")
    expect(board.status).to_contain_text("Preview, 1 of")
    assert len(board.controls_under_the_table()) == 6
    board.press("Back to game")
    board.expect_position(here)
    assert (position_in(lab), lab.python("game._play.round.hints")) == (here, "1")


def test_a_nudge_marks_cards_and_a_hint_draws_an_arrow(lab):
    board = show(lab, "617")
    board.press("Coach", "Nudge")
    expect(board.status).to_contain_text(lab.python("Game(617).hint().aim"))
    expect(board.root.locator("[data-mark]").first).to_be_visible()
    expect(board.root.locator("[data-arrow], [data-hint]")).to_have_count(0)
    board.press("Hint")
    expect(board.root.locator("[data-arrow]")).to_have_count(1)
    expect(board.root.locator("[data-mark]")).to_have_count(0)
    assert lab.python("game._play.round.hints") == "2"


def test_a_slow_search_shows_what_is_known_and_can_be_stopped(lab):
    board = show(lab, "146692")
    board.press("Hint")
    expect(board.status).to_contain_text("not yet known")
    board.press("Stop")
    expect(board.button("Stop")).to_be_hidden()
    assert lab.python("(bool(game._screen.jobs), game._play.round.hints)") == "(False, 1)"


def test_a_teachers_drawing_stays_until_the_cards_change(lab):
    board = show(lab, "617")
    lab.do("game.draw(arrows=['83', ('AD', 'hd')], marks=['AS', 3], caption='<i>Look</i>')")
    expect(board.root.locator("[data-arrow]")).to_have_count(2)
    expect(board.root.locator("[data-mark]")).to_have_count(2)
    expect(board.status).to_have_text("<i>Look</i>")
    board.type("83")
    expect(board.root.locator("[data-arrow], [data-mark]")).to_have_count(0)


def test_no_legal_move_is_announced(lab):
    columns = [f"Q{s} K{s}" for s in "CDHS"] + [f"9{s} T{s} J{s}" for s in "CDHS"]
    board = show(lab, f"Position.from_piles({columns}, rules=Rules(cells=0))")
    expect(board.status).to_contain_text("No legal move")


def test_watching_can_be_stopped_and_wins_with_help(lab):
    board = show(lab, "1")
    board.press("Coach")
    expect(board.root.get_by_label("Pace")).to_be_visible()
    reason = lab.python("Game(1).hint().text")
    is_told_first = (
        f"{STATUS} === {json.dumps(reason)} && board.querySelector('[data-moves=\"0\"]')"
    )
    with (
        board.expecting_a_moment(is_told_first),
        board.expecting_a_moment("board.querySelector('[data-moves=\"1\"]')"),
    ):
        board.press("Watch")
    board.press("Stop")
    stopped_at = lab.python("game.move_count")
    lab.page.wait_for_timeout(1500)
    assert lab.python("game.move_count") == stopped_at
    lab.do("game.move_delay = 0; game.play(solve(game.position).moves[:-5])")
    board.expect_position(position_in(lab))
    board.press("Coach", "Watch")
    board.root.get_by_label("Pace").fill("10")
    expect(board.root).to_have_attribute("data-status", "won")
    board.press("More", "Results")
    expect(board.root.get_by_role("listitem").last).to_contain_text("won, but not by hand")


def test_targets_light_up(lab):
    board = show(lab, "617, show_targets=True")
    board.click("QH")
    names = "all => all.map(each => each.dataset.card ?? each.dataset.slot).sort()"
    assert board.root.locator("[data-target]").evaluate_all(names) == ["KC", "KS", *"abcd"]
    assert board.root.locator("[data-needed]").evaluate_all(names) == ["AC", "AD", "AH", "AS"]
    expect(board.root).to_contain_text("1 + 4 = 5 cards")


def test_a_supermove_is_replayed_without_changing_the_game(lab):
    board = show(lab, "617")
    board.type("835332")
    board.expect_moves(3)
    with board.expecting_a_moment("board.querySelector('[data-card=JC][data-pile=a]')"):
        board.press("Replay supermove")
    board.expect_pile("JC", "2")
    assert lab.python("game.move_count") == "3"


def test_paste_step_and_copy(lab):
    board = show(lab, "1")
    board.press("More", "Paste")
    text = board.root.get_by_label("Board or solution")
    text.fill(str(DEAL).replace("JD", "<b>JD</b>"))
    board.press("Load board")
    expect(board.status).to_contain_text("Line 3: '<b>JD</b>' is not a card")
    text.fill(str(DEAL).lower())
    board.press("Load board")
    board.expect_position(DEAL)
    board.press("More", "Paste")
    text.fill("83 53 6a")
    board.press("Load solution", "Forward")
    board.expect_position(DEAL.after("83"))
    board.root.locator("[data-move]").last.click()
    board.press("Back")
    board.expect_position(DEAL.after("83").after("53"))
    board.press("Share", "Copy position")
    expect(board.status).to_have_text("Copied.")
    copied = lab.page.evaluate("navigator.clipboard.readText()")
    assert Position.parse(copied) == position_in(lab)
    expect(board.root.get_by_label("Copied text")).to_have_value(copied)
    board.type("u")
    expect(board.root.get_by_label("Copied text")).to_be_hidden()


def test_trouble_with_the_autosave_shows_on_the_board_and_passes_by_itself(lab):
    board = show(lab, '617, autosave="no-such-folder/game.json"')
    board.type("83")
    board.expect_moves(1)
    expect(board.status).to_contain_text("cannot be saved")
    lab.do("import os, shutil; os.mkdir('no-such-folder')")
    expect(board.status).not_to_contain_text("cannot be saved")
    assert lab.python("FreeCell.load('no-such-folder/game.json').notation") == "83"
    lab.do("game.close(); shutil.rmtree('no-such-folder')")


def test_a_slow_note_draws_the_better_way_and_says_when_its_move_is_taken_back(lab):
    start = Position.from_deal(7851)
    board = show(lab, "7851")
    lab.do("game.move_delay = 0; game.play('1a')")
    board.press("Coach", "Review")
    slow = board.root.locator('[data-note="slow"]')
    expect(slow).to_contain_text("may have cost")
    expect(board.button("Stop")).to_be_hidden()
    expect(board.root.locator("[data-totals]")).to_have_count(1)
    slow.get_by_role("button").first.click()
    board.expect_position(start)
    expect(board.root.locator("[data-arrow]")).to_have_count(1)
    expect(slow.get_by_text("The quicker way starts with")).to_be_visible()
    board.press("Back to game", "Undo")
    expect(slow.get_by_text("You have taken this move back.")).to_be_visible()
