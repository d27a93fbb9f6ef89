"""How well a review finds where a winner's moves went, and how long it takes.

The reference searches and the reviews that are judged run on the compiled kernel, which finds just
what the plain one does. The times are of plain Python.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from statistics import mean, median
from time import process_time
from unittest.mock import patch

from benchmarks.coach import share
from benchmarks.players import casual_game, practised_game
from freecell_widget import Game, Position, Review, solve
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.reviews.review import remark_of
from freecell_widget.coach.reviews.reviewing import review
from freecell_widget.engine.position import Turn
from freecell_widget.engine.replay import read_line, replay
from freecell_widget.solver.fast import load
from freecell_widget.solver.slices import finish

FIRST_DEAL = 3001
# The review's deepest search of a position looks at about 10,000.
TEN_TIMES_AS_DEEP = 100_000

Win = tuple[Position, list[Turn]]


class Reference:
    """The lengths that deep searches find, kept in a file because they take minutes."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._found = json.loads(path.read_text()) if path and path.exists() else {}

    def length(self, position: Position, budget: int | None) -> int:
        """0 if it finds no win."""
        if (key := f"{budget} {position}") not in self._found:
            self._found[key] = len(solve(position, effort="shortest", max_positions=budget).moves)
        return self._found[key]

    def totals(self, win: Win, reviewed: Review) -> list[int]:
        """It also knows the review's wins, so that it never lets a cost pass for want of one."""
        lengths = (self.length(it, TEN_TIMES_AS_DEEP) for it in positions_of(*win))
        totals = [
            min(number + length, known) if length else known
            for number, (length, known) in enumerate(zip(lengths, reviewed.totals, strict=True))
        ]
        return list(accumulate(reversed(totals), min))[::-1]

    def save(self) -> None:
        if self._path:
            self._path.write_text(json.dumps(self._found))


def simulated_wins(count: int) -> Iterator[Win]:
    for deal in range(FIRST_DEAL, FIRST_DEAL + count):
        yield Position.from_deal(deal), (casual_game if deal % 2 else practised_game)(deal)


def wins_in(path: Path) -> Iterator[Win]:
    for solution in path.read_text().split("#")[1:]:
        deal, *moves = solution.split()
        (game := Game(int(deal))).play(" ".join(moves))
        yield game.start, replay(game.start, read_line(game.notation.split(), game.start)).turns


@contextmanager
def compiled() -> Iterator[None]:
    if (kernel := load().kernel_type) is None:
        raise SystemExit("This needs the extra `fast`.")
    search = kernel().search
    with (
        patch("freecell_widget.coach.knowledge.short_wins.python_kernel", search),
        patch("freecell_widget.solver.solve.python_kernel", search),
    ):
        yield


def measure_notes(wins: list[Win], reference: Reference) -> None:
    over = claimed = confirmed = slow_claimed = slow_confirmed = slow = reasoned = 0
    gaps = []
    for start, turns in wins:
        with compiled():
            reviewed = finish(review(start, turns))
        deep, totals = reference.totals((start, turns), reviewed), reviewed.totals
        over += len(turns) - totals[0]
        gaps.append(reviewed.par - reference.length(start, None))
        reference.save()
        for note in reviewed.notes:
            begin, end = note.number - 1, note.last
            if note.kind == "shortcut":
                saved = end - begin - len(note.line)
                claimed, confirmed = claimed + saved, confirmed + saved
            elif note.kind == "slow":
                cost = totals[end] - totals[begin]
                slow_claimed += cost
                slow_confirmed += min(cost, deep[end] - deep[begin])
                slow, reasoned = slow + 1, reasoned + bool(remark_of(reviewed, note).marks)
    print(f"{len(wins)} wins, of {mean(len(turns) for _, turns in wins):.1f} moves")
    print(f"  moves over the best win that notes explain: {share(claimed + slow_claimed, over)}")
    print(f"  cost confirmed, slow notes: {share(slow_confirmed, slow_claimed)}")
    print(f"  with shortcuts: {share(confirmed + slow_confirmed, claimed + slow_claimed)}")
    print(f"  slow notes that name a reason: {share(reasoned, slow)}")
    print(f"  par over the shortest effort: mean {mean(gaps):.1f}, most {max(gaps)}")


def measure_times(wins: list[Win]) -> None:
    charts, wholes, ratios = [], [], []
    for start, turns in wins:
        began = process_time()
        solve(start, effort="thorough")
        peer, began, chart = process_time() - began, process_time(), 0.0
        for news in review(start, turns):
            if not chart and isinstance(news, Review) and news.totals[0]:
                chart = process_time() - began
        charts.append(chart)
        wholes.append(process_time() - began)
        ratios.append(wholes[-1] / peer)
    print(f"{len(wins)} wins, of {mean(len(turns) for _, turns in wins):.1f} moves")
    for name, values in (
        ("first chart, s", charts),
        ("review, s", wholes),
        ("over thorough", ratios),
    ):
        print(f"  {name}: median {median(values):.2f}, most {max(values):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["notes", "times"])
    parser.add_argument("--wins", type=int, default=33, help="how many simulated wins")
    parser.add_argument("--solutions", type=Path, help="more wins, each as #DEAL and its moves")
    parser.add_argument("--cache", type=Path, help="a file to keep the deep searches in")
    options = parser.parse_args()
    wins = [
        *simulated_wins(options.wins),
        *(wins_in(options.solutions) if options.solutions else ()),
    ]
    if options.part == "times":
        measure_times([win for win in wins if 55 <= len(win[1]) <= 65])
    else:
        measure_notes(wins, Reference(options.cache))


if __name__ == "__main__":
    main()
