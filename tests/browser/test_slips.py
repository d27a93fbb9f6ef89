"""Fingers, double clicks and slips of the hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import show
from tests.browser.test_room import LAPTOP, PHONE, resize

# The jack of clubs can go home, but one click puts it on the queen of hearts.
TWO_WAYS = 'Position.from_piles(["KH JC", "QH", "QC KC", "TD JD QD KD"])'
TOO_SMALL = """all => all.flatMap(control => {
    const {width, height} = control.getBoundingClientRect();
    return Math.min(width, height) < 44 ? [[control.textContent, width, height]] : [];
})"""


def gap(first, second):
    """Between two boxes, along the axis on which they are further apart."""
    return max(
        max(first[start], second[start])
        - min(first[start] + first[size], second[start] + second[size])
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [LAPTOP, PHONE, PHONE[::-1]])
def test_a_finger_has_room_and_undo_is_far_from_a_new_deal(lab, size):
    resize(lab, size)
    board = show(lab, "617")
    controls = board.root.locator(":is(button, select, input):visible")
    for way_on in ("Full screen", "FreeCell"):
        board.rest()
        assert controls.evaluate_all(TOO_SMALL) == []
        undo = board.button("Undo").bounding_box()
        for name in ("Easy", "Normal", "Hard", "Restart"):
            assert gap(undo, board.button(name).bounding_box()) >= 44
        if size == PHONE:
            table = board.root.locator(".fc-table").bounding_box()
            card = board.card("JD").bounding_box()
            assert card["y"] + card["height"] > table["y"] + 0.8 * table["height"]
        board.press(way_on)
    board.press("More", "Settings")
    assert controls.evaluate_all(TOO_SMALL) == []
    expect(board.root.get_by_label("Theme")).to_have_css("font-size", "16px")  # or an iPhone zooms
    board.press("Leave full screen")


def test_with_one_click_a_double_click_moves_one_card_and_prefers_home(lab):
    board = show(lab, "617, one_click=True")
    board.double_tap("QH", slip=6)
    board.expect_moves(1)
    assert lab.python("game.notation") == "82"
    lab.do(f"game.new_game({TWO_WAYS})")
    board.expect_moves(0)
    board.double_click("JC")
    board.expect_pile("JC", "h")
    assert lab.python("game.notation") == "1h"
    board.press("Undo")
    board.expect_pile("JC", "1")
    board.click("JC")
    board.expect_pile("JC", "2")


def test_a_second_click_presses_no_other_button_and_no_card(lab):
    board, mouse = show(lab, "617, one_click=True"), lab.page.mouse

    def click_twice(name, meanwhile):
        board.button(name).hover()
        for count in (1, 2):
            mouse.down(click_count=count)
            mouse.up(click_count=count)
            meanwhile()

    click_twice("Pause", lambda: expect(board.button("Continue")).to_be_visible())
    assert lab.python("game.status") == "paused"
    board.type("p8353")
    board.expect_moves(2)
    board.button("Undo").dblclick()
    board.expect_moves(4)
    lab.do("game.start_lesson(lessons()[0])")
    click_twice("Skip step", lambda: expect(board.root).to_contain_text("Step 2 of"))
    assert lab.python("game.progress.step") == "2"
    # Whatever the layout, another button comes under the pointer.
    board.press("FreeCell")
    board.root.evaluate(
        """board => board.addEventListener("click", ({target}) => {
            const {x, y} = target.getBoundingClientRect();
            const other = document.body.appendChild(document.createElement("button"));
            other.style = `position: fixed; top: ${y}px; left: ${x}px; padding: 200px; z-index: 99`;
            other.onclick = () => other.remove();
            other.textContent = "Other";
        }, {once: true, capture: true})"""
    )
    click_twice("Lessons", lambda: None)
    assert board.root.evaluate("board => board.contains(document.activeElement)")
    lab.page.get_by_role("button", name="Other", exact=True).click()


def test_a_time_limit_is_at_most_a_day(lab):
    board = show(lab)
    board.press("Game options")
    board.root.get_by_role("switch", name="Time limit").click()
    board.root.get_by_label("Minutes").fill("1e23")
    board.press("Back", "Easy")
    expect(board.root.get_by_label("Minutes")).to_be_visible()
    expect(board.status).to_have_text("The time limit can be at most 1440 minutes.")
