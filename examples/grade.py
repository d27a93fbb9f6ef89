"""Marks the files that students hand in for assignment.ipynb.

    python grade.py handed-in marks.csv

Each file in the folder plays the same hidden deals, in a process of its own. Its mark is the
percentage of deals that it won within the budget, without asking the solver or the coach.
This is no sandbox: a student's file can do whatever you can on this computer.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from types import ModuleType

from freecell_widget import survey

DEALS = 20
MAX_POSITIONS = 20_000  # for each deal, as the notebook says
SECONDS = 10  # for each deal. This only ends a player that loops, so keep it generous.
SECONDS_TO_START = 30
COLUMNS = ["file", "mark", "won", "played", "positions", "hints", "note"]


def play(file, seed, seconds, *deals):
    """In the student's process. It returns the file's row of the table."""
    module = sys.modules["submission"] = ModuleType("submission")
    module.__file__ = file
    try:
        exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))
        player = getattr(module, "player", None)
    except BaseException as error:
        return {"note": f"It could not be imported: {type(error).__name__}: {error}"}
    if not callable(player):  # a survey without a player would be played by the solver
        return {"note": "It has no function named player."}
    results = survey(
        deals, player=player, max_positions=MAX_POSITIONS, time_limit=seconds, seed=seed
    )
    outcomes = Counter("asked for help" if it.hints else it.outcome for it in results)
    won = outcomes.pop("won", 0)
    losses = ", ".join(f"{outcome}: {count}" for outcome, count in outcomes.items())
    fault = next((f". {it.error}" for it in results if it.error), "")
    return {
        "mark": round(100 * won / len(results)),
        "won": won,
        "played": len(results),
        "positions": sum(it.searched for it in results),
        "hints": sum(it.hints for it in results),
        "note": losses + fault,
    }


def grade(file, seed):
    """Whatever happens to the student's process, the file gets a row."""
    deals = random.Random(seed).sample(range(10**6, 10**9), DEALS)
    task = json.dumps([str(file.resolve()), seed, SECONDS, *deals])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        answer = Path(scratch, "row.json")
        command = [sys.executable, Path(__file__).resolve(), "--play", task, answer]
        silent = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        steady = {**os.environ, "PYTHONHASHSEED": "0"}  # so that a set of strings has one order
        try:
            limit = SECONDS_TO_START + DEALS * (SECONDS + 1)
            subprocess.run(command, cwd=scratch, env=steady, timeout=limit, **silent)
            row = {"note": "Its process crashed."}
        except subprocess.TimeoutExpired:
            row = {"note": "It never finished."}
        if answer.exists():
            row = json.loads(answer.read_text())
    note = " ".join(row["note"].split())[:300]
    # A spreadsheet would take such a name for a formula.
    name = f"./{file.name}" if file.name.lstrip()[0] in "=+-@" else file.name
    return {"file": name, "mark": 0, **row, "note": note}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="with one .py file for each student")
    parser.add_argument("table", type=Path, help="the CSV file to write")
    parser.add_argument("--seed", type=int, default=random.randrange(10**12), help="of the deals")
    options = parser.parse_args()
    if not options.folder.is_dir() or not (files := sorted(options.folder.glob("[!.]*"))):
        parser.error(f"{options.folder} is not a folder with files in it")
    if options.table.exists():
        parser.error(f"{options.table} is already there, and may hold your own changes")
    sys.stdout.reconfigure(errors="replace")  # a name may be in any script
    print(f"To mark a late file on the same deals, add --seed {options.seed}")
    with options.table.open("x", newline="", encoding="utf-8-sig", errors="replace") as table:
        writer = csv.DictWriter(table, COLUMNS)
        writer.writeheader()
        for file in files:
            if file.suffix.lower() != ".py":
                print(f"{file.name} is not marked, because it is not a .py file.")
                continue
            writer.writerow(row := grade(file, options.seed))
            print(f"{row['file']}: {row['mark']}%. {row['note']}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        task, answer = sys.argv[2:]
        Path(answer).write_text(json.dumps(play(*json.loads(task))))
    else:
        main()
