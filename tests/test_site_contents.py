"""What a site takes from a teacher's folder. tests/hosts/test_site.py builds and visits one."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from freecell_widget import FreeCell, Game, puzzles
from freecell_widget.lite.contents import gather_contents
from freecell_widget.lite.tools import SiteError

EXAMPLES = Path(__file__).parents[1] / "examples"


def gathered(folder):
    contents = gather_contents(EXAMPLES, folder, folder / "site")
    own = {str(path) for path in contents.files if (folder / path).exists()}
    return contents, own, {str(path): what for path, what in contents.left_out.items()}


def test_records_are_left_out_whatever_their_names_and_encodings(tmp_path):
    board = FreeCell(1, journal=tmp_path / "ada.jsonl", autosave=tmp_path / "mine.json")
    board.move("1a")
    board.restart()
    board.close()
    journal = (tmp_path / "ada.jsonl").read_text()
    (tmp_path / "week 1").mkdir()
    (tmp_path / "week 1/ed").write_text(journal)
    (tmp_path / "cy.jsonl.txt").write_text(journal, encoding="utf-16")
    (tmp_path / "di.json").write_text("From my computer:\n" + journal[:-9], encoding="utf-8-sig")
    (tmp_path / "unused.jsonl").touch()
    shutil.copyfile(Path(__file__).parent / "game/journal-version-1.jsonl", tmp_path / "old.jsonl")
    (tmp_path / "marks.csv").write_text(",learner,step,outcome\n0,ada,1,done\n")
    Game(2).save(tmp_path / "game.json")  # every learner would start with it
    Game(2).save(tmp_path / "try this.json")
    (tmp_path / "deals.csv").write_text("deal,outcome\n1,won\n")
    (tmp_path / "notes.txt").write_text("Hand in your freecell-widget-journal on Friday.")
    _, own, left_out = gathered(tmp_path)
    assert own == {"try this.json", "deals.csv", "notes.txt"}
    journals = ["ada.jsonl", "week 1/ed", "cy.jsonl.txt", "di.json", "unused.jsonl", "old.jsonl"]
    assert left_out == {
        **{str(Path(name)): "a journal" for name in journals},
        **dict.fromkeys(["mine.json", "game.json"], "an autosave"),
        "marks.csv": "a table of learners' results",
    }


def test_a_notebook_loses_its_outputs_and_is_ones_own_only_once_edited(tmp_path):
    notebook = nbformat.read(EXAMPLES / "play.ipynb", as_version=4)
    notebook.cells[1].outputs = [nbformat.v4.new_output("stream", text="learner 1: 3 of 8")]
    notebook.cells[1].execution_count = 1
    notebook.cells.append(nbformat.v4.new_code_cell())
    notebook.metadata.widgets = {"state": "learner 1"}
    nbformat.write(notebook, tmp_path / "play.ipynb")
    contents, _, left_out = gathered(tmp_path)
    published = contents.files[Path("play.ipynb")].decode()
    assert "learner 1" not in published and left_out == {"play.ipynb": "its outputs"}
    nbformat.validate(published := nbformat.reads(published, as_version=4))
    assert [it.source for it in published.cells] == [it.source for it in notebook.cells]
    assert not contents.opens_on_notebook
    notebook.cells[0].source = "# Welcome, class 4"
    nbformat.write(notebook, tmp_path / "play.ipynb")
    assert gathered(tmp_path)[0].opens_on_notebook
    (tmp_path / "torn.ipynb").write_text(json.dumps(notebook)[:-5])
    with pytest.raises(SiteError, match=r"torn\.ipynb cannot be read as a notebook"):
        gathered(tmp_path)


def test_the_menu_gets_each_sound_lesson_file_once(tmp_path):
    first, second = puzzles(1, seed=1), puzzles(1, seed=2)
    for name, lesson in {"a.json": first, "b.JSON": second, "copy.json": first}.items():
        lesson.save(tmp_path / name)
    text = (tmp_path / "b.JSON").read_text(encoding="utf-8")
    (tmp_path / "b.JSON").write_text(text, encoding="utf-16")
    (tmp_path / "faulty.json").write_text(text.replace('"goal"', '"gaol"'), encoding="utf-8")
    contents, own, left_out = gathered(tmp_path)
    assert contents.lessons == {Path("a.json"): first, Path("b.JSON"): second}
    assert contents.files[Path("b.JSON")].decode().splitlines() == text.splitlines()
    assert len(own) == 4 and left_out.keys() == {"copy.json", "faulty.json"}
    assert "a.json has the same" in left_out["copy.json"] and "gaol" in left_out["faulty.json"]
