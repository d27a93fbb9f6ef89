"""Class report on the board."""

import csv
from base64 import b64encode
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from freecell_widget import FreeCell, Lesson, Study, class_report
from tests.widget.page import Page
from tests.widget.test_sharing import WEEK

LESSON = Lesson.from_study(WEEK, pages=True)
NAMES = ["+34 600", "=1+1", "@Zoë", "Zoë, the second", "李明", "\N{FULLWIDTH EQUALS SIGN}1"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name in NAMES:
        board = FreeCell.lesson(LESSON, step=3, journal=folder / f"{name}.jsonl")
        board.move("4d")
        board.restart()
        board.move("24")
        board.close()
    return folder


@pytest.fixture
def page(tmp_path, monkeypatch):
    """A teacher with two studies, of which the class had the older."""
    monkeypatch.chdir(tmp_path)
    for study in [WEEK, Study.parse('[Title "Later"] [Deal "2"] {[%ask]} 1a!')]:
        FreeCell(study, journal="journal.jsonl").close()
    page = Page(FreeCell(journal="journal.jsonl"))
    page.send("open_class_report")
    return page


def add(page, name, data, part=10**6):
    for start in range(0, len(data), part):
        letters = b64encode(data[start : start + part]).decode()
        answer = page.ask("add_class_file", name=name, size=len(data), start=start, data=letters)
    return answer


def add_all(page, folder):
    for path in folder.iterdir():
        add(page, path.name, path.read_bytes())
    return page.ask("class_report")["data"]


def title_in(shown):
    return dict(shown["lessons"])[shown["chosen"]]


def test_it_finds_the_lesson_and_shows_what_a_cell_would(page, folder, tmp_path):
    assert "html" not in page.ask("class_report")["data"]
    add_all(page, folder)
    shown, report = add_all(page, folder), class_report(folder, WEEK)
    assert (title_in(shown), shown["html"]) == (WEEK.title, report._repr_html_())
    assert [path.name for path in tmp_path.iterdir()] == ["journal.jsonl"]
    assert not page.ask("journal_owner")["data"]["steps"]
    report.save_page("own.html")
    written = Path(page.ask("write_report", form="page")["data"]["path"])
    assert written.read_bytes() == Path("own.html").read_bytes()

    page.send("renew_class_report", lesson=shown["lessons"][0][0])
    shown = page.ask("class_report")["data"]
    assert title_in(shown) == "Later" and "6 files could not be used" in shown["html"]


def test_a_zip_comes_in_parts_and_the_lesson_as_a_file(folder):
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path in folder.iterdir():
            archive.write(path, path.name)
    (page := Page(FreeCell())).send("open_class_report")
    add(page, "class.zip", packed.getvalue(), part=1000)
    add(page, "week.txt", str(WEEK).encode())
    assert page.ask("class_report")["data"]["html"] == class_report(folder, WEEK)._repr_html_()
    add(page, "bad.txt", b'[Deal "1"] 9z')
    add(page, "Ben.txt", b'[Deal "2"] {[%ask]} 1a!')
    shown = page.ask("class_report")["data"]
    assert title_in(shown) == WEEK.title
    assert all(it in shown["html"] for it in ["2 files could not", "9z", "It is a lesson, and"])


def test_too_much_and_a_part_out_of_its_turn_are_refused(page):
    refusal = page.ask("add_class_file", name="a", size=201 * 10**6, start=0, data="")["error"]
    assert "200 MB" in refusal
    assert "error" in page.ask("add_class_file", name="a", size=6, start=3, data="YWJj")
    assert not page.snapshot["classReport"]["hasFiles"]


def test_a_spreadsheet_keeps_accents_and_runs_no_name(page, folder):
    page.board.language = "es"
    add_all(page, folder)
    file = page.ask("download_report", form="table")["data"]
    assert file["name"].endswith(".csv") and file["text"].encode().startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(StringIO(file["text"][1:]))
    assert head[:4] == ["Estudiante", "Paso 1", "Paso 2", "Paso 3"]
    assert [row[0] for row in rows] == [it if it[0].isalpha() else f"'{it}" for it in NAMES]
    assert rows[0][1:7] == ["sin intentar", "sin intentar", "hecho", "1", "1", "0"]


def test_a_saved_page_replaces_only_a_report(folder, tmp_path):
    report, path = class_report(folder, WEEK), tmp_path / "report.html"
    for language in ["es", "zh"]:
        report.save_page(path, language=language)
    assert "班级报告" in path.read_text(encoding="utf-8")
    LESSON.save_page(other := tmp_path / "worksheet.html")
    with pytest.raises(ValueError, match="not a class's report"):
        report.save_page(other)
    with pytest.raises(ValueError, match=r"should end in \.html"):
        report.save_page(tmp_path / "report.csv")
