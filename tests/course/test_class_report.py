import pickle
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pandas as pd
import pytest

from freecell_widget import (
    FreeCell,
    Goal,
    Lesson,
    Position,
    Rules,
    Step,
    class_report,
    lessons,
)
from tests.widget.page import Page

START = Position.from_piles(["JS KH QS", "KS QH", "KD"], rules=Rules(cells=2, autoplay="off"))
TASK = "Uncover J♠. " + "This task is long, and <b>all</b> of it costs $1 or $2. " * 4
DIG = Step(START, TASK, Goal.free("JS"), max_moves=2)
LESSON = Lesson("dig", "Digging", [DIG, DIG, DIG, Step(START, "Read this.", None), DIG])
RIGHT, WRONG, SAME_WRONG, OTHER_WRONG = "13 1a", "2a 2b", "2b 2a", "3a 2b"


def sit(path, *steps, lesson=LESSON):
    """Each step is a list of tries, which are moves, "hint" or "skip"."""
    board = FreeCell(journal=path)
    for number, tries in enumerate(steps, 1):
        board.start_lesson(lesson, step=number)
        for it in tries:
            if it == "hint":
                board.hint()
            elif it == "skip":
                board.skip_step()
            else:
                board.restart()
                board.play(it)
    board.close()


class Shown(HTMLParser):
    def __init__(self, report):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(report._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    sit(folder / "a.jsonl", ["hint", RIGHT], [WRONG, RIGHT], [OTHER_WRONG, OTHER_WRONG, "hint"])
    sit(folder / "b.jsonl", [RIGHT], [OTHER_WRONG, OTHER_WRONG, SAME_WRONG, "skip"])
    sit(folder / "c.jsonl", [RIGHT])
    return folder


def test_each_learner_has_a_row_for_each_step_with_hints_apart_from_wrong_tries(folder):
    work = pd.DataFrame(class_report(folder, LESSON).work)
    assert list(work) == ["learner", "step", "outcome", "wrong_tries", "hints", "elapsed"]
    assert len(work) == 15
    assert work[work.outcome != "not tried"].iloc[:, :5].values.tolist() == [
        ["a", 1, "done", 0, 1],
        ["a", 2, "done", 1, 0],
        ["a", 3, "failed", 2, 1],
        ["b", 1, "done", 0, 0],
        ["b", 2, "skipped", 3, 0],
        ["c", 1, "done", 0, 0],
    ]
    assert ((work.elapsed > 0) == (work.outcome != "not tried")).all()


def test_only_tried_steps_are_ranked_and_a_commonest_wrong_try_takes_two_learners(folder):
    report = class_report(folder, LESSON)
    words = "Move Q♥ to a free cell. Move K♠ to a free cell."
    steps = pd.DataFrame(report.steps)
    assert list(steps) == ["step", "tried", "done", "wrong_tries", "commonest_wrong"]
    assert steps.iloc[:, :4].values.tolist() == [[3, 1, 0, 2], [2, 2, 1, 4], [1, 3, 3, 0]]
    assert [row.commonest_wrong for row in report.steps] == [None, words, None]
    shown = Shown(report).text
    assert f"The commonest wrong try, made by 2 learners: {words}" in shown
    assert shown.count("commonest") == 1 and "One learner's wrong try: Move K♦" in shown
    assert shown.count(TASK) == 3 and "Nobody has tried steps 4 and 5." in shown
    assert WRONG not in shown and report._repr_html_().count('data-arrow="QH a"') == 1


def test_every_file_gives_rows_or_is_named_with_its_reason(folder, tmp_path):
    names = ["cy.jsonl.txt", "di.json", "ed", "Fay.JSONL", "J. Doe", "李明.jsonl", "שרה.jsonl"]
    markup = "&lt;img&gt;" if sys.platform == "win32" else "<img src=x>&amp;"
    for name in [*names, f"{markup}.jsonl", "Zoe\u0308.jsonl", "al.json", "al.jsonl"]:
        sit(tmp_path / name, [RIGHT])
    for name in ["a/b/c/d/late", ".ipynb_checkpoints"]:
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "empty.jsonl").touch()
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    (tmp_path / "wide.jsonl").write_text((folder / "c.jsonl").read_text(), encoding="utf-16")
    sit(tmp_path / "other.jsonl", ["skip"], lesson=lessons()[0])
    LESSON.save(tmp_path / "lesson.json")
    report = class_report(tmp_path, tmp_path / "lesson.json")
    learners = {"cy", "di", "ed", "Fay", "J. Doe", "李明", "שרה", markup, "Zoë"}
    assert {row.learner for row in report.work} == learners | {"al.json", "al.jsonl"}
    reasons = {
        "a/b/c/d/late": "too deep",
        "empty.jsonl": "empty",
        "lesson.json": "not a journal",
        "other.jsonl": "no attempt at this lesson. Its latest are at 'foundations'",
        "photo.png": "not a journal",
        "wide.jsonl": "save it again as UTF-8",
    }
    assert [file for file, _ in report.unread] == list(reasons)
    assert all(reasons[file] in why and str(tmp_path) not in why for file, why in report.unread)
    shown = Shown(report)
    assert "img" not in shown.tags and all(name in shown.text for name in [*learners, *reasons])


def test_a_second_hand_in_replaces_the_first_and_a_namesake_stays_apart(tmp_path):
    def hand_in(journal, copy):
        text = Page(board := FreeCell(journal=journal)).ask("hand_in", name="Al")["data"]["text"]
        board.close()
        (tmp_path / "class" / copy).write_text(text)

    (tmp_path / "class").mkdir()
    sit(tmp_path / "one", [RIGHT])
    hand_in(tmp_path / "one", "Al.jsonl")
    sit(tmp_path / "one", [], [RIGHT])
    hand_in(tmp_path / "one", "Al (1).jsonl")
    sit(tmp_path / "two", [RIGHT])
    hand_in(tmp_path / "two", "Al (2).jsonl")
    report = class_report(tmp_path / "class", LESSON)
    assert [(row.step, row.tried) for row in report.steps] == [(1, 2), (2, 1)]
    assert [(file, "also in Al (1).jsonl" in why) for file, why in report.unread] == [
        ("Al.jsonl", True)
    ]


def test_it_outlasts_a_changed_lesson_and_a_pickle(folder):
    moved = replace(DIG, position=Position.from_piles(["KS JS KH QS"]), goal=lambda _: False)
    report = class_report(folder, Lesson("dig", "Shorter", [DIG, moved]))
    assert [(row.step, row.wrong_tries, row.commonest_wrong) for row in report.steps] == [
        (1, 0, None)
    ]
    copy = pickle.loads(pickle.dumps(report))
    assert {copy} == {report} and copy._repr_html_() == report._repr_html_()


def test_an_empty_folder_gives_an_empty_report_and_a_wrong_one_an_error(folder, tmp_path):
    report = class_report(tmp_path, LESSON)
    assert report.work == report.steps == () and "no learner" in Shown(report).text
    with pytest.raises(FileNotFoundError, match="absent"):
        class_report(tmp_path / "absent", LESSON)
    with pytest.raises(NotADirectoryError, match="Name the folder"):
        class_report(folder / "a.jsonl", LESSON)
