"""Touch, themes, reduced motion and screen readers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from freecell_widget import Position
from tests.browser.board import show

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
DEAL = Position.from_deal(617)
# A theme is only an attribute that the styles read, so it can change no rule's result but colours'.
# Preloading would read all of JupyterLab's styles each time, for rules about audio and rotation.
VIOLATIONS = """async (board, themes) => {
    const found = [], options = {preload: false, resultTypes: ["violations"]};
    for (const theme of themes) {
        board.dataset.theme = theme;
        const some = theme === "light" ? {} : {runOnly: ["cat.color"]};
        const {violations} = await axe.run(board, {...options, ...some});
        for (const {id, nodes} of violations) {
            found.push([theme, id, nodes.map(node => node.html.slice(0, 120))]);
        }
    }
    return found;
}"""
# The narrow layout sets no colour of its own.
THEMES_AT_WIDTH = {700: ["light"], 1200: ["dark", "classic", "light"]}
RUNNING = "board => board.getAnimations({subtree: true}).length"


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run `npm ci` in js/")
def test_axe_finds_no_violation(lab, tmp_path):
    lab.page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    journal = str(tmp_path / "journal.jsonl")
    board, found = show(lab, f"move_delay=0, journal={journal!r}, lessons=lessons()[:1]"), {}

    def check(screen):
        for width, themes in THEMES_AT_WIDTH.items():
            lab.page.set_viewport_size({"width": width, "height": 800})
            board.rest()
            for theme, rule, nodes in board.root.evaluate(VIOLATIONS, themes):
                found[screen, width, theme, rule] = nodes

    check("menu")
    for page in ("Game options", "Lessons", "Create"):
        board.press(page)
        check(page)
        board.press("Back")
    for panel in ("Progress", "Hand in"):
        board.press(panel)
        check(panel)
        board.press("Close")
    lab.do("game.new_game(1); game.play('1a 1b'); game.show_outlook = True; game.hint()")
    board.press("More")
    check("table")
    board.press("Coach", "Review")
    board.root.locator(".fc-chart").wait_for()
    check("review")
    board.press("Coach", "Analyze")
    board.root.get_by_role("heading", name="The plan").wait_for()
    check("analysis")
    board.root.locator("[data-option]").first.click()
    check("preview")
    board.press("Back to game", "Moves")
    lab.do("game.undo(); game.move('2b'); game.comment('Why?', marks='AC', ask=True)")
    board.root.get_by_role("switch", name="Write a study").click()
    expect(board.button("Remove the mark on A♣")).to_be_visible()
    board.root.get_by_role("combobox", name="Task").select_option(label="Get a card home")
    board.press("This move")
    check("Moves")
    for panel in ("Paste", "Results", "Settings", "Help"):
        board.press("More", panel)
        check(panel)
    board.press("Close", "Full screen", "Coach")
    check("full screen")
    board.press("Leave full screen", "Pause")
    check("pause")
    lab.do("game.start_lesson(lessons()[0])")
    expect(board.button("Skip step")).to_be_visible()
    check("lesson")
    lab.do("game.new_game(1); game.play(solve(1).moves)")
    expect(board.button("Play again")).to_be_visible()
    check("win")
    assert found == {}


def test_cards_and_piles_have_names(lab):
    board = show(lab, "617")
    board.type("8a")
    expect(board.card("QH")).to_have_accessible_name("queen of hearts, cell a")
    expect(board.slot("a")).to_have_accessible_name("Cell a: queen of hearts")
    expect(board.root.get_by_role("log")).to_have_text("queen of hearts to cell a.")


def test_auto_follows_the_notebook_and_the_board_can_choose(lab):
    board = show(lab, "617")
    expect(board.root).to_have_attribute("data-theme", "light")
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(board.root).to_have_attribute("data-theme", "dark")
    lab.command("apputils:change-theme", theme="JupyterLab Light")
    expect(board.root).to_have_attribute("data-theme", "light")
    board.press("More", "Settings")
    board.root.get_by_label("Theme").select_option("classic")
    board.root.get_by_role("switch", name="Four-colour suits").click()
    expect(board.root).to_have_attribute("data-theme", "classic")
    assert lab.python("(game.theme, game.four_colors)") == "('classic', True)"
    color = "card => getComputedStyle(card).color"
    assert len({board.card(f"A{suit}").evaluate(color) for suit in "CDHS"}) == 4
    board.click("KC")
    board.expect_marked("data-selected", "KC")
    expect(board.card("KC")).to_have_css("filter", "none")


@pytest.mark.parametrize(("motion", "animates"), [("reduce", False), ("no-preference", True)])
def test_the_deal_is_animated_unless_motion_is_reduced(lab, motion, animates):
    lab.page.emulate_media(reduced_motion=motion)
    board = show(lab, "617")
    board.root.evaluate(
        f"""board => new MutationObserver(() => {{
            board.most = Math.max(board.most ?? 0, ({RUNNING})(board));
        }}).observe(board, {{subtree: true, attributeFilter: ["data-pile"]}})"""
    )
    lab.do("game.new_game(1); game.move('1a')")
    board.expect_position(Position.from_deal(1).after("1a"))
    assert (board.root.evaluate("board => board.most") > 0) == animates


def test_a_finger_plays_in_a_400_px_window(lab):
    lab.page.set_viewport_size({"width": 400, "height": 760})
    board, screen = show(lab, "617"), lab.page.touchscreen
    toolbar, column = board.button("Hint").bounding_box(), board.slot("1").bounding_box()
    assert toolbar["x"] + toolbar["width"] <= column["x"]
    screen.tap(*board.spot("QH"))
    screen.tap(*board.spot("KC"))
    board.expect_position(DEAL.after("83"))
    board.double_tap("JD")
    board.expect_position(DEAL.after("83").after("1a"))

    top, session = board.root.bounding_box()["y"], lab.page.context.new_cdp_session(lab.page)
    (x, y), (to_x, to_y) = board.spot("6C"), board.spot("d")
    for step in range(7):
        point = {"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    board.expect_pile("6C", "d")
    assert board.root.bounding_box()["y"] == top


def test_forced_colours_keep_the_suits_and_what_is_shown_on_the_cards(lab):
    board = show(lab, "617")
    lab.page.emulate_media(forced_colors="active")
    look = "card => ['color', 'backgroundColor', 'boxShadow'].map(it => getComputedStyle(card)[it])"
    assert board.card("QH").evaluate(look)[:2] == ["rgb(200, 21, 43)", "rgb(255, 255, 255)"]
    assert board.card("KC").evaluate(look)[0] == "rgb(24, 28, 34)"
    assert "rgb(0, 0, 0) 0px 0px 0px 1px inset" in board.card("KC").evaluate(look)[2]
    plain = {name: board.card(name).screenshot() for name in ("QH", "KC", "JD")}
    lab.do("game.show_targets = True; game.draw(marks=['JD'])")
    board.click("QH")
    expect(board.card("KC")).to_have_attribute("data-target", "")
    for name, picture in plain.items():
        assert board.card(name).screenshot() != picture, name
    disabled = board.button("Undo").screenshot()
    board.click("KC")
    expect(board.button("Undo")).to_be_enabled()
    assert board.button("Undo").screenshot() != disabled


def test_a_placeholder_can_be_read_in_a_dark_notebook_with_the_classic_theme(lab):
    board = show(lab, "617, theme='classic'")
    board.press("Moves")
    board.root.get_by_role("switch", name="Write a study").click()
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    try:
        expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        colour = "field => getComputedStyle(field, '::placeholder').color"
        assert board.root.get_by_placeholder("Title").evaluate(colour) == "rgb(76, 92, 82)"
    finally:
        lab.command("apputils:change-theme", theme="JupyterLab Light")


def test_a_teachers_text_takes_its_own_direction_and_cards_stay_whole(lab):
    board = show(lab, "617")
    hebrew = "K♣ מקבל את Q♥ ואז 10♠."
    step = f"Step(game.position, {hebrew!r}, Goal.win())"
    lab.do(f"game.start_lesson(Lesson('hebrew', 'שיעור', [{step}]))")
    text = board.root.get_by_role("paragraph").filter(has_text="מקבל")
    expect(text).to_have_text(hebrew)
    lefts = text.evaluate(
        """text => {
            const lefts = {}, walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
            for (let node; (node = walker.nextNode()); ) [...node.data].forEach((sign, at) => {
                const range = new Range();
                range.setStart(node, at);
                range.setEnd(node, at + 1);
                lefts[sign] = range.getBoundingClientRect().left;
            });
            return lefts;
        }"""
    )
    assert "".join(sorted(".10♠Q♥K♣", key=lefts.get)) == ".10♠Q♥K♣"
    box = text.bounding_box()
    assert box["x"] + box["width"] - lefts["♣"] < 20
