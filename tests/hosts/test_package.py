"""The wheel and a git URL, installed in a new environment outside the checkout."""

import subprocess
import sys
import tarfile
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.hosts import PANEL, Notebook, jupyter_options, serve
from tests.hosts.support import ROOT, build_site, new_environment, pip, run

EXAMPLES = {path.name for path in (ROOT / "examples").glob("*.ipynb")}


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    """The wheel and the source archive."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl")), next(folder.glob("*.tar.gz"))


def git_url(source_archive, folder):
    """A repository with the files as they are now, committed or not."""
    with tarfile.open(source_archive) as archive:
        archive.extractall(folder, filter="data")
    (repository,) = folder.iterdir()
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Test"]):
        run(*git, *command, cwd=repository)
    return f"git+{repository.as_uri()}"


def refusal(python, *arguments):
    command = [python, "-m", "freecell_widget", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    return done.stderr


def check_site(python, site):
    build_site(python, site)
    assert {path.name for path in (site / "files").iterdir()} == EXAMPLES
    with zipfile.ZipFile(next(site.glob("static/pyodide/freecell_widget-*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if name.startswith("freecell_widget/")}
    sources = (path for path in (ROOT / "freecell_widget").rglob("*") if path.is_file())
    assert packed == {
        path.relative_to(ROOT).as_posix() for path in sources if "__pycache__" not in path.parts
    }


def check_launcher(python, home, page):
    folder = home / "freecell-notebooks"
    folder.mkdir(parents=True)
    (folder / "rules.ipynb").write_text("my edits")
    with serve(home, "freecell_widget", *jupyter_options(), python=python) as (address, token):
        notebook = Notebook(page, f"{address}/?token={token}")
        assert page.evaluate(f"{PANEL}.context.path") == "play.ipynb"
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        board = Board(page.locator(".jp-Notebook"))
        board.press("Normal")
        expect(board.root.locator("[data-card]:visible")).to_have_count(52)
        imported = notebook.python("__import__('freecell_widget').__file__")
        assert imported.startswith(str(python.parents[1]))
        page.close()
    assert (folder / "rules.ipynb").read_text() == "my edits"
    assert {path.name for path in folder.glob("*.ipynb")} == EXAMPLES


def test_the_archives_are_fit_to_publish(archives):
    run(sys.executable, "-m", "twine", "check", "--strict", *archives)
    with zipfile.ZipFile(archives[0]) as wheel:
        assert "freecell_widget/py.typed" in wheel.namelist()


@pytest.mark.usefixtures("outside_the_checkout")
def test_the_wheel_and_a_git_url_each_open_a_game_and_build_the_site(archives, page, tmp_path):
    wheel, source_archive = archives
    python = new_environment(tmp_path / "venv")
    pip(python, "install", wheel)
    assert "pip install '.[lite]'" in refusal(python, "--site", "site")
    assert "pip install '.[lab]'" in refusal(python)
    assert [path.name for path in tmp_path.iterdir()] == ["venv"]

    pip(python, "install", f"{wheel}[lite]")
    check_site(python, tmp_path / "site of the wheel")
    pip(python, "install", f"{wheel}[lab]")
    check_launcher(python, tmp_path / "wheel", page.context.new_page())

    pip(python, "uninstall", "--yes", "freecell-widget")
    pip(python, "install", git_url(source_archive, tmp_path / "repository"))
    check_site(python, tmp_path / "site of the git URL")
    check_launcher(python, tmp_path / "git", page.context.new_page())
