"""What a site takes from a teacher's folder. tests/hosts/test_site.py builds and visits one."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import nbformat
import pytest

from freecell_widget import FreeCell, Game, Lesson, Study, puzzles
from freecell_widget.__main__ import _account_of
from freecell_widget.lite.contents import gather_contents
from freecell_widget.lite.destination import put_in_place
from freecell_widget.lite.tools import SiteError

EXAMPLES = Path(__file__).parents[1] / "examples"
LESSON = puzzles(1, seed=1)
STUDY = Study.parse('[Deal "1"] 6a {Dig for the ace.}')


def gathered(folder):
    contents = gather_contents(EXAMPLES, folder, folder / "site")
    own = {path.as_posix() for path in contents.files if (folder / path).exists()}
    return contents, own, {str(path): why for path, why in contents.left_out.items()}


def write_private_files(folder):
    """What gathers in a teacher's folder over a term. Returns the names at its top."""
    (folder / "handed-in").mkdir(parents=True)
    board = FreeCell(1, journal=folder / "handed-in/ada.jsonl", autosave=folder / "mine.json")
    board.move("1a")
    board.restart()
    board.close()
    for name in ["journal.jsonl", "cy.txt", "di.json", "ed"]:
        shutil.copyfile(folder / "handed-in/ada.jsonl", folder / name)
    shutil.make_archive(folder / "journals", "zip", folder / "handed-in")
    shutil.copyfile(folder / "journals.zip", folder / "zipped.txt")
    STUDY.save(folder / "handed-in/ada.txt")
    shutil.copyfile(EXAMPLES / "play.ipynb", folder / "handed-in/ada.ipynb")
    shutil.copyfile(EXAMPLES / "classroom.ipynb", folder / "classroom.ipynb.bak")
    (folder / "report.html").write_text("<table><tr><th>Ada<td>3 of 8</table>")
    (folder / "marks.csv").write_text("name,mark\nAda,3\n")
    (folder / "marks.json").write_text('{"Ada": 3}')
    (folder / "notes.txt").write_text("Ada needs help.")
    (folder / "ranking.txt").write_text("#1 Ada, then Ben, and Cy failed")
    (folder / "solution.txt").write_text("#1 Ada, 3rd try\n6a 6b 4b")
    (folder / "empty.txt").touch()
    LESSON.save_page(folder / "week-1-answers.html", answers=True)
    LESSON.save(folder / "week-1.json.bak")
    STUDY.save(folder / "study.txt~")
    Game(2).save(folder / "saved.json")
    return {path.name for path in folder.glob("[!.]*")}


def test_only_notebooks_lesson_files_and_studies_are_published_from_the_top(tmp_path):
    private = write_private_files(tmp_path)
    LESSON.save(tmp_path / "week-1.json")
    STUDY.save(tmp_path / "dig.TXT")
    STUDY.save(tmp_path / "dig.study")
    shutil.copyfile(EXAMPLES / "play.ipynb", tmp_path / "Untitled.ipynb")
    LESSON.save(tmp_path / "game.json")  # no learner's game could be saved
    STUDY.save(tmp_path / ".hidden.txt")
    (tmp_path / "site/files").mkdir(parents=True)
    contents, own, left_out = gathered(tmp_path)
    assert own == {"week-1.json", "dig.TXT", "dig.study", "Untitled.ipynb"}
    assert left_out.keys() == private | {"game.json"}
    assert Study.parse(contents.files[Path("dig.TXT")].decode()) == STUDY
    account = "\n".join(_account_of(contents, tmp_path / "site"))
    published, rest = account.split("These are left out:")
    assert all(f"  {name}\n" in published for name in own)
    assert all(f"  {name}: " in rest for name in private)
    assert "move it into a subfolder named public" in rest


