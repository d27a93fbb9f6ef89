"""One lesson file serves a mixed class, and a teacher's own words never change."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given

from freecell_widget import FreeCell, Game, Lesson, NotationError, Study, lessons, puzzles
from freecell_widget.course.lesson import lesson_or_study_in
from freecell_widget.language.catalogues import translated
from tests.support import damaged
from tests.widget.page import Page

FIXTURE = Path(__file__).parents[1] / "released" / "lesson-version-3.json"


def saved(lesson, folder):
    lesson.save(folder / "lesson.json")
    return Lesson.load(folder / "lesson.json")


@pytest.mark.parametrize("language", ["es", "zh"])
def test_our_sentences_follow_the_reader_from_a_file(tmp_path, language):
    questions = Lesson.from_study(Study.parse('[Deal "1"] {[%ask home AC]} 6a 6b'))
    for lesson in (puzzles(8, seed=1), lessons()[2], questions):
        again = saved(lesson, tmp_path)
        assert again == lesson != translated(lesson, language) == translated(again, language)
    sheet = saved(puzzles(2, seed=1), tmp_path)
    wanted = puzzles(2, seed=1, language=language).steps[0].text
    board = FreeCell(language=language, lessons=[tmp_path / "lesson.json"])
    page = Page(board)
    page.ask("start_lesson", name=sheet.name)
    assert page.snapshot["lesson"]["text"] == wanted
    sheet.save_page(tmp_path / "sheet.html", language=language)
    assert wanted[:8] in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_a_text_that_a_teacher_wrote_or_changed_stays_as_it_is(tmp_path):
    Lesson("mine", "Puzzles", puzzles(2, seed=1).steps).save(path := tmp_path / "lesson.json")
    content = json.loads(path.read_text(encoding="utf-8"))
    content["steps"][0]["text"] += " Take your time."
    path.write_text(json.dumps(content))
    spanish = translated(Lesson.load(path), "es")
    assert (spanish.title, spanish.steps[0].text) == ("Puzzles", content["steps"][0]["text"])
    assert spanish.steps[1].text != content["steps"][1]["text"]


def test_a_version_3_file_opens_whole():
    lesson = Lesson.load(FIXTURE)
    assert lesson.title == "Worksheet 1: 2 puzzles"
    assert [it.text for it in lesson.steps] == [
        it["text"] for it in json.loads(FIXTURE.read_bytes())["steps"]
    ]
    assert "Nivel" in translated(lesson, "es").steps[0].text


@given(damaged(FIXTURE.read_text(encoding="utf-8")))
def test_a_damaged_file_opens_or_gets_our_error(text):
    with suppress(NotationError):
        assert translated(lesson_or_study_in(text.encode()), "zh").steps


@pytest.mark.parametrize(
    "template", ["{a.__class__}", "{a:999999999}", "{a}" * 30_000, "{b}", 3], ids=range(5)
)
def test_a_file_cannot_make_a_template_do_more_than_fill_its_places(template):
    content = json.loads(FIXTURE.read_bytes())
    content["sentences"].append({"template": template, "places": {"a": "x"}})
    with pytest.raises(NotationError, match='"sentences" are damaged'):
        lesson_or_study_in(json.dumps(content).encode())


@pytest.mark.parametrize(
    ("tag", "code"), [("es-MX", "es"), ("zh_CN", "zh"), ("zh-Hans-HK", "zh"), ("EN-gb", "en")]
)
def test_the_codes_that_people_know(tag, code):
    assert Game(1, language=tag).language == code


@pytest.mark.parametrize("tag", ["zh-TW", "zh-Hant", "zh_HK"])
def test_traditional_chinese_is_not_given_simplified(tag):
    with pytest.raises(ValueError, match="no Traditional Chinese"):
        Game(1, language=tag)
