"""A lesson on paper and in a notebook. tests/hosts/test_printing.py prints one."""

import re
from html import unescape

import pytest

from freecell_widget import FreeCell, Goal, Lesson, Position, Rules, Step, Study, puzzles
from freecell_widget.coach.words.moves import instruction

START = Position.from_piles(["JS KH QS", "KS QH", "KD"], rules=Rules(cells=2, autoplay="off"))
QUESTION = '[Deal "1"] 6a 6b 4b 4c {What now? [%ask]} 24! {It needs no cell.} (4d?)'


def words(html):
    return unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", html, flags=re.DOTALL))


def saved(lesson, folder, **options):
    lesson.save_page(folder / "page.html", **options)
    return (folder / "page.html").read_text(encoding="utf-8")


def test_each_printed_answer_does_its_step_and_none_is_printed_unasked(tmp_path):
    own = [
        Step(START, "Uncover J♠.", Goal.free("JS"), max_moves=2, explanation="Both had a place.")
    ]
    asked = Lesson.from_study(Study.parse(QUESTION)).steps
    lesson = Lesson("all", "All kinds", [*puzzles(4, seed=3).steps, *own, *asked])
    sheet, answers = saved(lesson, tmp_path, answers=True).split('<div class="answers">')
    assert saved(lesson, tmp_path).startswith(sheet) and "<li>" not in saved(lesson, tmp_path)
    for secret in ["Both had a place.", "It needs no cell."]:
        assert secret in answers and secret not in sheet
    assert "Step 5 · in 2 movesUncover J♠.No card goes home by itself." in words(sheet)
    lists = re.findall("<ol>(.*?)</ol>", answers)
    assert len(lists) == len(lesson.steps) == sheet.count('class="fc-diagram"')
    for number, items in enumerate(lists, 1):
        board = FreeCell.lesson(lesson, step=number)
        for item in map(words, re.findall("<li>(.*?)</li>", items)):
            moves = board.position.legal_moves()
            board.move(next(it for it in moves if item.startswith(instruction(board.position, it))))
        assert board.progress.state == "done"
        board.close()


def test_a_page_to_read_has_no_lines_and_a_step_with_no_answer_says_so(tmp_path):
    steps = [Step(START, "Look.", None), Step(START, "Win.", Goal.win(), max_moves=1)]
    page = saved(Lesson("odd", "Odd", steps), tmp_path, answers=True)
    assert page.count('class="lines"') == 1
    assert words(page.split('class="answers"')[1]).endswith(
        "Step 2The search found no answer to this step.\n"
    )


def test_a_teachers_words_stay_text_and_arrows_are_drawn(tmp_path):
    text = "</title><script>alert(1)</script> & 10♥"
    lesson = Lesson("x", text, [Step(START, text, Goal.win(), arrows=["13"], explanation=text)])
    for html in [saved(lesson, tmp_path, answers=True), lesson._repr_html_()]:
        assert "<script" not in html and text in words(html) and 'data-arrow="QS 3"' in html


def test_a_notebook_draws_the_first_steps_of_a_long_lesson():
    lesson = puzzles(3, seed=1)
    assert lesson._repr_html_().count('class="fc-diagram"') == 3
    assert all(step.text in words(lesson._repr_html_()) for step in lesson.steps)
    assert "There are 6 more steps." in puzzles(30, seed=1)._repr_html_()


def test_a_page_never_replaces_the_lesson_file(tmp_path):
    (lesson := puzzles(1, seed=1)).save(tmp_path / "week.json")
    with pytest.raises(ValueError, match=r"should end in \.html"):
        lesson.save_page(tmp_path / "week.json")
    assert Lesson.load(tmp_path / "week.json") == lesson