@pytest.mark.parametrize("name", ["public", "Public"])
def test_all_that_is_in_the_public_folder_is_published_at_the_same_path(name, tmp_path):
    write_private_files(public := tmp_path / name)
    LESSON.save(public / "handed-in/lesson.json")
    meant = {path.relative_to(tmp_path) for path in public.rglob("[!.]*") if path.is_file()}
    for unseen in [".ipynb_checkpoints/old.ipynb", "__pycache__/bot.pyc", "a/Thumbs.db"]:
        (public / unseen).parent.mkdir()
        (public / unseen).touch()
    contents, own, left_out = gathered(tmp_path)
    assert (own, left_out) == ({path.as_posix() for path in meant}, {})
    for path in meant:
        assert path.suffix == ".ipynb" or contents.files[path] == (tmp_path / path).read_bytes()
    assert contents.lessons == {
        Path(name, "handed-in/lesson.json"): LESSON,
        Path(name, "handed-in/ada.txt"): Lesson.from_study(STUDY, pages=True),
    }


@pytest.mark.parametrize("site", ["public", "public/site"])
def test_an_earlier_site_in_the_public_folder_is_not_published_again(site, tmp_path):
    (tmp_path / site / "files").mkdir(parents=True)
    (tmp_path / site / "files/marks.csv").touch()
    contents = gather_contents(EXAMPLES, tmp_path, tmp_path / site)
    assert contents.files == gather_contents(EXAMPLES, None, tmp_path / site).files


def test_a_new_build_leaves_no_trace_of_what_is_no_longer_published(tmp_path):
    site = tmp_path / "site"
    (site / ".git/refs").mkdir(parents=True)
    for build, name in {"old": "files/handed-in/Ada/work.zip", "new": "files/a.json"}.items():
        (tmp_path / build / name).parent.mkdir(parents=True)
        (tmp_path / build / name).touch()
        put_in_place(tmp_path / build, site)
    left = {path.relative_to(site).as_posix() for path in site.rglob("*")}
    assert left == {".git", ".git/refs", ".freecell-site", "files", "files/a.json"}


def test_a_file_of_windows_goes_only_if_an_earlier_build_published_it(tmp_path):
    (site := tmp_path / "site").mkdir()
    for name in ("Thumbs.db", "desktop.ini"):
        (site / name).touch()
    (site / ".freecell-site").write_text(f"{sha256(b'').hexdigest()}  Thumbs.db\n")
    (tmp_path / "new").mkdir()
    put_in_place(tmp_path / "new", site)
    assert {path.name for path in site.iterdir()} == {".freecell-site", "desktop.ini"}


def test_a_notebook_loses_its_outputs_and_is_ones_own_only_once_edited(tmp_path):
    notebook = nbformat.read(EXAMPLES / "play.ipynb", as_version=4)
    notebook.cells[1].outputs = [nbformat.v4.new_output("stream", text="learner 1: 3 of 8")]
    notebook.cells[1].execution_count = 1
    notebook.cells.append(nbformat.v4.new_code_cell())
    notebook.metadata.widgets = {"state": "learner 1"}
    nbformat.write(notebook, tmp_path / "play.ipynb")
    (tmp_path / "public").mkdir()
    nbformat.write(notebook, tmp_path / "public/run.ipynb")
    contents = gathered(tmp_path)[0]
    published = contents.files[Path("play.ipynb")].decode()
    assert not any(b"learner 1: 3" in data for data in contents.files.values())
    assert "learner 1" not in published
    assert contents.had_outputs == [Path("play.ipynb"), Path("public/run.ipynb")]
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
    assert own == {"a.json", "b.JSON", "copy.json"} and "gaol" in left_out["faulty.json"]
    assert "a.json has the same" in contents.not_in_menu[Path("copy.json")]
    (tmp_path / "public").mkdir()
    (tmp_path / "faulty.json").rename(tmp_path / "public/faulty.json")
    contents, own, _ = gathered(tmp_path)
    assert "public/faulty.json" in own and len(contents.lessons) == 2
    assert "gaol" in contents.not_in_menu[Path("public/faulty.json")]


def test_the_menu_gets_studies_with_their_pages_and_knows_files_by_content(tmp_path):
    STUDY.save(tmp_path / "study.json")
    LESSON.save(tmp_path / "lesson.txt")
    (tmp_path / "unanswered.study").write_text('[Deal "1"] 6a {[%ask]}')
    contents, own, _ = gathered(tmp_path)
    assert len(own) == 3
    assert contents.lessons == {
        Path("study.json"): Lesson.from_study(STUDY, pages=True),
        Path("lesson.txt"): LESSON,
    }
    assert "no answer" in contents.not_in_menu[Path("unanswered.study")]
