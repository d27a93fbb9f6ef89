"""Whose work a class's files are, however they arrive."""

import json
import zipfile
from io import BytesIO
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import NotationError, class_report
from freecell_widget.course.classroom.journals import read_class
from tests.course.test_class_report import LESSON, RIGHT, WRONG, Shown, sit
from tests.widget.computer import Computer


def old(*events):
    """A journal of version 2. A number is a step that was done at that minute, and text a name."""
    lines, minute = [], 0
    for second, it in enumerate(events):
        fields = {"kind": "name", "name": it}
        if isinstance(it, int):
            minute, how = it, {"outcome": "done", "notation": RIGHT, "hints": 0, "elapsed": 1}
            fields = {"kind": "attempt", "lesson": "dig", "step": it, **how}
        when = f"2026-12-29T10:{minute:02}:{second * isinstance(it, str):02}+00:00"
        head = {"format": "freecell-widget-journal", "version": 2, "when": when}
        lines.append(json.dumps(head | fields) + "\n")
    return "".join(lines).encode()


def steps_by_learner(files):
    found = read_class(files.items() if isinstance(files, dict) else files)
    steps = {
        name: [it.task.step for it in each.record.attempts] for name, each in found.learners.items()
    }
    return {name: it for name, it in steps.items() if it}, found.doubts


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_journal_handed_in_twice_is_one_learner_with_one_mistake(tmp_path):
    (handed := tmp_path / "class").mkdir()
    sit(tmp_path / "journal.jsonl", [WRONG])
    (handed / "Anna.jsonl").write_text(Computer(tmp_path).hand_in("Anna"))
    sit(tmp_path / "journal.jsonl", [RIGHT])
    text = Computer(tmp_path).hand_in("Ana", corrects="Anna")
    for name in ("Ana.jsonl", "Ana (1).jsonl"):
        (handed / name).write_text(text)
    report = class_report(handed, LESSON)
    assert [(it.learner, it.outcome, it.wrong_tries) for it in report.work[::5]] == [
        ("Ana", "done", 1)
    ]
    assert [file for file, why in report.unread if "also in Ana.jsonl" in why] == [
        "Ana (1).jsonl",
        "Anna.jsonl",
    ]
    assert "2 learners" not in Shown(report).text and "does not say" not in Shown(report).text


@pytest.mark.parametrize(
    ("first", "second", "is_one"),
    [
        ("Zoe", "Zoë", True),
        ("jon smith", "Smith John", True),
        ("Ana", "Ana García", True),
        ("Ana", "Dan", False),
        ("Ana Smith", "Ben Smith", False),
        ("learner 1", "learner 2", False),
        ("李明", "李华", False),
    ],
)
def test_a_correction_takes_the_work_only_to_a_like_name(tmp_path, first, second, is_one):
    computer = Computer(tmp_path)
    computer.solve(1)
    files = {f"{first}.jsonl": computer.hand_in(first).encode()}
    computer.solve(2)
    files[f"{second}.jsonl"] = computer.hand_in(second, corrects=first).encode()
    steps, doubts = steps_by_learner(files)
    assert steps == ({second: [1, 2]} if is_one else {first: [1], second: [2]})
    assert bool(doubts) != is_one


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        (("al_11_21_Al.jsonl", "al_LATE_11_22_Al.jsonl"), 1),
        (("al/Al.jsonl", "al/Al (1).jsonl"), 1),
        (("al_11_21_Al.jsonl", "al_12_22_Al.jsonl"), 2),
        (("7a/Al.jsonl", "7b/Al.jsonl"), 2),
    ],
)
def test_two_journals_with_one_name_are_one_learners_if_one_sender_gave_both(names, rows):
    files = dict(zip(names, [old(1, "Al"), old(2, "Al")], strict=True))
    steps, _ = steps_by_learner({**files, "bo/Bo.jsonl": old("Bo")})
    assert len(steps) == rows and sorted(chain(*steps.values())) == [1, 2]


@pytest.mark.parametrize(
    ("files", "expected", "is_in_doubt"),
    [
        ({"x": old(1), "x (1).jsonl": old(1, 2)}, {"x": [1, 2]}, False),
        ({"x": old(1, 2), "x (1)": old(1, 3)}, {"x": [1, 2, 3]}, False),
        ({"Al": old(1, "Al"), "Al (1)": old(2, "Al")}, {"Al": [1], "Al (1)": [2]}, False),
        ({"journal.jsonl": old(1), "Ana": old(1, 2, "Ana")}, {"Ana": [1, 2]}, False),
        ({"Ana Pérez.jsonl": old(1, "ani", 2)}, {"Ana Pérez": [1, 2]}, False),
        ({"Ana": old(1, "ana", 2, "Ana")}, {"Ana": [1, 2]}, False),
        # Change name, by the next learner or to correct a spelling.
        ({"Ana": old(1, "Ana"), "Ben": old(1, "Ana", 2, "Ben")}, {"Ana": [1], "Ben": [2]}, True),
        ({"Ben": old(1, "Ana", 2, "Ben")}, {"Ana": [1], "Ben": [2]}, True),
        ({"Ana": old(1, "Ana"), "Ben": old(1, "Ana", "Ben", 2)}, {"Ana": [1], "Ben": [2]}, True),
        ({"Anna": old(1, "Anna"), "Ana": old(1, "Anna", "Ana")}, {"Anna": [1]}, True),
        ({"Ana": old(1, "Anna", "Ana", 2)}, {"Ana": [1, 2]}, True),
        # Copies made by hand.
        ({"Ben": old(1), "Ana": old(1, 2)}, {"Ben": [1], "Ana": [2]}, True),
        ({"Ana": old(1, "Ana"), "Bo": old(1, "Ana")}, {"Ana": [1]}, True),
        ({"Ana": old(1, "Ana"), "Bo": old(1, "Ana", 2)}, {"Ana": [1], "Bo": [2]}, True),
    ],
)
def test_an_attempt_counts_once_for_whoever_first_handed_it_in(files, expected, is_in_doubt):
    for order in (files.items(), reversed(files.items())):
        steps, doubts = steps_by_learner(order)
        assert (steps, bool(doubts)) == (expected, is_in_doubt)


