"""A study is read with no kernel: from its saved page, and as a cell's output."""

import pytest
from playwright.sync_api import expect

from freecell_widget import Position, Study
from tests.browser.board import IMPORTS, Board, show
from tests.browser.test_access import AXE

MARKUP = "</script><img src=x onerror=alert(1)> $x$"
TEXT = f"""[Title "{MARKUP}"] [Deal "1"] {{{MARKUP} [%mark AC 6]}} 6a (5a {{Or dig here.}}) 6b 4b 4c
{{What now? [%ask]}} 24! {{It needs no cell. [%arrow 8C d]}} (4d? {{No card can move.}}) 7d"""
CHAPTERS = f"""[Title "{"Week 1. " * 12}"]
[Chapter "Two aces"] [Deal "1"]
{{{"Dig out the club. " * 30}[%ask home AC] [%hint Look at column 6.]}} 6a 6b {{Quick.}}
(5b 5c (7c {{Deep.}}) (8c) 7d) (4b?)
[Chapter "The last cell"] [Deal "2"] {{Look.}} 1a"""
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
    ({id, nodes}) => [id, nodes.map(node => node.html.slice(0, 120))])"""


def after(moves):
    position = Position.from_deal(1)
    for move in moves.split():
        position = position.after(move)
    return position


@pytest.fixture
def opened(browser, tmp_path, request):
    """Opens the page from disk. It may ask for no other file, and may raise no error."""
    faults = []

    def open_page(width, height=700, text=TEXT, **options):
        Study.parse(text).save_page(path := tmp_path / "study.html")
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, offline=True, **options)
        request.addfinalizer(context.close)
        page = context.new_page()
        page.on("request", lambda it: it.url == path.as_uri() or faults.append(it.url))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(path.as_uri())
        return page

    yield open_page
    assert not faults


def test_among_many_side_lines_one_button_leads_to_each_in_turn(opened):
    viewer = Board(opened(1366, text='[Deal "1"] 1a (2a) (3a) (4a) (5a) (6a)'))
    viewer.press("Forward")
    for column in "234561":
        viewer.root.get_by_role("button", name="Instead").click()
        viewer.expect_position(after(f"{column}a"))


def test_a_reader_steps_through_the_page_and_answers_its_question(opened):
    page = opened(1366)
    viewer = Board(page)
    caption = viewer.root.get_by_role("group", name="Comment")
    assert page.title() == MARKUP
    expect(caption).to_contain_text(MARKUP)
    viewer.expect_marked("data-mark", "AC", "6")
    page.keyboard.press("ArrowRight")
    viewer.expect_position(after("6a"))
    viewer.press("Instead: 6♣ to cell a")
    expect(caption).to_contain_text("Or dig here.")
    viewer.press("Instead: 3♦ to cell a", "Forward")
    viewer.expect_position(after("6a 6b"))

    viewer.press("Last")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    viewer.expect_position(question := after("6a 6b 4b 4c"))
    assert "needs no cell" not in page.inner_text("body")
    viewer.drag("6S", "9C")
    expect(viewer.status).to_contain_text("do not allow")
    viewer.expect_position(question)
    expect(viewer.button("Forward")).to_be_disabled()
    viewer.drag("6S", "d")
    viewer.expect_position(question.after("1d"))
    expect(caption).to_contain_text("does not look at this move")
    viewer.press("Back")
    viewer.expect_position(question)
    viewer.click("TH", "d")
    expect(caption).to_contain_text("That is not the answer.No card can move.")
    viewer.press("Try again")
    viewer.expect_position(question)
    viewer.drag("9C", "TH")
    expect(caption).to_contain_text("Yes, that is the answer.It needs no cell.")
    expect(viewer.root.locator('[data-arrow="8C d"]')).to_have_css("stroke", "rgb(74, 42, 0)")
    page.keyboard.press("End")
    viewer.expect_position(after("6a 6b 4b 4c 24 7d"))
    viewer.root.get_by_role("button", name="or 10♥ to cell d").click()
    viewer.expect_position(question.after("4d"))
    viewer.press("First")
    viewer.expect_position(after(""))


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: run `npm ci` in js/")
def test_on_a_phone_it_fits_and_axe_finds_nothing(opened):
    page = opened(390, has_touch=True, is_mobile=True, reduced_motion="reduce")
    viewer = Board(page)
    page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
    viewer.button("Last").tap()
    assert page.evaluate(VIOLATIONS) == []
    viewer.slot("d").scroll_into_view_if_needed()
    for place in ("TH", "d"):
        page.touchscreen.tap(*viewer.spot(place))
    viewer.expect_pile("TH", "d")
    viewer.button("Try again").tap()
    page.get_by_label("Your move").select_option(label="9♣ to column 4")
    viewer.button("Try it").tap()
    viewer.expect_pile("9C", "4")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.evaluate(VIOLATIONS) == []
    page.emulate_media(media="print")
    expect(viewer.root).to_be_hidden()
    expect(page.locator(".fc-diagram:visible")).to_have_count(5)
    assert page.evaluate(VIOLATIONS) == []


def test_on_a_sideways_phone_a_reader_reaches_a_goal_and_the_next_chapter(opened):
    page = opened(568, 320, CHAPTERS, has_touch=True, is_mobile=True, reduced_motion="reduce")
    viewer = Board(page)
    caption = viewer.root.get_by_role("group", name="Comment")

    def expect_in_sight(*names):
        for name in names:
            expect(viewer.button(name)).to_be_in_viewport(ratio=0.99)

    def answer(move):
        page.get_by_label("Your move").select_option(label=move)
        viewer.press("Try it")

    expect_in_sight("Try it", "Hint", "Show answer", "Last")
    viewer.press("Hint")
    expect(caption.get_by_text("Look at column 6.")).to_be_in_viewport()
    answer("6♠ to cell a")
    expect(caption).to_contain_text("goes another way")
    viewer.press("Try again")
    answer("3♦ to cell b")
    expect(caption).to_contain_text("Yes. Go on.")
    expect(viewer.button("Forward")).to_be_disabled()
    answer("6♥ to cell b")
    expect(caption).to_contain_text("That is not the answer.")
    viewer.press("Show answer", "Instead: 6♣ to cell b", "Forward", "Instead: 8♣ to cell c")
    expect_in_sight("Leave this side line")
    viewer.press("Leave this side line", "Return to the main line")
    viewer.expect_position(after("6a 6b"))
    viewer.press("Next chapter: The last cell")
    viewer.expect_position(Position.from_deal(2))
    chapters = page.get_by_label("Chapters")
    expect(chapters).to_have_value("2. The last cell")
    chapters.select_option("1. Two aces")
    viewer.expect_position(after("6a 6b"))


def test_without_scripts_it_is_diagrams_whose_marks_lie_on_their_cards(opened):
    page = opened(390, java_script_enabled=False)
    expect(page.locator(".fc-diagram:visible")).to_have_count(5)
    expect(page.get_by_text("No card can move.")).to_be_visible()
    diagram = page.locator(".fc-diagram").first
    card = diagram.get_by_text("A♣").bounding_box()
    mark = diagram.locator('[data-mark="AC"]').bounding_box()
    assert mark == pytest.approx(card, abs=5)


def test_several_outputs_work_apart_and_leave_the_notebook_and_a_board_alone(lab):
    board = show(lab, "617")
    styles = "all => all.map(it => JSON.stringify({...getComputedStyle(it)}))"
    controls = board.root.locator("button, .fc-frame")
    lab.page.mouse.move(0, 0)
    before = controls.evaluate_all(styles)
    first, second = (Board(lab.run(f"{IMPORTS}Study.parse({TEXT!r})")) for _ in range(2))
    cells = lab.cell_count()
    second.press("Last", "Show answer")
    second.type("dd")
    lab.page.keyboard.press("ArrowLeft")
    second.expect_position(after("6a 6b 4b 4c"))
    first.root.scroll_into_view_if_needed()
    first.expect_position(after(""))
    expect(first.root).to_contain_text(MARKUP)
    assert lab.cell_count() == cells
    board.root.scroll_into_view_if_needed()
    lab.page.mouse.move(0, 0)
    board.rest()
    assert controls.evaluate_all(styles) == before
