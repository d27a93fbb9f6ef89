"""After a restart, a board goes on with a game only if someone wanted that game."""

import json
from pathlib import Path

import pytest

from freecell_widget import FreeCell
from tests.widget.page import Page

VERSION_2 = json.loads((Path(__file__).parents[1] / "game/save-version-2.json").read_text())


@pytest.fixture(params=["autosave", "autosave and journal"])
def files(request, tmp_path):
    return {name: tmp_path / name for name in request.param.split(" and ")}


def opens_on_menu(files):
    return "menu" in Page(FreeCell(**files)).snapshot


def test_a_learner_who_took_only_lessons_gets_the_menu(files):
    page = Page(FreeCell(**files))
    page.ask("train")
    page.ask("leave_lesson")
    assert opens_on_menu(files)


def test_a_deal_that_was_chosen_goes_on_before_its_first_move(files):
    Page(FreeCell(**files)).ask("new_game", deal=617)
    assert not opens_on_menu(files)


@pytest.mark.parametrize("elapsed", [0, 3])
def test_an_older_file_gives_the_menu_if_it_holds_no_move_and_no_time(files, elapsed):
    untouched = {"moves": "", "redo": "", "hinted": "", "move_count": 0, "undos": 0, "hints": 0}
    game = {**untouched, "status": "playing", "result": None, "time_limit": None}
    files["autosave"].write_text(json.dumps(VERSION_2 | game | {"elapsed": elapsed}))
    assert opens_on_menu(files) == (not elapsed)
