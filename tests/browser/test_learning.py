"""Lessons, puzzles and the journal on the board."""

from playwright.sync_api import expect

from freecell_widget import lessons
from tests.browser.board import IMPORTS, Board, position_in, show

SOLVE = "while game.progress.state != 'done': game.move(game.hint().move)"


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


def test_a_learner_skips_goes_back_and_finds_the_way_back_from_a_game(lab):
    board = show(lab)
    board.press("Lessons", lessons()[0].title, "Skip step")
    panel = board.root.get_by_role("group", name="Lesson")
    expect(panel).to_contain_text("Step 2 of")
    board.press("Previous step")
    expect(panel).to_contain_text("Step 1 of")
    board.button("Next step").dblclick()
    expect(panel).to_contain_text("Step 2 of")
    for name in ("Easy", "Restart"):
        expect(board.button(name)).to_have_count(0)
    board.press("FreeCell", "Easy")
    expect(board.status).to_contain_text("You left")
    board.press("Back to lesson")
    expect(panel).to_contain_text("Step 2 of")
    assert lab.python("[(it.step, it.outcome) for it in game.attempts]") == "[(1, 'skipped')]"


def test_puzzles_go_on_without_end_and_a_new_board_has_the_record(lab):
    board = show(lab, "journal='puzzler.jsonl', move_delay=0")
    board.press("Puzzles")
    panel = board.root.get_by_role("group", name="Lesson")
    expect(panel).to_contain_text("Level 1")
    lab.do(SOLVE)
    board.press("Next puzzle", "Skip puzzle")
    expect(panel).to_contain_text("Puzzle 3")
    panel.get_by_label("Which puzzles").select_option(label="Missed puzzles")
    expect(panel).to_contain_text("This puzzle is a repeat")
    lab.do("game.new_game(617); game.move('83'); game.new_game(1); game.theme = 'classic'")
    board = show(lab, "journal='puzzler.jsonl'")
    expect(board.root).to_have_attribute("data-theme", "classic")
    board.press("More", "Results")
    results = board.root.get_by_role("group", name="Results")
    expect(results).to_contain_text("1 of 1 solved")
    expect(results).to_contain_text("puzzler.jsonl")
    board.press("Deal #617 again")
    expect(board.root.get_by_role("group", name="Game")).to_contain_text("#617")


def test_the_steps_show_their_states_and_a_page_to_read_needs_no_move(lab):
    page = "Step(Position.from_deal(1), 'Look.', None)"
    lesson = f"Lesson('mix', 'Mix', [{page}, *lessons()[0].steps[:2], {page}])"
    board = Board(lab.run(f"{IMPORTS}game = FreeCell.lesson({lesson})\ngame"))
    expect(board.button("Skip step")).to_be_hidden()
    board.press("Next step", "Skip step", "Step 4", "Done reading")
    expect(board.root).to_contain_text("with 2 steps still to do")
    board.press("Step 2, skipped")
    expect(board.root).to_contain_text("Step 2 of 4 · skipped")
    board.type("1h")
    expect(board.button("Step 2, done")).to_have_attribute("aria-current", "step")
    steps = board.root.get_by_role("group", name="Steps").get_by_role("button")
    expect(steps).to_have_text(["1 ✓", "2 ✓", "3", "4 ✓"])
