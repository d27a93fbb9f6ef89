"""A study of several chapters, as a value and as a text."""

import pickle
from pathlib import Path

import pytest

from freecell_widget import NotationError, Study
from freecell_widget.study.study import tree_of

FILE = Path(__file__).with_name("study-version-2.txt")
WEEK = Study.load(FILE)
ONE, TWO = Study.parse('[Title "One"] [Deal "1"] 6a {A.}'), Study.parse('[Title "Two"] [Deal "2"]')


def test_a_version_2_file_opens_whole():
    assert (WEEK.title, WEEK.deal, WEEK.lines) == ("Week 1", 1, ("6a 6b", "6a 1b"))
    assert [(it.title, it.deal, it.start.rules.cells, it.lines[0]) for it in WEEK.chapters] == [
        ("Two aces", 1, 4, "6a 6b"),
        ("The last cell", 1, 4, "6a 6b 4b 4c 24 7d"),
        ("", 617, 4, ""),
        ("An ending", None, 2, "1h 2h 2a 1b"),
    ]
    assert tree_of(WEEK).comment[3:] == (True, "home AC", 2, "Look at column [6].")
    assert str(WEEK) == FILE.read_text(encoding="utf-8")
    assert Study.join(WEEK.chapters, title=WEEK.title) == WEEK == pickle.loads(pickle.dumps(WEEK))


def test_a_plain_study_is_its_own_only_chapter():
    assert ONE.chapters == (ONE,) and Study.join([ONE], title="One") == ONE
    under_a_title = Study.join([ONE], title="Week")
    assert (under_a_title.title, under_a_title.chapters) == ("Week", (ONE,))
    assert Study.parse(str(under_a_title)) == under_a_title
    assert Study.join(iter([ONE, WEEK, TWO])).chapters == (ONE, *WEEK.chapters, TWO)


@pytest.mark.parametrize(
    ("studies", "error"), [([], ValueError), (ONE, TypeError), ([str(ONE)], TypeError)]
)
def test_only_studies_are_joined(studies, error):
    with pytest.raises(error, match="stud"):
        Study.join(studies)


def test_version_2_is_written_only_where_it_is_needed():
    assert [str(it).split('"')[1][-1] for it in (WEEK, *WEEK.chapters)] == list("22112")


@pytest.mark.parametrize("form", ["{}", "{}\r\n", "```text\n{}```\n\n"])
@pytest.mark.parametrize(
    "studies", [(ONE, TWO), (TWO, ONE, ONE), (WEEK, WEEK), (ONE, WEEK.chapters[3], TWO)]
)
def test_whole_studies_in_one_text_are_chapters(form, studies):
    assert Study.parse("".join(map(form.format, studies))) == Study.join(studies)


@pytest.mark.parametrize(
    ("text", "title", "chapters"),
    [
        ("# A\n[Deal 1] 6a\n\n# B\n[Deal 2] 1a", "", ["A", "B"]),
        ("[Deal 1] 6a [Deal 2] 1a", "", ["", ""]),
        ("[Title W] [Deal 1] 6a [Chapter B] [Deal 2]", "W", ["", "B"]),
        ("[Title W] [Deal 1] [Chapter A] 6a [Deal 2] [chapter B]", "W", ["A", "B"]),
        ("[Title W] [Chapter A] [Deal 1] [Title B] [Deal 2]", "W", ["A", "B"]),
    ],
)
def test_chapters_as_people_type_them(text, title, chapters):
    study = Study.parse(text)
    assert (study.title, [it.title for it in study.chapters]) == (title, chapters)
    assert [it.deal for it in study.chapters] == [1, 2]


def test_rules_above_the_first_chapter_hold_for_each_that_does_not_change_them():
    study = Study.parse(
        '[Rules "cells=2"] [Chapter "A"] [Deal "1"] [Chapter "B"] [Deal "1"] [Rules "cells=3"] '
        f'[Chapter "C"] [Deal "1"] 1a {ONE}'
    )
    assert [it.start.rules.cells for it in study.chapters] == [2, 3, 2, 4]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("there.})", "there.}", r"Line 8, .*has no \)"),
        ("move.}) 7d", "move.} 7d", r"Line 15, .*has no \)"),
        ("all.}", "all.", r"Line 15, .*has no \}"),
        ("2a 1b", "2a 1a", r"Line 24, move 4"),
        ("7d {That is all.}", "\n7z", r"Line 16, .*not a move"),
        ('[Deal "617"]', "", "Line 20: The tag Chapter is there twice"),
    ],
)
def test_a_fault_is_placed_in_its_own_chapter(old, new, message):
    with pytest.raises(NotationError, match=message):
        Study.parse(str(WEEK).replace(old, new))


@pytest.mark.parametrize(
    "typed",
    [
        "[%ASK Home a♣ and free 10s] [%moves 2] [%hint Left, then [6].]",
        '[%hint Left, then [6].]} {[%ask "home AC", "free TS"]} {[%moves 2]',
        "\uff3b%ask home AC\uff0cfree TS\uff3d\uff3b%moves \uff12\uff3d[%hint Left, then \\[6\\].]",
    ],
)
def test_a_question_as_people_type_it(typed):
    comment = tree_of(Study.parse(f'[Deal "1"] {{{typed}}}')).comment
    assert comment == ("", (), (), True, "home AC, free TS", 2, "Left, then [6].")
