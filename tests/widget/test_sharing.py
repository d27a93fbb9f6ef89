"""Share, a study's link, and the file that is written where downloads are blocked."""

import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import FreeCell, Lesson, NotationError, Study
from freecell_widget.study.link import MAX_CHARACTERS, link_to, study_in_link
from tests.widget.page import Page

WEEK = Study.parse("""[Title "Semana 1: ¿ases?"]

[Chapter "Two aces"]
[Deal "1"]
{Welcome.} 1a {Dig out the club. [%ask home AC] [%moves 2]} 6b 6c

[Chapter "The last cell"]
[Deal "1"]
6a 6b 4b 4c {What now? [%ask]} 24! (4d? {No card can move.}) (1d {A note for myself.})
""")
LINK = link_to(WEEK)
STUDIES = Path(__file__).parents[1] / "study"


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Page(FreeCell(WEEK))


def shared(page, form):
    return page.ask("share", form=form)["data"]


def test_each_file_is_what_a_cell_would_save_and_a_download_writes_nothing(page, tmp_path):
    files = {it: shared(page, it) for it in ["study", "page", "lesson", "worksheet", "answers"]}
    assert not list(tmp_path.iterdir())
    lesson = Lesson.from_study(WEEK, pages=True)
    for form, ending, save in [
        ("study", ".txt", WEEK.save),
        ("page", ".html", WEEK.save_page),
        ("lesson", ".json", lesson.save),
        ("worksheet", " - worksheet.html", lesson.save_page),
        ("answers", " - with answers.html", lambda path: lesson.save_page(path, answers=True)),
    ]:
        save(path := tmp_path / f"Semana 1 ¿ases{ending}")
        assert files[form] == {"name": path.name, "text": path.read_text(encoding="utf-8")}


def test_a_worksheet_is_in_the_boards_language(page):
    page.board.language = "es"
    file = shared(page, "worksheet")
    assert file["name"].endswith(" - ficha.html") and "Nombre:" in file["text"]


def test_a_game_has_no_lesson_and_a_title_names_no_other_folder(page, tmp_path):
    assert "no question" in Page(FreeCell(1)).ask("share", form="lesson")["error"]
    for title in ["../../up", "...", "学" * 200]:
        board = FreeCell(Study.join([WEEK], title=title))
        assert (
            Path(Page(board).ask("write_shared", form="study")["data"]["path"]).parent == tmp_path
        )


def test_a_file_beside_the_notebook_replaces_none(page, tmp_path):
    (theirs := tmp_path / "Semana 1 ¿ases.txt").write_text('[Deal "2"] {Mine.}')
    (tmp_path / "Semana 1 ¿ases (2).txt").mkdir()
    (path,) = {page.ask("write_shared", form="study")["data"]["path"] for _ in range(2)}
    assert (Path(path).name, Study.load(path)) == ("Semana 1 ¿ases (3).txt", WEEK)
    assert theirs.read_text() == '[Deal "2"] {Mine.}'


def test_a_link_carries_the_study_through_mail(page):
    assert page.ask("copy", form="link")["data"]["text"] == LINK
    for arrived in [LINK, f"{LINK}).", quote(f"{LINK[:70]}\r\n {LINK[70:]}")]:
        assert study_in_link(arrived) == WEEK
    assert study_in_link("") is study_in_link("top") is None


def test_a_link_of_version_1_opens():
    link = (STUDIES / "link-version-1.txt").read_text()
    assert study_in_link(link) == Study.load(STUDIES / "study-version-1.txt")


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(len("study"), len(LINK) - 4):
        with pytest.raises(NotationError, match="cut short"):
            study_in_link(LINK[:end])


@given(st.integers(len("study1="), len(LINK) - 1), st.sampled_from("aZ0-_"))
def test_a_changed_link_never_gives_another_study(place, letter):
    try:
        assert study_in_link(LINK[:place] + letter + LINK[place + 1 :]) == WEEK
    except NotationError as error:
        assert str(error).startswith("The link is")


def test_the_limits_hold_both_ways():
    noise = Random(1).randbytes(MAX_CHARACTERS).hex()
    for comment in [noise, "a" * 200_000]:
        with pytest.raises(NotationError, match="too large for a link"):
            link_to(Study.parse(f'[Deal "1"] {{{comment}}}'))
    bomb = urlsafe_b64encode(zlib.compress(bytes(20 * 10**6))).decode()
    assert len(bomb) < MAX_CHARACTERS
    for letters in [bomb, noise]:
        with pytest.raises(NotationError, match="too large for a link"):
            study_in_link(f"study1={letters}")
    with pytest.raises(NotationError, match="newer site"):
        study_in_link(LINK.replace("study1", "study2"))
