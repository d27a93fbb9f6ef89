"""The coach, the course, pasting and copying on the board."""

from playwright.sync_api import expect

from freecell_widget import Position, lessons
from tests.browser.board import IMPORTS, Board, position_in, show

DEAL = Position.from_deal(617)
LOSE = """
game.move_delay = 0
game.play("1a 1b 1c 1d")
while game.outlook() != "unwinnable":
    game.move(game.position.legal_moves()[0])
"""


def test_outlook_review_and_rewind(lab):
    board = show(lab, "617")
    expect(board.root.locator("[data-outlook]")).to_have_count(0)
    lab.do(LOSE)
    lost, losing = position_in(lab), int(lab.python("game.review().losing_move"))
    before = DEAL
    for move in lab.python("game.notation").split()[: losing - 1]:
        before = before.after(move)
    board.press("Outlook")
    expect(board.root.locator("[data-outlook]")).to_have_text("Unwinnable", timeout=60_000)
    board.press("Review")
    review = board.root.get_by_role("group", name="Review")
    expect(review.get_by_role("img")).to_be_visible(timeout=60_000)
    note = lab.python(f"next(n.text for n in game.review().notes if n.number == {losing})")
    board.press(note)
    board.expect_position(before)
    expect(board.root.locator('[data-hint="target"]')).to_have_count(1)
    assert position_in(lab) == lost
    board.press("Back to game")
    board.expect_position(lost)
    board.press("Rewind")
    board.expect_position(before)
    expect(board.root.locator("[data-outlook]")).to_have_text("Winnable")
    expect(board.button("Redo")).to_be_enabled()


def test_no_legal_move_is_announced(lab):
    columns = [f"Q{s} K{s}" for s in "CDHS"] + [f"9{s} T{s} J{s}" for s in "CDHS"]
    board = show(lab, f"Position.from_piles({columns}, rules=Rules(cells=0))")
    expect(board.status).to_contain_text("No legal move")


def test_watching_can_be_stopped_and_wins_with_help(lab):
    board = show(lab, "1")
    board.press("Watch")
    board.expect_moves(1)
    board.press("Stop")
    stopped_at = lab.python("game.move_count")
    lab.page.wait_for_timeout(1500)
    assert lab.python("game.move_count") == stopped_at
    board.press("Watch")
    board.root.get_by_label("Pace").fill("10")
    expect(board.root).to_have_attribute("data-status", "won", timeout=90_000)
    board.press("Results")
    expect(board.root.get_by_role("definition").last).to_contain_text("*")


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
    board.press("Replay supermove")
    board.expect_pile("JC", "a")
    board.expect_pile("JC", "2")
    assert lab.python("game.move_count") == "3"


def test_paste_step_and_copy(lab):
    board = show(lab, "1")
    board.press("Paste")
    text = board.root.get_by_label("Board or solution")
    text.fill(str(DEAL).replace("JD", "<b>JD</b>"))
    board.press("Load board")
    expect(board.status).to_contain_text("Line 3: '<b>JD</b>' is not a card")
    text.fill(str(DEAL).lower())
    board.press("Load board")
    board.expect_position(DEAL)
    board.press("Paste")
    text.fill("83 53 6a")
    board.press("Load solution", "Forward")
    board.expect_position(DEAL.after("83"))
    board.press("6a", "Back")
    board.expect_position(DEAL.after("83").after("53"))
    board.press("Copy position")
    expect(board.status).to_have_text("Copied.")
    copied = lab.page.evaluate("navigator.clipboard.readText()")
    assert Position.parse(copied) == position_in(lab)


def test_trouble_with_the_autosave_shows_on_the_board(lab):
    board = show(lab, '617, autosave="no-such-folder/game.json"')
    board.type("83")
    board.expect_moves(1)
    expect(board.status).to_contain_text("cannot be saved")


def test_the_first_lesson_is_played_from_the_menu_by_hints(lab):
    lesson, board = lessons()[0], show(lab)
    board.press("Lessons", lesson.title)
    panel = board.root.get_by_role("group", name="Lesson")
    for number, step in enumerate(lesson.steps, 1):
        expect(panel).to_contain_text(f"Step {number} of")
        played = 0
        while lab.python("game.progress.state") != "done":
            board.expect_position(position_in(lab, rules=step.position.rules))
            board.press("Hint")
            target = board.root.locator('[data-hint="target"]')
            pile = target.evaluate("each => each.dataset.card ?? each.dataset.slot")
            board.drag(lab.python("game.hint().move.cards[0]"), pile)
            played += 1
            board.expect_moves(played)
        board.press("Next step" if number < len(lesson.steps) else "Next lesson")
    expect(panel).to_contain_text(lessons()[1].title)
    board.press("Leave lesson")
    expect(board.button("Lessons")).to_be_visible()


def test_a_teachers_text_stays_text_and_a_wrong_try_can_be_retried(lab):
    markup = "<img src=x onerror=alert(1)>"
    step = f"Step(Position.from_deal(617), {markup!r}, Goal.free('2S'), max_moves=1)"
    board = Board(
        lab.run(f"{IMPORTS}game = FreeCell.lesson(Lesson('a', {markup!r}, [{step}]))\ngame")
    )
    expect(board.root.get_by_text(markup)).to_have_count(2)
    board.type("1a")
    expect(board.root.locator(".fc-judgement")).not_to_be_empty()
    board.press("Try again")
    board.type("8a")
    expect(board.root).to_contain_text("Lesson complete")
    assert lab.python("(game.progress.wrong_tries, game.progress.finished)") == "(1, True)"
