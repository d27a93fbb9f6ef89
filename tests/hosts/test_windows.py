"""Python for Windows, under Wine, runs a choice of the other tests. `.ci/run` installs both."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosts.support import ROOT, run

# In Python 3.12, `platform` makes a call that Wine 8 lacks.
VERSION = "3.11"
PYTHON = Path(os.environ.get("WINDOWS_PYTHON", ROOT / ".venv-windows/python.exe"))

CHOSEN = {
    "play": [
        "README.md",
        "tests/game/test_saves.py::test_a_kill_leaves_the_last_confirmed_move[0.013]",
        "tests/game/test_saves.py::test_a_file_that_is_marked_read_only_is_not_replaced",
        "tests/game/test_journal.py::test_several_processes_append_at_once_and_lose_nothing",
        "tests/test_replacing_files.py",
    ],
    "a class": [
        "tests/widget/test_held_files.py",
        "tests/widget/test_handing_in.py",
        "tests/widget/test_marking.py",
        "tests/widget/test_shared_computer.py::"
        "test_no_line_of_another_kernel_is_lost_while_work_is_set_aside",
    ],
}
SURVEYS = """
from concurrent.futures import ProcessPoolExecutor
from freecell_widget import survey
from freecell_widget.bots import sharing

def park_one(position):
    return None if any(position.cells) else "1a"

def never_answer(position):
    while True:
        pass

sharing.WORTH_SHARING = sharing.TRIAL_SECONDS = 0
solved = survey([1, 2, 3])
with ProcessPoolExecutor(1) as pool:
    played = survey([1, 2, 3], player=park_one, executor=pool)
stopped = survey([1], player=never_answer, time_limit=0.1)
print([(it.deal, it.outcome, it.move_count) for it in solved + played + stopped])
"""


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """Runs Python for Windows with these arguments, and returns what it printed."""
    if not (shutil.which("wine") and PYTHON.exists()):
        pytest.skip(f"It needs Wine, and Python {VERSION} for Windows at {PYTHON}")
    folder = tmp_path_factory.mktemp("windows")
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--target", folder / "packages"),
        *("--python-version", VERSION, "--python-platform", "x86_64-pc-windows-msvc"),
        *("--requirements", ROOT / "pyproject.toml", "pytest-xdist", "hypothesis"),
    )
    env = os.environ | {
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        # Microsoft's own C library, no .NET or browser to download, and no debugger to wait for.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe=",
        "WINEPATH": f"Z:{PYTHON.parent};Z:{PYTHON.parent / 'Library/bin'}",
        "PYTHONPATH": f"Z:{ROOT};Z:{folder / 'packages'}",
        "PYTHONPYCACHEPREFIX": f"Z:{folder / 'bytecode'}",
        "LC_ALL": "C.UTF-8",  # for the names of files. Windows Python's own text is still cp1252
    }
    env = {name: it for name, it in env.items() if not name.startswith(("PYTEST_", "DISPLAY"))}
    options = {"env": env, "cwd": ROOT, "input": "", "errors": "replace", "timeout": 600}
    # By default Wine 8 says that it is Windows 7, whose pipes differ, and a survey then hangs.
    run("wine", "winecfg", "-v", "win10", **options)
    yield lambda *arguments: run("wine", PYTHON, *arguments, **options)
    subprocess.run(["wineserver", "--kill"], env=env)  # only this prefix's
    shutil.rmtree(folder, ignore_errors=True)


def test_it_is_windows_with_its_old_encoding(windows):
    code = "import locale, sys; print(sys.platform, locale.getpreferredencoding())"
    assert windows("-c", code).split() == ["win32", "cp1252"]


def test_surveys_on_other_processes_find_what_linux_does(windows):
    assert windows("-c", SURVEYS) == run(sys.executable, "-c", SURVEYS)


@pytest.mark.parametrize("subject", CHOSEN)
def test_in_a_folder_whose_name_is_not_ascii(windows, subject):
    options = "-n0", "-p", "no:cacheprovider", r"--basetemp=C:\José 李"
    assert " passed" in windows("-m", "pytest", *options, *CHOSEN[subject])


def commands_in(page, language):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    return [line for block in blocks for line in block.splitlines()]


def test_the_readme_has_each_command_for_powershell_too():
    """Windows PowerShell 5.1 has no &&, and runs no script, so the environment is not activated."""
    expected = []
    for line in commands_in(ROOT / "README.md", "sh"):
        for command in line.split(" && "):
            command = re.sub(
                r"^\.venv/bin/(python -m )?", r".\\.venv\\Scripts\\python -m ", command
            )
            expected.append(re.sub("^python3 ", "py ", command))
    assert commands_in(ROOT / "README.md", "powershell") == list(dict.fromkeys(expected))


def test_the_manuals_other_commands_are_plain_words_that_any_shell_takes():
    pages = {*ROOT.glob("docs/*.md"), ROOT / "CHANGELOG.md"} - {ROOT / "docs/developing.md"}
    commands = [it for page in pages for it in commands_in(page, "(?:sh|bash|shell|console)")]
    plain = re.compile(r'(python|pip)( ([\w./=-]+|"[\w.,\[\]]+"))+')
    assert commands and [it for it in commands if not plain.fullmatch(it)] == []
