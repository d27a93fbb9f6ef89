"""Each way to install, in a new environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from itertools import chain

import pytest
import tomllib
from packaging.requirements import Requirement
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.hosts import PANEL, Notebook, jupyter_options, serve_command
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
    files = (path for path in (ROOT / "freecell_widget").rglob("*") if path.is_file())
    sources = (path for path in files if path.suffix != ".po")
    assert packed == {
        path.relative_to(ROOT).as_posix() for path in sources if "__pycache__" not in path.parts
    }


def check_launcher(python, home, page, command=None):
    command = command or [python, "-m", "freecell_widget"]
    folder = home / "freecell-notebooks"
    folder.mkdir(parents=True)
    (folder / "rules.ipynb").write_text("my edits")
    with serve_command(home, *command, *jupyter_options()) as (address, token):
        notebook = Notebook(page, f"{address}/?token={token}")
        assert page.evaluate(f"{PANEL}.context.path") == "play.ipynb"
        expect(page.locator(".freecell")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".jp-FileBrowser")).to_be_hidden()
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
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


@pytest.mark.usefixtures("outside_the_checkout")
def test_the_readmes_command_opens_a_game_in_a_clean_copy(page, tmp_path):
    for name in run("git", "ls-files", cwd=ROOT).splitlines():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, tmp_path / name)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    line = re.search(r"^python3 .* -m freecell_widget$", readme, re.MULTILINE)[0]
    # With exec, stopping the shell stops the server.
    shell = ["bash", "-c", '{} && exec {} "$@"'.format(*line.rsplit(" && ", 1)), "bash"]
    check_launcher(tmp_path / ".venv/bin/python", tmp_path, page, shell)


@pytest.mark.usefixtures("outside_the_checkout")
def test_the_oldest_libraries_that_are_allowed_work(archives, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = (project["optional-dependencies"][name] for name in ("lab", "fast", "gym"))
    named = map(Requirement, chain(project["dependencies"], *extras))
    needs = [need for need in named if need.name != project["name"]]
    oldest = [f"{need.name}{need.specifier}".replace(">=", "==") for need in needs]
    python = new_environment(tmp_path / "venv")
    # A wheel that was built for NumPy 1 may allow NumPy 2, and then cannot be imported.
    pip(python, "install", archives[0], "numpy>=2", *oldest)
    imported_as = {"ipython": "IPython", "pillow": "PIL"}
    modules = ", ".join(imported_as.get(need.name, need.name) for need in needs)
    code = (
        f"import {modules}, matplotlib.pyplot, freecell_widget as f;"
        "board = f.FreeCell(1, journal='journal.jsonl'); board.play(f.solve(1).moves);"
        "pandas.DataFrame(board.results).plot(y='move_count'); assert board.status == 'won';"
        "env = gymnasium.make('freecell_widget.gym:FreeCell-v0', render_mode='rgb_array');"
        "env.reset(seed=1); assert env.render().ndim == 3"
    )
    run(python, "-c", code)
