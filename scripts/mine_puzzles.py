"""Mine puzzles from play on real deals, and write the table that `puzzles` reads.

    python -m scripts.mine_puzzles --minutes 20

The solver plays one Hard deal after another, and the positions that it passes are tried for each
theme. What is found is appended to a work file, so a later run goes on where this one stopped.

A win is proven by its line, and a loss by a search that was exhausted. That no fewer moves reach a
goal is proven by breadth-first search. Every answer's last position is settled, and at least one
wins. A puzzle's idea names only moves that every answer has.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from freecell_widget import Position, solve
from freecell_widget.course.goals.measured import Win
from freecell_widget.course.puzzles.table import TABLE_FILE, TABLE_HEADER, THEMES, piles_code
from freecell_widget.solver.levels import LAST_GRADED, grade

from .mining.escapes import escapes
from .mining.fewest import digs_and_columns, finishes
from .mining.ideas import ideas_of
from .mining.levels import levelled, points

# Of each game's positions that suit a search, it tries this many.
DIGS_TRIED, FINISHES_TRIED = 2, 3


def candidates_in(deal: int) -> Iterator[dict[str, Any]]:
    positions = [Position.from_deal(deal)]
    for move in solve(deal, effort="quick", max_positions=5000).moves[:-1]:
        positions.append(positions[-1].after(move))
    chance = Random(deal)
    # A player's slips lead to more narrow escapes than the solver's own moves do.
    slips = [it.after(chance.choice(it.legal_moves())) for it in positions if it.max_run() <= 3]
    tight = [it for it in positions[1:] + slips if it.max_run() <= 2]
    cramped = [it for it in positions[1:] if it.max_run() <= 3]
    endings = [it for it in positions if 2 <= Win().least_moves(it) <= 6 and it.max_run() <= 4]
    for miner, starts in (
        (escapes, tight),
        (digs_and_columns, chance.sample(cramped, min(DIGS_TRIED, len(cramped)))),
        (finishes, chance.sample(endings, min(FINISHES_TRIED, len(endings)))),
    ):
        for start in starts:
            for found in miner(start):
                yield {"deal": deal, "position": str(start), **found}


def mined_games(work: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in work.read_text().splitlines()] if work.exists() else []


def mine(work: Path, minutes: float) -> None:
    done = {game["deal"] for game in mined_games(work)}
    for deal in range(1, LAST_GRADED + 1):
        if process_time() > 60 * minutes:
            break
        if grade(deal) == "hard" and deal not in done:
            line = json.dumps({"deal": deal, "found": list(candidates_in(deal))})
            with work.open("a") as file:
                print(line, file=file)


def write_table(work: Path, each: int) -> None:
    games, lines = mined_games(work), [TABLE_HEADER]
    for theme in THEMES:
        found = [it for game in games for it in game["found"] if it["theme"] == theme]
        told = [{**it, "ideas": ideas_of(Position.parse(it["position"]), it)} for it in found]
        for level, chosen in levelled([it for it in told if it["ideas"]], each).items():
            print(f"{theme} {level}: {points(chosen[0]):.1f} to {points(chosen[-1]):.1f} points")
            for it in sorted(chosen, key=lambda it: it["deal"]):
                piles = piles_code(Position.parse(it["position"]))
                ideas = " ".join(map(str, it["ideas"]))
                parts = theme, level, it["deal"], piles, it["card"] or "", it["answer"], ideas
                lines.append("|".join(map(str, parts)))
    TABLE_FILE.write_text("\n".join([*lines, ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20, help="CPU time to mine for")
    parser.add_argument("--work", type=Path, default=Path("mined-puzzles.jsonl"))
    parser.add_argument("--each", type=int, default=51, help="puzzles for each theme and level")
    arguments = parser.parse_args()
    mine(arguments.work, arguments.minutes)
    write_table(arguments.work, arguments.each)


if __name__ == "__main__":
    main()
