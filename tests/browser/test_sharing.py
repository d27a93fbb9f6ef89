"""A study is handed out, played and marked, in a notebook."""

from pathlib import Path

from playwright.sync_api import expect

from freecell_widget import Lesson, Study
from tests.browser.board import show
from tests.widget.test_sharing import WEEK


def test_a_lesson_file_goes_to_a_learner_and_their_journal_to_the_report(lab, lab_folder, tmp_path):
    teacher = show(lab, f'Study.parse({str(WEEK)!r}), journal="teacher.jsonl"', "teacher")
    teacher.press("Moves", "Share")
    expect(teacher.button("Copy link")).to_have_count(0)
    lesson = teacher.download("Lesson file", tmp_path)
    assert Lesson.load(lesson) == Lesson.from_study(WEEK, pages=True)
    teacher.download("Study", tmp_path)
    teacher.press("Not there? Save it beside the notebook")
    expect(teacher.root).to_contain_text("It is saved as")
    assert Study.load(lab_folder / Path(lesson.name).with_suffix(".txt")) == WEEK

    learner = show(lab, 'journal="learner.jsonl"')
    learner.upload("Open a file", lesson)
    learner.press("Next step", "Skip step", "Leave lesson", "Hand in")
    learner.root.get_by_label("Your name").fill("=Zoë")
    journal = learner.download("Download", tmp_path)

    teacher.centre()
    teacher.press("FreeCell", "Create", "Class report")
    teacher.upload("Choose files", journal)
    expect(teacher.root.get_by_role("rowheader")).to_have_text(["=Zoë"])
    table = teacher.download("Download table", tmp_path).read_bytes()
    assert table.startswith(b"\xef\xbb\xbf") and '"\'=Zoë","done","skipped"' in table.decode()
