"""The assignment's notebook and its grader, as a lecturer gets them."""

import csv
import runpy
import subprocess
import sys

import nbformat
import pytest

from freecell_widget.__main__ import copy_examples

GOOD = """
from heapq import heappop, heappush

print("A student's file may print.")

def heuristic(position):
    over = (a.rank < b.rank for c in position.columns for n, b in enumerate(c) for a in c[:n])
    return 3 * sum(map(len, position.columns)) + 5 * sum(map(bool, position.cells)) + sum(over)

def player(start):
    waiting, seen = [(0, start, ())], set()
    while waiting:
        _, position, line = heappop(waiting)
        if position.is_won:
            return line
        for move, child in position.successors():
            if child.key not in seen:
                seen.add(child.key)
                heappush(waiting, (heuristic(child), child, (*line, move)))
"""
ASKS = """
from freecell_widget import Game, solve

def player(start):
    first = Game(start).hint().move
    return first, *solve(start.after(first), effort="quick").moves
"""
FILES = {
    "good.py": GOOD,
    "crashes.py": "import no_such_module",
    "asks.py": ASKS,
    "=none.py": "player = None",
    "exits.py": "import os; os._exit(1)",
    "notes.txt": "",
}


@pytest.fixture
def folder(tmp_path):
    copy_examples(tmp_path)
    (tmp_path / "in").mkdir()
    return tmp_path


def test_each_file_gets_its_own_mark(folder):
    for name, text in FILES.items():
        (folder / "in" / name).write_text(text)
    grader = folder / "grade.py"
    terms = grader.read_text().replace("DEALS = 20", "DEALS = 1")
    grader.write_text(terms.replace("SECONDS = 10", "SECONDS = 100"))
    command = [sys.executable, "grade.py", "in", "marks.csv", "--seed", "1"]
    assert "notes.txt is not marked" in subprocess.check_output(command, cwd=folder, text=True)
    marks = (folder / "marks.csv").read_text(encoding="utf-8-sig")
    rows = {row["file"]: row for row in csv.DictReader(marks.splitlines())}
    assert {name: (row["mark"], row["note"].split(":")[0]) for name, row in rows.items()} == {
        "good.py": ("100", ""),
        "crashes.py": ("0", "It could not be imported"),
        "asks.py": ("0", "asked for help"),
        "./=none.py": ("0", "It has no function named player."),
        "exits.py": ("0", "Its process crashed."),
    }
    assert (rows["asks.py"]["hints"], rows["good.py"]["hints"]) == ("2", "0")
    again = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "already there" in again.stderr
    assert (folder / "marks.csv").read_text(encoding="utf-8-sig") == marks


@pytest.mark.parametrize(
    ("text", "to_start", "note"),
    [
        ("def player(position):\n    while True: pass", 60, "timed_out: 1"),
        ("while True: pass", 0, "It never finished."),
    ],
)
def test_a_file_that_loops(folder, text, to_start, note):
    (file := folder / "in/loops.py").write_text(text)
    grade = runpy.run_path(str(folder / "grade.py"))["grade"]
    grade.__globals__.update(DEALS=1, SECONDS=0.1, SECONDS_TO_START=to_start)
    row = grade(file, seed=1)
    assert (row["mark"], row["note"]) == (0, note)


def test_a_file_is_a_module_whose_strings_hash_alike_in_every_run(folder):
    (file := folder / "in/module.py").write_text(
        "import sys\ndef player(start):\n    raise ValueError(sys.modules[__name__], hash('6a'))"
    )
    grade = runpy.run_path(str(folder / "grade.py"))["grade"]
    grade.__globals__.update(DEALS=1, SECONDS=100)
    assert "module.py" in (row := grade(file, seed=1))["note"] and grade(file, seed=1) == row


def test_the_starter_file_plays_and_wins_nothing(folder):
    cells = nbformat.read(folder / "assignment.ipynb", as_version=4).cells
    (source,) = (cell.source for cell in cells if cell.source.startswith("%%writefile"))
    (file := folder / "in/starter.py").write_text(source.partition("\n")[2])
    row = runpy.run_path(str(folder / "grade.py"))["play"](str(file), 1, 60, 1, 2, 3)
    assert (row["won"], row["played"], row["hints"]) == (0, 3, 0)
