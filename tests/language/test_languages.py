"""What cells get in another language, and what stays the same in all of them."""

import pickle
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from freecell_widget import (
    FreeCell,
    Game,
    Goal,
    IllegalMoveError,
    Journal,
    Lesson,
    Position,
    Step,
    Study,
    class_report,
    lessons,
    puzzles,
    solve,
)
from freecell_widget.language import catalogues
from freecell_widget.language.catalogues import translated
from freecell_widget.language.sentences import say_count
from tests.language import made_up
from tests.language.made_up import CODE, marked, unmarked_words
from tests.widget.page import Page

LOSS = "6a 6b 4b 4c 4d"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made_up.write(folder := tmp_path_factory.mktemp("catalogues"))
    return folder


@pytest.fixture
def language(folder, monkeypatch):
    monkeypatch.setitem(catalogues.LANGUAGES, CODE, "")
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    return CODE


def shown(html):
    return re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>|&#?\w+;", " ", html, flags=re.DOTALL)


def texts_of(lesson):
    yield lesson.title
    for step in lesson.steps:
        yield from filter(None, (step.text, step.hint, step.explanation))
        yield from (text for _, text in step.traps)


@pytest.mark.parametrize("deal", [1, 2, 617])
def test_all_that_the_coach_says_is_translated(language, deal):
    game, said = Game(deal, language=language), []
    game.play(solve(deal, effort="quick").moves[:12])
    said.append(shown(game.analyze()._repr_html_()))
    while game.status == "playing":
        hint = game.hint()
        said += [hint.text, hint.aim or ""]
        game.move(hint.move)
    said.append(shown(game.review()._repr_html_()))
    assert unmarked_words(" ".join(said)) == []


def test_a_loss_and_all_that_is_made_of_it(language, tmp_path):
    game = Game(1, language=language)
    game.play(LOSS)
    review = game.review()
    review.study.save_page(tmp_path / "study.html")
    Lesson.from_review(review).save_page(tmp_path / "lesson.html", answers=True)
    pages = [shown(path.read_text(encoding="utf-8")) for path in tmp_path.iterdir()]
    again = pickle.loads(pickle.dumps(review))
    said = [game.hint().text, str(game.analyze()), shown(again._repr_html_()), *pages]
    assert marked("lost the game") in str(review)
    assert unmarked_words(" ".join(said)) == []


def test_a_class_report_with_its_doubts_and_unused_files(language, tmp_path):
    sheet = Lesson("1", "1", [Step(Position.from_deal(617), "1", Goal.free("2S"), max_moves=2)] * 3)
    for name in "12":
        board = FreeCell.lesson(sheet, journal=tmp_path / f"{name}.1")
        board.hint()
        board.play("1a 1b")
        board.skip_step()
        board.close()
    (tmp_path / "3.1").write_text((tmp_path / "1.1").read_text() + "torn")
    (tmp_path / "4.1").write_text("other")
    (tmp_path / "5.1").touch()
    FreeCell.lesson(Lesson("2", "2", lessons()[0].steps), journal=tmp_path / "6.1").skip_step()
    report = class_report(tmp_path, sheet)
    assert len(report.unread) == 4 and report.steps[0].commonest_wrong
    report.save_page(path := tmp_path / "report.html", language=language)
    page = shown(path.read_text(encoding="utf-8"))
    assert marked("Please check:") in page
    assert unmarked_words(page) == ["freecell", "widget", "journal"]  # the format's name


def test_every_lesson_and_puzzle_is_translated_and_keeps_its_name(language):
    pairs = list(zip(lessons(), lessons(language=language), strict=True))
    for options in ({}, {"theme": "dig"}, {"level": 3}):
        pairs.append([puzzles(60, seed=1, **options, language=it) for it in ("en", language)])
    for english, other in pairs:
        assert unmarked_words(" ".join(texts_of(other))) == []
        assert other.name == english.name
        assert [(it.position, it.goal, it.solution) for it in other.steps] == [
            (it.position, it.goal, it.solution) for it in english.steps
        ]


def test_a_teachers_words_never_change_even_if_they_are_also_ours(language, tmp_path):
    step = Step(Position.from_deal(617), "Undo", Goal.free("2S"))
    lesson = Lesson("mine", "Puzzles", [step, replace(step, text="{count}")])
    board = FreeCell(language=language)
    board.start_lesson(lesson)
    panel = Page(board).snapshot["lesson"]
    assert (panel["title"], panel["text"]) == ("Puzzles", "Undo")
    lesson.save_page(tmp_path / "page.html", language=language)
    page = shown((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert set(unmarked_words(page)) == {"Puzzles", "Undo", "count"}
    Study.parse('[Deal "1"] {Undo} 6a').save_page(tmp_path / "own.html", language=language)
    assert unmarked_words(shown((tmp_path / "own.html").read_text(encoding="utf-8"))) == ["Undo"]


def test_a_journal_keeps_the_language_and_the_place_in_a_lesson(tmp_path):
    path = tmp_path / "journal.jsonl"
    board = FreeCell.lesson(lessons(language="es")[0], journal=path)
    board.move(board.hint().move)
    board.language = "zh"
    board.close()
    again = FreeCell.lesson("foundations", journal=path)
    assert (again.language, again.progress.step) == ("zh", 2)
    assert Page(again).snapshot["lesson"]["text"] == lessons(language="zh")[0].steps[1].text
    assert [(it.lesson, it.outcome) for it in Journal(path).attempts] == [("foundations", "done")]
    assert FreeCell(journal=path, language="en").language == "en"


def test_the_page_hears_of_a_language_only_once_the_journal_has_it(tmp_path):
    """On the site, a reload ends Python at once."""
    board, heard = FreeCell(journal=(path := tmp_path / "journal.jsonl")), []
    page = Page(board)
    board.comm.send = lambda data, **_: heard.append((data.get("state", {}), path.read_text()))
    page.send("option", name="language", value="es")
    assert any("_catalogue" in state for state, _ in heard)
    assert all('"es"' in journal for _, journal in heard)


def test_pythons_errors_stay_in_english_while_the_board_refuses_in_its_language():
    board = FreeCell(617, language="es")
    with pytest.raises(IllegalMoveError, match="J♦ cannot go on K♠") as caught:
        board.move("JD", "KS")
    answer = Page(board).ask("move", source="JD", to="KS")
    assert answer["error"] == translated(caught.value.args[0], "es") != str(caught.value)


def test_plural_forms_are_the_languages_own():
    one, two = (say_count("{count} move", "{count} moves", count) for count in (1, 2))
    assert translated(one, "es")[1:] != translated(two, "es")[1:]
    assert translated(one, "zh").replace("1", "2") == translated(two, "zh") != two


@pytest.mark.parametrize("make", [Game, FreeCell, lessons, puzzles])
def test_an_unknown_language_names_those_there_are(make):
    with pytest.raises(ValueError, match="'en', 'es' or 'zh', not 'fr'"):
        make(language="fr")


def test_an_english_board_opens_no_catalogue():
    code = (
        "import os, sys; opened = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])))\n"
        "import freecell_widget as f\n"
        "board = f.FreeCell.lesson('foundations'); board.hint(); board.get_state()\n"
        "paths = lambda: (it.replace(os.sep, '/') for it in opened)\n"
        "files = lambda: [it[-7:] for it in paths() if '/language/' in it and '.py' not in it]\n"
        "assert not files(); board.language = 'es'; board.get_state()\n"
        "assert set(files()) == {'e/es.mo', 'es.json'}, files()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