def test_a_doubt_stands_at_the_top_of_the_report_as_text(tmp_path):
    (tmp_path / "Ben.jsonl").write_bytes(old(1, "<img>", 7, "Ben"))
    shown = Shown(report := class_report(tmp_path, LESSON))
    assert shown.text.index("as <img> and later as Ben") < shown.text.index("Who did what")
    assert "img" not in shown.tags and not report.unread


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["A", "B", "journal", "A (1)"]),
            st.lists(st.sampled_from([1, 2, 3, "A", "B"]), min_size=1),
        )
    )
)
def test_any_files_count_each_attempt_exactly_once(files):
    steps, _ = steps_by_learner([(name, old(*events[:50])) for name, events in files])
    made = {it for _, events in files for it in events[:50] if isinstance(it, int)}
    assert sorted(step for it in steps.values() for step in it) == sorted(made)


@pytest.mark.parametrize(
    ("signed", "unsigned"),
    [
        ("Zoë.jsonl", "x.jsonl"),
        ("7b/Zoë.jsonl", "7b/late/x.jsonl"),
        ("z_10_20_journal.jsonl", "x_11_21_journal.jsonl"),
        ("z_LATE_10_20_Zoë-1.jsonl", "x_11_21_my work.jsonl"),
        ("z/week 1.jsonl", "x/journal.jsonl"),
        ("Week 1/z/Version 1/Zoë.jsonl", "Week 1/x/Version 2/mine.jsonl"),
        ("Z Z_10_assignsubmission_file_/Zoë.jsonl", "x_11_assignsubmission_file/a.jsonl"),
        ("Week 1_z_attempt_2026-12-29-10-00-00_Zoë.jsonl", "x - Copy.jsonl"),
        ("journal (2).jsonl", "x/journal.jsonl"),
    ],
)
def test_a_folder_and_a_zip_are_read_as_a_schools_system_delivers_them(tmp_path, signed, unsigned):
    files = {signed: old(1, "Zoë"), unsigned: old(2), "__MACOSX/._x.jsonl": b"\0\5"}
    for name, content in files.items():
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (tmp_path / "zipped").mkdir()
    (archive := tmp_path / "zipped/class.ZIP").write_bytes(zipped(files))
    for place in (tmp_path / "folder", archive, archive.parent):
        report = class_report(place, LESSON)
        done = [(it.learner, it.step) for it in report.work if it.outcome == "done"]
        assert (done, report.unread) == ([("x", 2), ("Zoë", 1)], ())
    assert list(archive.parent.iterdir()) == [archive]


def test_a_zip_from_a_mac_keeps_its_accents():
    data = zipped({"Zoe--.jsonl": old(1)}).replace(b"Zoe--", "Zoe\u0308".encode())
    assert steps_by_learner({"a.zip": data})[0] == {"Zoë": [1]}


def test_a_zip_that_is_too_large_or_damaged_is_named_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("freecell_widget.course.classroom.sources.MAX_UNPACKED_MEGABYTES", 1)
    large, whole = zipped({"a": bytes(600_000), "b": bytes(600_000)}), zipped({"x": old(1)}, 0)
    for data, words in [(large, "the limit is 1 MB"), (whole[:-30], "not a whole zip")]:
        (tmp_path / "class.zip").write_bytes(data)
        with pytest.raises(NotationError, match=words):
            class_report(tmp_path / "class.zip", LESSON)
        assert words in dict(class_report(tmp_path, LESSON).unread)["class.zip"]
    half = zipped({"a": bytes(600_000)})
    files = {
        "1.zip": whole.replace(b"done", b"gone"),
        "2.zip": zipped({"x": b"1"}, zipfile.ZIP_BZIP2),
    }
    unread = read_class((files | {"3.zip": half, "4.zip": half}).items()).unread
    reasons = {"1.zip/x": "damaged", "2.zip/x": "compression", "3.zip/a": "", "4.zip": "too large"}
    assert all(words in unread.get(file, "") for file, words in reasons.items())


def test_two_learners_who_open_a_step_at_the_same_moment_share_nothing():
    opened = old(1).replace(b'"attempt"', b'"step"')
    files = {"Ana": opened + old(2), "journal.jsonl": opened + old(3)}
    assert steps_by_learner(files) == ({"Ana": [2], "journal": [3]}, [])
