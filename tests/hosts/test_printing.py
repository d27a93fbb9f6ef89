"""A worksheet, printed to PDF by Chromium."""

import re
import shutil

import pytest

from freecell_widget import Goal, Lesson, Position, Rules, Step, puzzles
from tests.hosts.support import run

LONG = "2C 2D 2H 2S 3C 3D KS QH JS TH 9S 8H 7S 6H 5S 4H 3S"


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_step_is_split_and_the_answers_have_pages_of_their_own(paper, page, tmp_path):
    rest = [f"{rank}{suit}" for rank in "KQJT987654" for suit in "CDHS"]
    piles = [" ".join(it for it in rest if it not in LONG and it[1] == suit) for suit in "CDHS"]
    tall = Position.from_piles([LONG, *piles, "3H"], rules=Rules(cells=7, autoplay="off"))
    steps = [*puzzles(7, seed=2).steps]
    steps.insert(2, Step(tall, "Uncover 4♥. " * 30, Goal.free("4H")))
    Lesson("sheet", "Week 1", steps).save_page(tmp_path / "sheet.html", answers=True)
    page.goto((tmp_path / "sheet.html").as_uri())
    page.pdf(path=tmp_path / "sheet.pdf", format=paper)
    pages = run("pdftotext", "-layout", tmp_path / "sheet.pdf", "-").split("\f")[:-1]
    first_answers = next(index for index, text in enumerate(pages) if "Answers: Week 1" in text)
    assert pages[first_answers].lstrip().startswith("Answers") and first_answers <= 4
    numbers = []
    for text in pages[:first_answers]:
        on_page = [int(number) for number in re.findall(r"Step (\d+)", text)]
        cards = [
            card for it in on_page for column in steps[it - 1].position.columns for card in column
        ]
        assert len(re.findall(r"1 +2 +3 +4 +5 +6 +7 +8", text)) == len(on_page)
        for card in set(cards):
            name = str(card)[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(str(card)[1])]
            assert text.count(name) >= cards.count(card)
        numbers += on_page
    assert numbers == list(range(1, len(steps) + 1))
