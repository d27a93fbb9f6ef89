"""The stages of a teacher's way, on any board. Only words and a deal's number are typed."""

from playwright.sync_api import expect

TITLE, LEARNER = "Semana 1: la sota", "=Zoë"


def box(board, name):
    return board.root.get_by_role("textbox", name=name, exact=True)


def move(board, card, pile, goes_on_home=False):
    board.drag(card, pile)
    board.expect_pile(card, "h" if goes_on_home else pile[0])


def write_two_chapters(board):
    board.press("Create", "Set up a position")
    expect(board.status).to_contain_text("Drag cards")
    for card, pile in [("JS", "1"), ("KS", "1"), ("QS", "2")]:
        move(board, card, pile)
    expect(board.status).to_have_text("This game can be won.")
    board.press("Write a study")
    box(board, "Title").fill(TITLE)
    box(board, "Comment").fill("Send the jack home.")
    board.press("Ask")
    board.root.get_by_role("combobox", name="Task").select_option(label="Get a card home")
    expect(board.root.get_by_text("Click a card on the table.")).to_be_visible()
    board.click("JS")
    board.press("Allow 2 moves")
    move(board, "KS", "a")
    move(board, "JS", "hs")

    board.press("Chapters", "Add a chapter", "From a deal")
    board.page.keyboard.type("1\n")
    board.expect_pile("3D", "6")
    box(board, "Comment").fill("Two aces lie in column 6.")
    move(board, "3D", "a")
    box(board, "Comment").fill("What frees them?")
    board.press("Ask")
    move(board, "2C", "b", goes_on_home=True)
    expect(board.root.locator("[data-move]").last).to_contain_text("2♣")
    board.press("!")
    expect(board.button("!")).to_have_attribute("aria-pressed", "true")
    expect(board.root.get_by_text("No answer")).to_have_count(0)


def solve_and_hand_in(board, folder):
    """From the page that a study opens on. Returns the journal."""
    expect(board.root.get_by_role("heading", name=TITLE)).to_be_visible()
    board.press("Play as a lesson")
    lesson = board.root.get_by_role("group", name="Lesson")
    expect(lesson).to_contain_text("Send the jack home.")
    move(board, "KS", "b")
    move(board, "JS", "hs")
    board.press("Next step")
    expect(lesson).to_contain_text("Two aces lie in column 6.")
    board.press("Next step")
    expect(lesson).to_contain_text("What frees them?")
    move(board, "6S", "b")
    expect(lesson).to_have_attribute("data-state", "failed")
    board.press("Try again")
    board.expect_pile("6S", "1")
    move(board, "2C", "b", goes_on_home=True)
    board.press("Hand in")
    box(board, "Your name").fill(LEARNER)
    return board.download("Download", folder)


def read_the_report(board, journal, folder):
    """From the Create page."""
    board.press("Class report")
    board.upload("Choose files", journal)
    expect(board.root.get_by_role("heading", name=TITLE)).to_be_visible()
    expect(board.root.get_by_role("rowheader")).to_have_text([LEARNER])
    expect(board.root.locator("[data-outcome]")).to_have_text(["✓", "✓", "✓ 1 wrong try"])
    expect(board.root.get_by_text("Move 6♠ to a free cell.")).to_be_visible()
    table = board.download("Download table", folder).read_text(encoding="utf-8-sig")
    assert f'"\'{LEARNER}","done","done","done",3,1,0,' in table
