"""Lessons in files: whole after a round trip, and refused with the cause if faulty."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import (
    Card,
    Game,
    Goal,
    Lesson,
    NotationError,
    Position,
    Rules,
    Step,
    lessons,
    puzzles,
)
from freecell_widget.course.files.reading import read_lesson
from freecell_widget.course.files.writing import write_lesson
from freecell_widget.course.goals.answers import Answers
from freecell_widget.course.goals.measured import EmptyCells
from freecell_widget.course.puzzles.table import puzzle_of
from tests.course.learner import fact, said, verdict
from tests.support import damaged, positions

FIXTURE = Path(__file__).parents[1] / "released/lesson-version-1.json"  # never edited
DEAL = Position.from_deal(1)
GOOD = {"deal": 1, "text": "Dig.", "goal": "home AC"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "lesson.json"


def typed(path, *steps, **fields):
    content = {"format": "freecell-widget lesson", "version": 1, "name": "mine", "title": "Mine"}
    path.write_text(json.dumps({**content, "steps": steps, **fields}))
    return path


def test_a_file_of_version_1_opens_whole_and_can_be_played():
    lesson = Lesson.load(FIXTURE)
    small = Position.from_piles(["JS KH QS", "KS QH", "KD"], rules=Rules(cells=2, autoplay="off"))
    assert (lesson.name, lesson.title) == ("version-1", "Every part of the format")
    assert lesson.steps[:3] == (
        Step(
            small,
            "Uncover J♠ in two moves.",
            Goal.free("JS"),
            hint="Q♠ fits on a red king.",
            max_moves=2,
            explanation="K♥ needed room <and no more>.",
            arrows=[("QS", "KD"), "1a"],
            marks=["JS", 3],
        ),
        Step(DEAL, "Get A♣ home.", Goal.home("AC")),
        Step(small, "Win.", Goal.win()),
    )
    answers = [
        "53 53",
        "12 18v2 28",
        "32 32 31",
        "b3 13 1b",
        "6b 6c",
        "2a",
        lesson.steps[9].solution,
    ]
    for step, answer in zip(lesson.steps[3:], answers, strict=True):
        assert fact(step, answer).state == "done"
    trapped = lesson.steps[3]
    assert said(trapped, "2a").startswith("No column")


@pytest.mark.parametrize("lesson", [*lessons(), puzzles(20, seed=1)], ids=lambda it: it.name)
def test_the_course_and_puzzles_come_back_whole(lesson, path):
    lesson.save(path)
    again = Lesson.load(str(path))
    assert {again} == {lesson}
    assert list(map(puzzle_of, again.steps)) == list(map(puzzle_of, lesson.steps))


@settings(max_examples=40)
@given(positions(), st.text(st.characters(), min_size=1).filter(str.strip))
def test_any_position_and_any_words_come_back(position, words):
    marks = [Card.parse("AS"), 3]
    step = Step(position, words, Goal.escape(position), hint=words, explanation=words, marks=marks)
    assert read_lesson(write_lesson(words, words, [step])) == (words, words, [step])


def test_a_teacher_can_read_the_file(path):
    Lesson("mine", "Mine", [Step(DEAL, "Get A♣ home.", Goal.home("AC"))]).save(path)
    text = path.read_text(encoding="utf-8")
    assert '"text": "Get A♣ home."' in text
    assert '\n        ": JD KD 2S 4C 3S 6D 6S",\n' in text
    assert list(json.loads(text)["steps"][0]) == ["text", "position", "goal"]


def test_a_function_is_refused_by_its_steps_number_and_the_old_file_stays(path):
    good, own = Step(DEAL, "Win.", Goal.win()), Step(DEAL, "Park.", lambda it: any(it.cells))
    path.write_text("old")
    with pytest.raises(ValueError, match="the goal of step 2 and step 4 is a function"):
        Lesson("mine", "Mine", [good, own, good, own]).save(path)
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    "changes",
    [
        {"goal": " Home  a♣ "},
        {"hint": "", "explanation": None, "arrows": [], "traps": [], "rules": {}},
        {"deal": None, "position": str(DEAL)},
    ],
)
def test_a_step_as_people_type_it_is_the_same_step(path, changes):
    (step,) = Lesson.load(typed(path, GOOD | changes)).steps
    assert step == Step(DEAL, "Dig.", Goal.home("AC"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_windows_saved_is_the_same_lesson(path, encoding):
    path.write_text(FIXTURE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert Lesson.load(path) == Lesson.load(FIXTURE)


def test_traps_need_no_solution(path):
    traps = [{"moves": "1a", "text": "Not there."}]
    (step,) = Lesson.load(typed(path, GOOD | {"traps": traps})).steps
    assert said(step, "1a").startswith("Not there.")
    assert verdict(step, "6a 6b") == ("done", "Well done.")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"max_move": 2}, "no field 'max_move' in the step"),
        ({"text": 5}, '"text" must be text'),
        ({"text": " "}, "text must be some text"),
        ({"goal": "__import__('os').getcwd()"}, "is not a goal"),
        ({"goal": "home 1X"}, "is not a card"),
        ({"goal": "free 6S"}, "already reached"),
        ({"goal": ["win", "escape"]}, "cannot be one of a list"),
        ({"goal": [[[[[[[[["win"]]]]]]]]]}, "is not a goal"),
        ({"deal": 0}, "deal"),
        ({"deal": None}, 'either a "position" or a "deal"'),
        ({"position": str(DEAL)}, "and not both"),
        ({"deal": None, "position": str(DEAL).replace("6S", "6H")}, "is there twice"),
        ({"deal": None, "position": [1]}, "a list of lines"),
        ({"rules": {"cell": 2}}, "no field 'cell' in \"rules\""),
        ({"rules": {"cells": 9}}, "cells must be"),
        ({"max_moves": "2"}, '"max_moves" must be a whole number'),
        ({"max_moves": 0}, "max_moves must be a whole number from 1"),
        ({"arrows": [["AC", "ZZ"]]}, "'ZZ' is not a card or a pile"),
        ({"marks": {"AC": 1}}, "marks must be a list"),
        ({"solution": "6a 6a"}, '"solution": .*cell a has 3♦'),
        ({"solution": "6a 6b", "max_moves": 1}, "does not reach the goal in time"),
        ({"traps": [{"moves": "12", "text": "No."}]}, "Trap 1: .*cannot go on"),
        ({"goal": {"answers": [{"moves": "12"}]}}, "Answer 1: .*cannot go on"),
        ({"goal": {"answers": []}}, "is not a goal"),
        ({"traps": [{"moves": "1a"}]}, 'Trap 1: "text" is missing'),
    ],
)
def test_a_fault_names_the_file_the_step_and_the_cause(path, changes, cause):
    with pytest.raises(NotationError, match=rf"lesson\.json\. .*[Ss]tep 2: .*{cause}"):
        Lesson.load(typed(path, GOOD, GOOD | changes))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 4}, "from a newer freecell-widget"),
        ({"format": "freecell-widget game"}, "It is not a lesson"),
        ({"steps": []}, "has no steps"),
        ({"steps": ["Win."]}, "Step 1: In place of the step"),
        ({"title": None}, '"title" must be text'),
        ({"padding": " " * 5_000_000}, "the limit is 5 MB"),
    ],
)
def test_a_file_that_is_no_lesson_is_refused(path, fields, cause):
    with pytest.raises(NotationError, match=rf"lesson\.json\. .*{cause}"):
        Lesson.load(typed(path, GOOD, **fields))


@pytest.mark.filterwarnings("ignore:The file of lesson")
@settings(max_examples=60)
@given(damaged(json.dumps(json.loads(FIXTURE.read_bytes()), ensure_ascii=False)))
def test_a_damaged_file_opens_or_is_refused(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "damaged-lesson.json"
    path.write_text(text, encoding="utf-8")
    try:
        assert Lesson.load(path).steps
    except NotationError as error:
        assert str(path) in str(error)


def test_a_puzzle_that_a_teacher_gave_another_goal_is_saved_so_that_it_loads(tmp_path):
    step = replace(puzzles(1, theme="dig", seed=2).steps[0], goal=Goal.win(), max_moves=None)
    Lesson("mine", "Mine", [step]).save(tmp_path / "mine.json")
    (loaded,) = Lesson.load(tmp_path / "mine.json").steps
    assert (loaded.position, loaded.goal, loaded.text) == (step.position, step.goal, step.text)


def test_two_steps_that_have_run_together_are_refused(path):
    text = typed(path, GOOD, GOOD | {"deal": 2}).read_text()
    path.write_text(text.replace("}, {", ", "))
    with pytest.raises(NotationError, match=r"'deal' is there twice .* as 1 and as 2\. .*\},\{"):
        Lesson.load(path)


def test_an_unknown_field_at_the_top_is_ignored_with_a_warning(path):
    with pytest.warns(UserWarning, match="'hint' and 'rules' at its top.* inside each") as seen:
        lesson = Lesson.load(typed(path, GOOD, hint="Look.", rules="Work in pairs."))
    assert (lesson.steps[0].position, seen[0].filename) == (DEAL, __file__)


def test_rules_and_a_limit_at_the_top_hold_for_each_step_without_its_own(path):
    own = {**GOOD, "rules": {"autoplay": "off", "cells": 3}, "max_moves": 5}
    page = {**GOOD, "goal": None}
    top = {"rules": {"cells": 2, "take_back": True}, "max_moves": 2}
    lesson = Lesson.load(typed(path, GOOD, own, page, **top))
    assert [(step.position.rules, step.max_moves) for step in lesson.steps] == [
        (Rules(cells=2, take_back=True), 2),
        (Rules(cells=3, autoplay="off", take_back=True), 5),
        (Rules(cells=2, take_back=True), None),
    ]


@pytest.mark.parametrize(
    "top",
    [{"Rules": {"cells": 2}}, {"rule": {"cells": 2}}, {"options": {"cells": 2}}, {"cells": 2}],
)
def test_rules_at_the_top_are_known_by_any_name(path, top):
    (step,) = Lesson.load(typed(path, GOOD, maxMoves=3, **top)).steps
    assert (step.position.rules, step.max_moves) == (Rules(cells=2), 3)


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ({"cells": "two"}, "cells must be"),
        ({"rules": {"cell": 2}}, "no field 'cell'"),
        ({"rules": "cells=2"}, 'Write "rules" as in'),
        ({"rules": "2 cells"}, 'Write "rules" as in'),
        ({"cels": 2}, 'mean "cells"'),
        ({"free_cells": 2}, 'mean "cells"'),
        ({"autopaly": "off"}, 'mean "autoplay"'),
        ({"max_movs": 2}, 'mean "max_moves"'),
        ({"ruels": {"cels": 2}}, 'mean "rules"'),
    ],
)
def test_a_rule_at_the_top_that_cannot_be_read_is_named(path, top, cause):
    with pytest.raises(NotationError, match=cause):
        Lesson.load(typed(path, GOOD, **top))


@pytest.mark.parametrize("field", ["author", "level", "class", "notes", "role", "date"])
def test_a_teachers_own_field_at_the_top_is_taken_for_no_rule(path, field):
    with pytest.warns(UserWarning, match="at its top"):
        Lesson.load(typed(path, GOOD, **{field: "2"}))


BY_HAND = """{
  "format": "freecell-widget lesson", "version": 1, "name": "mine", "title": "Mine",
  "steps": [
    {"deal": 1, "text": "Dig.", "goal": "home AC"}
  ]
}"""


@pytest.mark.parametrize(
    ("right", "wrong", "encoding", "line", "advice"),
    [
        ('"Dig."', "“Dig.”", "utf-8", 4, "quotes are straight"),
        ('AC"}', 'AC"},', "utf-8", 5, "not after the last"),
        ('AC"}', 'AC"} // the first', "utf-16", 4, "there is no comment"),
        ("Dig.", "Creusez, élève.", "cp1252", 4, "choose UTF-8"),
    ],
)
def test_a_slip_in_the_json_shows_its_line_and_what_to_check(
    path, right, wrong, encoding, line, advice
):
    path.write_text(BY_HAND.replace(right, wrong), encoding=encoding, newline="\r\n")
    for load in (Lesson.load, Game.load):
        with pytest.raises(NotationError, match=f"(?s)at line {line}:\n.*{advice}") as refusal:
            load(path)
        assert '    {"deal": 1, "text": ' in str(refusal.value)
        assert "UTF-8" in str(refusal.value)


def test_only_a_part_of_a_long_line_is_shown(path):
    path.write_text('{"a": "' + "x" * 100_000 + '" "b": "' + "y" * 100_000 + '"}')
    with pytest.raises(NotationError, match=r'x" "b": "y') as refusal:
        Lesson.load(path)
    assert len(str(refusal.value)) < 700


@pytest.mark.parametrize("goal", ["escape", {"escape": str(DEAL)}])
def test_loading_an_escape_runs_no_search(path, monkeypatch, goal):
    for search in ("search", "are_joined"):
        monkeypatch.setattr(f"freecell_widget.course.goals.escape.{search}", None)
    step = {"deal": 11982, "text": "Out.", "goal": goal, "solution": "1a 2b 3c 4d"}
    assert Lesson.load(typed(path, step)).steps[0].solution == "1a 2b 3c 4d"


@pytest.mark.parametrize(
    ("goal", "kind", "work"),
    [
        ([*[["1 empty cell"]] * 50, "home AC"], EmptyCells, "distance"),
        ({"answers": [{"moves": "6a 6b"}] * 50}, Answers, "__hash__"),
    ],
)
def test_a_long_goal_is_not_gone_through_again_for_each_move_of_a_solution(path, goal, kind, work):
    step = GOOD | {"goal": goal, "solution": f"6a {'ab ba ' * 25} 6b"}
    with patch.object(kind, work, autospec=True, side_effect=getattr(kind, work)) as done:
        Lesson.load(typed(path, step))
    assert done.call_count < (60 if kind is EmptyCells else 3)


def test_a_goal_that_is_left_out_is_refused_and_null_makes_a_page_to_read(path):
    with pytest.raises(NotationError, match='Step 1: "goal" is missing'):
        Lesson.load(typed(path, {"deal": 1, "text": "Look."}))
    page = Lesson.load(typed(path, {"deal": 1, "text": "Look.", "goal": None}, version=2))
    assert page.steps == (Step(DEAL, "Look.", None),)
    page.save(path)
    assert Lesson.load(path) == page


def test_python_can_say_all_that_a_file_can(path):
    written = {"goal": ["home AC", "2 empty cells"], "solution": "6a 6b"}
    written["traps"] = [{"moves": "1a", "text": "No."}]
    goal = Goal.parse(["home AC", "2 empty cells"])
    step = Step(DEAL, "Dig.", goal, solution="6a 6b", traps=[["1a", "No."]])
    assert Lesson.load(typed(path, GOOD | written)).steps == (step,)
    assert step not in (replace(step, solution="6b 6a"), replace(step, traps=()))


def test_a_file_of_version_2_opens_whole_and_can_be_played():
    page, question, dig = Lesson.load(FIXTURE.with_name("lesson-version-2.json")).steps
    assert page == Step(DEAL, "Two aces lie in column 6.", None, marks=["AC", "AS"])
    assert verdict(question, "6b") == ("done", "Well done. Only 2♣ is left on A♣.")
    assert verdict(question, "7a") == ("done", "Well done.")
    assert said(question, "1a").startswith("No ace is there.")
    goal = Goal.parse(["home AC", "2 empty cells"])
    assert dig == Step(DEAL, "Dig.", goal, max_moves=2, solution="6a 6b", traps=[("1a", "No.")])
