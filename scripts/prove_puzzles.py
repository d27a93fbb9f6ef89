"""Prove every puzzle in the table again, with searches that share nothing with the miner's.

    python -m scripts.prove_puzzles [--theme dig]

The tests run the same proofs on a sample. It prints each puzzle that fails, and then a count.
"""

import argparse
import traceback
from time import process_time

from freecell_widget.course.puzzles.table import THEMES, Puzzle, all_puzzles
from tests.course.puzzle_proofs import prove, tries_in

from .mining.looks import looks, promise


def check_level(puzzle: Puzzle) -> None:
    """Above level 1, the answer is not what looks best. Levels are by the miner's own measure."""
    start, goal = puzzle.position, puzzle.goal(puzzle.position)
    first = start.after(puzzle.answer.split()[0])
    if puzzle.theme == "escape":
        is_best = promise(first) >= max(map(promise, tries_in(start)))
    else:
        is_best = looks(first, goal) >= max(looks(it, goal) for _, it in start.successors())
    assert puzzle.level == 1 or not is_best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--theme", choices=THEMES, help="only the puzzles of this theme")
    theme, failed = parser.parse_args().theme, 0
    chosen = [it for it in all_puzzles().values() if theme in (None, it.theme)]
    for puzzle in chosen:
        try:
            prove(puzzle)
            check_level(puzzle)
        except AssertionError:
            failed += 1
            print(f"{puzzle.id}, from deal {puzzle.deal}:\n{traceback.format_exc()}", flush=True)
    print(f"Proved {len(chosen) - failed} of {len(chosen)} in {process_time():.0f} s of CPU time.")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
