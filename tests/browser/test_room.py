"""The whole board is in view, on a laptop and on a phone, and full screen."""

import re

import pytest
from playwright.sync_api import expect

from freecell_widget import Position, lessons
from tests.browser.board import IMPORTS, Board, show
from tests.browser.hosts import PANEL, UNTIL_RELEASED

DEAL = Position.from_deal(617)
LAPTOP, DESKTOP, SMALL, PHONE = (1366, 768), (1920, 1080), (900, 700), (390, 844)
LONG_COLUMN = re.findall("..", "2C2D2H2S3C3HKSQHJSTH9S8H7S6H5S4H3S3DAS")
REST = [
    rank + suit for rank in "A23456789TJQK" for suit in "CDHS" if rank + suit not in LONG_COLUMN
]
LONG = f"Position.from_piles({[LONG_COLUMN, *(REST[n::7] for n in range(7))]})"
SCROLL = (
    "document.querySelector('.jp-Notebook .freecell').closest('.jp-WindowedPanel-outer').scrollTop"
)


def resize(lab, size):
    lab.page.set_viewport_size({"width": size[0], "height": size[1]})


def expect_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.995)


def scroll_by(board, pixels):
    board.page.evaluate(f"{SCROLL} += {pixels}")
    board.rest()


def below_the_fold(lab, arguments=""):
    """A board under a long cell, whose foot is out of sight."""
    board = Board(lab.run(f"{IMPORTS}{chr(10) * 25}game = FreeCell({arguments})\ngame"))
    board.root.evaluate("board => board.scrollIntoView({block: 'end'})")
    scroll_by(board, -140)
    expect(board.button("More")).not_to_be_in_viewport()
    return board


def card_width(board):
    board.rest()
    return board.card("QH").bounding_box()["width"]


@pytest.mark.parametrize("size", [LAPTOP, (1366, 650), DESKTOP, SMALL, PHONE])
def test_a_deal_a_panel_and_a_lesson_bring_the_whole_board_into_view(lab, size):
    resize(lab, size)
    if size == SMALL:
        lab.page.evaluate("jupyterapp.shell.expandLeft()")
    board = below_the_fold(lab)
    board.press("Easy")
    expect(board.button("Hint")).to_be_visible()
    expect_in_view(board.root, board.button("Hint"), board.button("Restart"), board.button("More"))
    board.press("More", "Paste")
    expect_in_view(board.root, board.root.get_by_label("Board or solution"))
    board.press("Close", "FreeCell", "Lessons", lessons()[3].title)
    lesson = board.root.get_by_role("group", name="Lesson")
    text = lesson.get_by_text(lessons()[3].steps[0].text)
    expect(text).to_be_visible()
    board.type("1h")
    expect(board.status).to_contain_text("cannot")
    expect_in_view(board.root, text, board.status, board.button("Skip step"))
    scroll_by(board, -60)
    board.button("Skip step").evaluate("button => button.click()")
    expect(lesson).to_contain_text("Step 2 of")
    expect_in_view(board.root)
    board.press("FreeCell", "Puzzles")
    expect_in_view(board.root, board.button("Skip puzzle"))


def test_only_the_players_own_action_scrolls_and_never_during_a_drag(lab, release):
    resize(lab, LAPTOP)
    board = below_the_fold(lab, "1")
    board.click("d")
    top = lab.page.evaluate(SCROLL)
    lab.do("game.new_game(617); game.hint()")
    board.expect_position(DEAL)
    board.answered()
    outside_a_cell = f"code => void {PANEL}.sessionContext.session.kernel.requestExecute({{code}})"
    lab.page.evaluate(outside_a_cell, UNTIL_RELEASED)
    with board.hurried():
        board.type("14")
        board.lift("QH", "7")
    release()
    expect(board.status).to_contain_text("J♦ cannot go on 4♥")
    assert lab.page.evaluate(SCROLL) == top
    lab.page.keyboard.press("Escape")
    lab.page.mouse.up()
    board.type("?")
    expect_in_view(board.root)


def test_a_new_board_and_a_move_bring_the_whole_board_into_view(lab):
    resize(lab, LAPTOP)
    lab.run(f"{IMPORTS}{chr(10) * 15}FreeCell()")
    for name in ("Easy", "Lessons", "Puzzles", "Game options", "Create"):
        expect_in_view(lab.page.get_by_role("button", name=name, exact=True))
    board = below_the_fold(lab, "617")
    board.drag("QH", "KC")
    expect_in_view(board.root)


def test_the_fullest_menu_needs_no_scrolling_on_a_laptop(lab, tmp_path):
    resize(lab, LAPTOP)
    board = show(lab, f"1, journal={str(tmp_path / 'journal.jsonl')!r}, lessons=lessons()[:4]")
    board.type("1a")
    board.press("Easy", "FreeCell")
    expect(board.button("Bring it back")).to_be_visible()
    expect_in_view(*board.root.locator(":is(button, input, select):visible").all())


