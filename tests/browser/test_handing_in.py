"""Two learners at one board."""

from playwright.sync_api import expect

from tests.browser.board import show


def test_the_next_learner_sees_the_name_and_keeps_only_their_own_work(lab):
    board = show(lab, 'lessons=[sheet := puzzles(3, seed=1)], journal="shared.jsonl"')
    solve = "game.start_lesson(sheet, step={0} + 1); game.play(sheet.steps[{0}].solution)".format
    lab.do(solve(0))
    board.press("Leave lesson", "Hand in")
    board.root.get_by_label("Your name").fill("Ana")
    with lab.page.expect_download() as download:
        board.press("Download")
    assert download.value.suggested_filename == "Ana.jsonl"
    board.press("Close", "Hand in")
    expect(board.root.get_by_role("group", name="Hand in")).to_contain_text("Journal of Ana")
    board.press("Close")

    lab.do(f"{solve(1)}; game.next_step()")
    expect(board.root.get_by_role("group", name="Lesson")).to_contain_text("Journal of Ana")
    board.press("That is not me")
    board.root.get_by_role("checkbox", name="step 2").check()
    board.button("The ticked work is mine").dblclick()
    expect(board.status).to_have_text("You now have a journal of your own.")
    expect(board.button("That is not me")).to_have_count(0)
    steps = '[it.step for it in Journal("shared.jsonl").attempts]'
    assert lab.python(steps) == "[2]"

    board.press("Open my journal", "Ana", "None of it is mine")
    expect(board.root.get_by_role("group", name="Menu")).to_contain_text("Journal of Ana")
    assert lab.python(steps) == "[1]"
