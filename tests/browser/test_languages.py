"""All that a player reads or hears can be translated, and longer words still fit."""

import re
from calendar import month_name

import pytest
from playwright.sync_api import expect

from freecell_widget import lessons
from tests.browser.board import Board, show
from tests.language import made_up
from tests.language.made_up import marked, unmarked_words

SOLVE = "while game.progress.state != 'done': game.move(game.hint().move)"
# Every text that is shown or spoken, and those that reach past an edge which cannot scroll.
READ = """board => {
    const texts = [], clipped = [];
    for (const element of [board, ...board.querySelectorAll(":not(style)")]) {
        for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"])
            texts.push(element.getAttribute(name) ?? "");
        for (const pseudo of element instanceof SVGElement ? [] : ["::before", "::after"])
            texts.push(getComputedStyle(element, pseudo).content.match(/^"(.*)"/)?.[1] ?? "");
        for (const node of element.childNodes) {
            if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
            if (!element.matches("time")) texts.push(node.data);  // the browser words a date
            if (!element.checkVisibility({visibilityProperty: true})) continue;
            if (element.closest("[data-card], [aria-hidden]")) continue;
            const range = document.createRange();
            range.selectNode(node);
            const text = range.getBoundingClientRect();
            for (let frame = element, scrolls = false; ; frame = frame.parentElement) {
                const style = getComputedStyle(frame), box = frame.getBoundingClientRect();
                if (box.width <= 1 && style.overflowX !== "visible") break;  // only to be heard
                const holds = frame === board || frame.matches("button");
                const isWider = text.left < box.left - 1.5 || text.right > box.right + 1.5;
                const isTaller = text.top < box.top - 4 || text.bottom > box.bottom + 4;
                scrolls ||= ["auto", "scroll"].includes(style.overflowY);
                if (isWider && (holds || style.overflowX !== "visible")) clipped.push(node.data);
                else if (isTaller && !scrolls && (holds || style.overflowY !== "visible"))
                    clipped.push(node.data);
                if (frame === board) break;
            }
        }
    }
    return {texts: [...new Set(texts)], clipped};
}"""
BROWSERS_MONTH = "|".join(month_name[1:])
SIZES = [{"width": 390, "height": 844}, {"width": 1366, "height": 768}]


class Tour:
    """Presses buttons by their English names, and checks what shows at each size."""

    def __init__(self, board):
        self.board, self.faults = board, set()

    def press(self, *names):
        self.board.press(*map(marked, names))

    def check(self, scene, shows):
        board = self.board
        expect(board.root).to_contain_text(marked(shows))
        for size in SIZES:
            board.page.set_viewport_size(size)
            board.rest()
            found = board.root.evaluate(READ)
            texts = (re.sub(BROWSERS_MONTH, "", it) for it in found["texts"])
            self.faults |= {("unmarked", it) for it in texts if unmarked_words(it)}
            self.faults |= {(f"clipped: {scene}, {size['width']}", it) for it in found["clipped"]}


@pytest.fixture
def tour(lab, tmp_path):
    made_up.write(tmp_path)
    install, remove = made_up.installing(tmp_path)
    lab.do(install)
    journal = tmp_path / "1"
    tour = Tour(show(lab, f"language={made_up.CODE!r}, move_delay=0, journal={str(journal)!r}"))
    yield tour
    lab.do(f"game.close(); {remove}")


def test_a_game_a_review_a_lesson_and_a_puzzle_in_a_made_up_language(lab, tour):
    board = tour.board
    tour.check("menu", "Deal of the day")
    tour.press("Game options")
    board.root.get_by_text(marked("Rule options")).click()
    tour.check("rules", "Supermove")
    lab.do("game.new_game(1)")
    board.type("12")
    tour.check("refusal", "cannot go on")
    board.type("6a6b4b4c")
    board.expect_moves(4)
    tour.press("Hint")
    tour.check("hint", "onto")
    tour.press("Coach")
    tour.check("coach", "Nudge")
    tour.press("Analyze")
    tour.check("analysis", "The plan")
    board.type("4d")
    tour.press("Why did I lose?")
    tour.check("review", "lost the game")
    lab.do("game.undo(); game.move('24')")
    tour.press("Moves")
    tour.check("moves", "Write a study")
    for panel, shows in [("Help", "foundation"), ("Settings", "Theme"), ("Paste", "Load board")]:
        tour.press("More", panel)
        tour.check(panel, shows)
    lab.do("game.play(solve(game.position).moves)")
    tour.check("win", "Play again")
    tour.press("More", "Results")
    tour.check("results", "streak")
    tour.press("FreeCell", "Progress")
    tour.check("progress", "game")
    lab.do("game.start_lesson('cell-loans')")
    tour.check("step", "Skip step")
    lab.do(SOLVE)
    tour.check("solved", "Well done")
    tour.press("Leave lesson", "Lessons")
    tour.check("lessons", lessons()[0].title)
    tour.press("Back", "Puzzles")
    tour.check("puzzle", "Skip puzzle")
    lab.do(SOLVE)
    tour.check("puzzle solved", "Next puzzle")
    assert not tour.faults, "\n".join(map(str, sorted(tour.faults)))


def test_the_language_changes_in_a_step_and_two_boards_can_differ(lab):
    english, board = show(lab, "617", "other"), show(lab)
    board.press("Full screen", "Game options")
    board.root.get_by_text("Rule options").click()
    board.root.get_by_label("Free cells").select_option("2")
    board.root.get_by_label("Language").focus()
    board.root.get_by_label("Language").select_option(label="Español")
    expect(board.root).to_have_attribute("lang", "es")
    expect(board.root.get_by_label("Idioma")).to_be_focused()
    assert board.root.evaluate("board => board.matches(':fullscreen')")
    board.press("Normal")
    assert lab.python("game.rules.cells") == "2"
    board.root.locator(".fc-enlarge").click()
    lab.do("game.start_lesson('foundations')")
    expect(board.root).to_contain_text(lessons(language="es")[0].steps[0].text)
    lab.do("game.language = 'zh'")
    expect(board.root).to_contain_text(lessons(language="zh")[0].steps[0].text)
    board.type("1h")
    board.expect_moves(1)
    english.type("12")
    expect(english.status).to_contain_text("cannot go on")
    english.press("More", "Help")
    lab.reload()
    again = Board(lab.last_cell())
    expect(again.root).to_have_attribute("lang", "zh-Hans")