def test_a_board_takes_its_share_of_any_container(lab):
    cell = lab.run(
        f"""{IMPORTS}from ipywidgets import *
game, note = FreeCell(1), Label("notes")
fixed = FreeCell(1)
fixed.layout = Layout(width="500px", height="520px")
VBox([
    HBox([game, note]),
    HBox([VBox([game]), note]),
    VBox([game], layout=dict(align_items="center")),
    HBox([game, HTML("word " * 500)]),
    HBox([game, game]),
    GridBox([game, note], layout=dict(grid_template_columns="auto auto")),
    HBox([fixed, note]),
])"""
    )
    boards = cell.locator(".freecell")
    expect(boards).to_have_count(8)
    expect(boards.last).to_have_css("width", "500px")
    whole = cell.locator(".widget-vbox").first.bounding_box()["width"]
    shares = [round(board.bounding_box()["width"] / whole, 1) for board in boards.all()[:-1]]
    assert min(shares[:3] + shares[6:]) >= 0.9 and shares[3:6] == [0.5] * 3, shares
    assert 480 <= boards.last.bounding_box()["height"] <= 520
    is_cut = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.className)"
    assert cell.locator(".widget-label, .widget-box").evaluate_all(is_cut) == []


def test_a_laptop_has_large_cards_and_a_task_beside_its_verdict(lab):
    resize(lab, (1366, 657))
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    board = show(lab, "617")
    assert card_width(board) >= 72
    expect_in_view(board.root)
    step = lessons()[3].steps[0]
    lab.do("game.start_lesson(lessons()[3]); game.play(lessons()[3].steps[0].solution)")
    lab.close_sidebar()
    for size in ((1366, 620), (390, 664)):
        resize(lab, size)
        board.centre()
        words = map(board.root.get_by_text, (step.text, "Well done"))
        expect_in_view(*words, board.button("Next step"))


@pytest.mark.parametrize("size", [(667, 375), (720, 390)])
def test_nudge_is_in_sight_on_a_phone_that_is_sideways(lab, size):
    resize(lab, size)
    board = show(lab, "617")
    for way_on in ("Full screen", "Leave full screen"):
        board.rest()
        board.press("Coach")
        expect_in_view(board.root, board.button("Nudge"))
        board.press("Coach", way_on)


def test_cards_follow_the_windows_height(lab):
    board, widths = show(lab, "617"), []
    for height in (1100, 800, 650, 1100):
        resize(lab, (1400, height))
        widths.append(card_width(board))
    assert widths[3] == widths[0] > widths[1] > widths[2] >= 54


def test_a_long_message_covers_no_card_and_moves_only_those_in_its_way(lab):
    resize(lab, (480, 760))
    board = show(lab, "24815")
    cards = board.root.locator("[data-card]")
    feet = "all => all.map(card => card.getBoundingClientRect().bottom)"
    before, top = cards.evaluate_all(feet), board.slot("1").bounding_box()
    lab.do("game.draw(caption='A long caption. ' * 24)")
    expect(board.status).to_contain_text("A long caption.")
    expect_in_view(board.status)
    board.rest()
    assert max(cards.evaluate_all(feet)) <= board.status.bounding_box()["y"] < max(before)
    assert board.slot("1").bounding_box() == top


def test_nineteen_cards_stay_readable_and_inside_the_table(lab):
    board = show(lab, LONG)

    def check(least_width):
        board.rest()
        first, second, last = (board.card(LONG_COLUMN[n]).bounding_box() for n in (0, 1, -1))
        stage = board.root.locator(".fc-stage").bounding_box()
        assert last["y"] + last["height"] <= stage["y"] + stage["height"]
        index = board.card("2C").locator(".fc-corner").bounding_box()
        assert index["y"] + index["height"] <= second["y"]
        assert first["width"] >= least_width

    overflows = """board => { const box = board.closest(".jp-OutputArea-output");
        return [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight] }"""
    for size, least_width in [(DESKTOP, 80), (LAPTOP, 54), (SMALL, 48), (PHONE, 24)]:
        resize(lab, size)
        check(least_width)
        assert board.root.evaluate(overflows) == [0, 0]
    for size in (PHONE, PHONE[::-1]):
        resize(lab, size)
        board.press("Full screen")
        expect(board.button("Leave full screen")).to_be_visible()
        check(40)
        board.press("Leave full screen")


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1]])
@pytest.mark.parametrize("has_api", [True, False])
def test_full_screen_plays_and_gives_the_page_back(lab, size, has_api):
    resize(lab, size)
    board = below_the_fold(lab, "617")
    if not has_api:
        board.root.evaluate("board => { board.requestFullscreen = board.showPopover = undefined }")
    board.button("Full screen").focus()
    board.rest()
    top = lab.page.evaluate(SCROLL)
    lab.page.keyboard.press("Enter")
    expect(board.button("Leave full screen")).to_be_focused()
    assert lab.page.evaluate("Boolean(document.fullscreenElement)") == has_api
    assert card_width(board) >= 40
    assert board.root.bounding_box() == {"x": 0, "y": 0, "width": size[0], "height": size[1]}
    lab.page.keyboard.press("Tab")
    expect(board.root).to_be_focused()
    board.drag("QH", "KC")
    board.type("5314")
    expect(board.status).to_contain_text("J♦ cannot go on 4♥")
    board.press("Moves")
    expect_in_view(board.status, board.button("Hint"), board.button("Back"))
    board.expect_position(DEAL.after("83").after("53"))
    lab.page.evaluate(f"{SCROLL} = 0")
    for _ in ("panel", "message", "full screen"):
        expect(board.button("Leave full screen")).to_be_visible()
        lab.page.keyboard.press("Escape")
    expect(board.button("Full screen")).to_be_focused()
    board.rest()
    assert lab.page.evaluate(SCROLL) == top
