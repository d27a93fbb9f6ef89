"""The package has what docs/api.md shows, and no more."""

import copy
import dataclasses
import inspect
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from anywidget import AnyWidget
from traitlets import HasTraits

import freecell_widget
from freecell_widget import FreeCell, Game, Journal, Lesson, Rules, lessons, puzzles

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", PAGE, re.M | re.S))
# A span that is a name, perhaps with its class and its parameters.
SHOWN = re.compile(r"`(?:\w+\.)?([A-Za-z]\w*)(?:\((.*?)\))?`")


def rows(text):
    """The cells of each row of its tables, without their heads."""
    return [row.split(" | ") for row in re.findall(r"^\| (.*) \|$(?!\n\|-)", text, re.M)]


def first_cells(text):
    return " ".join(row[0] for row in rows(text))


def shown_members():
    """For each class, the text that names its members."""
    values, _, methods = SECTIONS["Values"].partition("| `Position` method")
    found = {
        name: rest[0]
        for head, *rest in rows(values) + rows(SECTIONS["Functions"])
        for name, _ in SHOWN.findall(head)
        if name[0].isupper()
    }
    found["Position"] += first_cells(methods)
    found["FreeCell"] = first_cells(SECTIONS["FreeCell"])
    return found | {"Game": first_cells(SECTIONS["Game"])}


MEMBERS = shown_members()


def parameters(function):
    kept = inspect.signature(function).parameters.values()
    bare = [it.replace(annotation=it.empty) for it in kept if it.name != "self"]
    return str(inspect.Signature(bare))[1:-1].replace("'", '"')


def test_exported_names():
    heads = first_cells(SECTIONS["Functions"] + SECTIONS["Errors"])
    shown = {*MEMBERS, *(name for name, _ in SHOWN.findall(heads)), "FreeCellError"}
    assert set(freecell_widget.__all__) == shown


@pytest.mark.parametrize("name", MEMBERS)
def test_members_and_their_parameters(name):
    kind, shown = getattr(freecell_widget, name), dict(SHOWN.findall(MEMBERS[name])[::-1])
    inherited = {"Game": dir(HasTraits), "FreeCell": dir(Game) + dir(AnyWidget)}.get(name, [])
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    public = {member for member in dir(kind) + fields if not member.startswith("_")}
    arguments = {"lessons"} if kind is FreeCell else set()
    assert public - {*inherited} <= shown.keys() <= public | arguments | {"None", "str"}
    for member, written in shown.items():
        if written and member != "str":
            assert parameters(getattr(kind, member)) == written


def test_parameters_of_functions_and_games():
    for name, written in SHOWN.findall(first_cells(SECTIONS["Functions"])):
        assert parameters(getattr(freecell_widget, name)) == written
    game = " ".join(re.search(r"```\nGame\((.*?)\)\n```", PAGE, re.S)[1].split())
    assert parameters(Game.__init__) == game
    settings = [row for row in rows(SECTIONS["FreeCell"]) if len(row) == 3]
    shown = {f"{name}={it[1].strip('`')}" for it in settings for name, _ in SHOWN.findall(it[0])}
    assert set(parameters(FreeCell.__init__).split(", ")) == {*game.split(", "), *shown}


def test_the_one_public_submodule():
    from freecell_widget import gym

    page = (Path(__file__).parents[1] / "docs" / "environment.md").read_text(encoding="utf-8")
    for name in gym.__all__:
        assert f"{name}({parameters(getattr(gym, name))})" in page


@pytest.mark.parametrize("row", rows(SECTIONS["Errors"]), ids=lambda row: row[0])
def test_errors(row):
    kind, also = (eval(cell.strip("`"), vars(freecell_widget)) for cell in row[:2])
    assert issubclass(kind, also) and issubclass(kind, freecell_widget.FreeCellError)


def test_a_misspelt_keyword_is_an_error_on_the_widget_too():
    with pytest.raises(TypeError, match="them"):
        FreeCell(1, them="dark")


def test_a_lesson_is_taken_by_its_name_or_its_path_or_as_itself(tmp_path):
    lesson = lessons()[0]
    lesson.save(path := tmp_path / "a.json")
    for given in (lesson.name, path, str(path), lesson):
        assert FreeCell.lesson(given).progress.lesson == lesson.name
        FreeCell(lessons=[given]).start_lesson(given)
        freecell_widget.class_report(tmp_path, given)
    with pytest.raises(ValueError, match="The lessons are 'foundations'"):
        FreeCell.lesson("foundation")


def test_a_journal_is_taken_by_its_path_or_as_itself(tmp_path):
    (path := tmp_path / "journal.jsonl").touch()
    for given in (path, str(path), Journal(path)):
        game = Game(1, journal=given)
        game.play("6a 6b 4b 4c 4d")
        game.restart()
        assert Lesson.from_journal(given).steps
        FreeCell.lesson(puzzles(1), journal=given).skip_step()
    assert len(Journal(Journal(path)).results) == 3


def test_a_result_keeps_its_game_in_a_copy_and_differs_under_other_rules():
    game = Game(1)
    game.move("6a")
    game.restart()
    [result] = game.results
    for twin in (copy.deepcopy(result), pickle.loads(pickle.dumps(result))):
        assert (twin, twin.study) == (result, result.study)
    assert dataclasses.replace(result, hints=1).study.lines == ("6a",)
    assert dataclasses.replace(result, rules=Rules(cells=2)) != result
    assert not [name for name in dataclasses.asdict(result) if name.startswith("_")]


def test_playing_never_loads_numba():
    code = (
        "import sys, freecell_widget as f; f.FreeCell(1).hint(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
