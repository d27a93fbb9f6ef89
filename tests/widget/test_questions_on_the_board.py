"""Writing a question with the board's commands, and Preview."""

from typing import get_args

import pytest

from freecell_widget import FreeCell, Journal, Lesson, Study
from freecell_widget.widget.commands.questions import GoalForm
from tests.widget.page import Page
from tests.widget.test_mending import here
from tests.widget.test_my_studies import begin, do, listed


def editing(text, **files):
    begin(page := Page(FreeCell(**files)), f'[Title "T"] {text}')
    return page


def faults(page):
    return [it["text"] for it in do(page, "unanswered")["faults"]]


def test_a_goal_gets_its_fewest_moves_a_limit_a_hint_and_an_answer():
    page = editing('[Deal "1"] 1a')
    do(page, "set_goal", form="home {}", parts=["AC"])
    do(page, "set_hint", was="", text="Column [6].")
    assert "do not reach its goal" in faults(page)[0]
    found = do(page, "fewest")
    assert found["text"] == "This goal takes 2 moves, and no fewer."
    do(page, "set_move_limit", moves=len(found["line"]))
    do(page, "play_answer", **here(page), line=found["line"])
    assert faults(page) == []
    (step,) = Lesson.from_study(Study.parse(str(page.board.study))).steps
    assert (step.max_moves, step.hint, page.board.study.lines[1]) == (2, "Column [6].", "1a")
    do(page, "go_to", move=0)
    do(page, "annotate", ask=False)
    comment = do(page, "moves")["comment"]
    assert (comment["goal"], comment["max_moves"], comment["hint"]) == ("", 0, "Column [6].")


@pytest.mark.parametrize("form", get_args(GoalForm))
def test_each_goal_is_shown_as_it_was_picked(form):
    page = editing('[Deal "1"]')
    parts = ["1"] if "cells" in form else ["9H", "TS"][: form.count("{}")]
    do(page, "set_goal", form=form, parts=parts)
    goal = do(page, "moves")["goal"]
    assert (goal["form"], goal["parts"]) == (form, parts)


def test_a_bad_goal_or_limit_changes_nothing():
    page = editing('[Deal "1"] {[%ask home AC]}')
    before = page.board.study
    assert page.ask("set_goal", form="home {}", parts=["ZZ"])["error"]
    assert page.ask("set_goal", form="home {}", parts=[])["error"]
    assert page.ask("set_move_limit", moves=-1)["error"]
    assert page.ask("play_answer", **here(page), line=["6a", "12"])["error"]
    assert page.board.study == before


def test_an_answer_in_a_side_line_leaves_the_main_line_alone():
    page = editing('[Deal "1"] 1a (6a {What now? [%ask]} 4b? (6b))')
    page.board.play("6a 6b")
    assert "marked as a mistake" in faults(page)[0]
    assert do(page, "moves")["leavesAnswer"]
    do(page, "make_answer")
    assert (faults(page), page.board.study.lines) == ([], ("1a", "6a 6b", "6a 4b"))


def test_preview_goes_to_a_question_with_no_answer():
    page = editing('[Chapter "A"] [Deal "1"] {Hi.} [Chapter "B"] [Deal "2"] 1a 2b {[%ask]}')
    assert do(page, "unanswered")["chapters"] == [1]
    assert "after move 2" in page.ask("preview")["error"]
    assert (page.snapshot["front"], page.board.deal, page.board.notation) == ("editor", 2, "1a 2b")
    assert "no question" in editing('[Deal "1"] 1a').ask("preview")["error"]


def test_preview_is_the_learners_lesson_and_records_nothing(tmp_path):
    text = '[Chapter "A"] [Deal "1"] {Read.} [Chapter "B"] [Deal "1"] {Dig. [%ask home AC]} 6a 6b'
    page = editing(text, journal=(path := tmp_path / "j.jsonl"))
    written, game = path.read_bytes(), page.snapshot["game"]
    for _ in range(2):
        do(page, "preview")
        assert (page.snapshot["lesson"]["text"], page.snapshot["lesson"]["left"]) == ("Read.", 2)
        do(page, "next_step", step=1)
        page.board.play("6a 6b")
        assert page.settle()["lesson"]["state"] == "done"
        do(page, "leave_preview")
        assert (page.snapshot["front"], page.snapshot.get("leftLesson")) == ("editor", None)
    assert (path.read_bytes(), page.board.attempts) == (written, ())
    do(page, "preview")
    do(page, "set_hint", game=game, move=0, was="", text="Typed late.")
    assert list(listed(page)) == ["T"]
    assert "Typed late." in str(*Journal(path).studies)
    assert "T" not in [title for _, title, _ in page.snapshot["menu"]["lessons"]]
