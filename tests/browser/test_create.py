"""A teacher's way from Create to Preview, by mouse."""

from playwright.sync_api import expect

from tests.browser.board import show


def test_a_study_of_two_chapters_is_written_and_previewed(lab):
    board = show(lab)
    root, keys = board.root, lab.page.keyboard
    box = lambda name: root.get_by_role("textbox", name=name, exact=True)  # noqa: E731
    board.press("Create", "From a deal")
    keys.type("1\n")
    box("Title").fill("Week 1")
    expect(board.timer).to_be_hidden()
    box("Comment").fill("Dig out the club.")
    board.press("Ask")
    expect(root.get_by_text("no move follows it")).to_be_visible()
    root.get_by_role("combobox", name="Task").select_option(label="Get a card home")
    board.click("AC")
    board.press("Allow 2 moves")
    box("Hint").fill("Look at column 6.")
    board.drag("3D", "a")
    expect(root.get_by_text("do not reach its goal")).to_be_visible()
    board.drag("2C", "b")
    expect(root.get_by_text("No answer")).to_have_count(0)

    board.press("Chapters", "Add a chapter", "Set up a position", "Add as a chapter", "Chapters")
    box("Chapter's name").fill("Later")
    board.press("Move it earlier", "Delete chapter", "Bring it back", "Move it later")
    box("Comment").fill("That was quick.")
    board.press("Preview")
    expect(root).to_have_attribute("data-step", "1")
    board.press("Hint")
    expect(board.status).to_contain_text("Look at column 6.")
    board.press("Leave preview")
    expect(box("Comment")).to_have_value("That was quick.")
    text = lab.python("str(game.study)")
    assert "{Dig out the club. [%ask home AC] [%moves 2] [%hint Look at column 6.]}" in text
    assert text.index("6a 6b") < text.index('[Chapter "Later"]')

    board.press("My studies", "Rename, copy or delete Week 1", "Rename")
    keys.type("Aces\n")
    board.press("Rename, copy or delete Aces", "Delete", "Bring it back", "Aces")
    expect(box("Comment")).to_have_value("Dig out the club.")
