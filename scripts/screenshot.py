"""Retake the manual's pictures in a real browser: python -m scripts.screenshot"""

import tempfile
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, expect, sync_playwright

from freecell_widget import FreeCell
from tests.browser.board import Board, position_in, show
from tests.browser.hosts import CHROMIUM, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs/pictures"
# The tries of each learner of a made-up class, at the question of the teacher's guide.
TRIES = [["6a 6b"], ["1a 1b", "6a 6b"], ["1a 1b", "2a 2b"], ["1a 1b", "6a 2b", "6a 6b"]]


def take(board: Board, name: str) -> None:
    board.page.mouse.move(0, 0)
    board.centre()
    board.rest()
    board.root.screenshot(path=PICTURES / f"{name}.png")


def take_playing(notebook: Notebook) -> None:
    board = show(notebook, "1, show_outlook=True")
    notebook.do("for _ in range(9): game.move(game.hint().move)")
    board.expect_moves(9)
    board.press("Hint")
    expect(board.root.locator('[data-hint="target"]')).to_be_visible()
    take(board, "board")

    notebook.do("game.new_game(1); game.play('6a 6b 4b 4c 4d')")
    board.press("Why did I lose?")
    expect(board.button("Practise my mistakes")).to_be_visible(timeout=120_000)
    expect(board.button("Stop")).to_be_hidden(timeout=120_000)
    board.expect_position(position_in(notebook))
    take(board, "review")


def take_teaching(notebook: Notebook, folder: Path) -> None:
    """It follows docs/teaching.md, and so fails if a button there has gone."""
    teacher = show(notebook, 'journal="teacher.jsonl"', "teacher")
    take(teacher, "menu")
    teacher.press("Create", "From a deal")
    notebook.page.keyboard.type("1\n")
    write(teacher, "Title", "Week 1")
    write(teacher, "Comment", "Get A♣ home in two moves.")
    teacher.press("Ask")
    teacher.root.get_by_role("combobox", name="Task").select_option(label="Get a card home")
    teacher.rest()
    teacher.click("AC")
    teacher.press("Allow 2 moves")
    write(teacher, "Hint", "Look at column 6.")
    take(teacher, "create")
    teacher.drag("3D", "a")
    teacher.drag("2C", "b")
    expect(teacher.root.get_by_text("No answer")).to_have_count(0)
    teacher.press("Share")
    expect(teacher.button("Lesson file")).to_be_visible()
    take(teacher, "share")
    lesson = teacher.download("Lesson file", folder)

    learner = show(notebook, 'journal="learner.jsonl"', "learner")
    learner.upload("Open a file", lesson)
    expect(learner.root).to_have_attribute("data-step", "1")
    take(learner, "lesson")

    teacher = show(notebook, 'journal="teacher.jsonl"', "teacher")
    teacher.press("Create", "Class report")
    teacher.upload("Choose files", *journals_of_a_class(lesson, folder))
    expect(teacher.root.get_by_role("rowheader")).to_have_count(len(TRIES))
    take(teacher, "report")


def write(board: Board, box: str, text: str) -> None:
    board.root.get_by_role("textbox", name=box, exact=True).fill(text)


def journals_of_a_class(lesson: Path, folder: Path) -> list[Path]:
    journals = [folder / f"Learner {number + 1}.jsonl" for number in range(len(TRIES))]
    for journal, tries in zip(journals, TRIES, strict=True):
        board = FreeCell.lesson(lesson, journal=journal)
        for moves in tries:
            for move in moves.split():
                board.move(move)
            board.restart()
        board.close()
    return journals


def take_study(browser: Browser, folder: Path) -> None:
    cells = nbformat.read(ROOT / "examples/study.ipynb", as_version=4).cells
    names: dict[str, Any] = {}
    exec(next(cell.source for cell in cells if cell.cell_type == "code"), names)
    names["study"].save_page(folder / "study.html")
    page = browser.new_page(viewport={"width": 1060, "height": 800})
    page.goto((folder / "study.html").as_uri())
    viewer = Board(page.locator("body"))
    viewer.press("Last", "Show answer", "Forward")
    page.mouse.move(0, 0)
    viewer.rest()
    page.screenshot(path=PICTURES / "study.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)
        take_study(browser, folder)
        write_notebook(folder / "play.ipynb", "")
        with jupyter(folder) as address_of:
            page = browser.new_page(viewport={"width": 1280, "height": 760})
            notebook = Notebook(page, address_of("play"))
            notebook.close_sidebar()
            take_playing(notebook)
            take_teaching(notebook, folder)


if __name__ == "__main__":
    main()
