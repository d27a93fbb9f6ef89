"""The solver beside its peers, in CPU time on one core.

    python -m benchmarks.solver [efforts survey shortest endings longest] [--deals FIRST LAST]

It needs Linux, Debian's freecell-solver-bin and the extra `fast`. Each part runs in a new process.
To measure another checkout, run this file by its path, with that checkout as PYTHONPATH.
"""

import argparse
import multiprocessing
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import pairwise
from statistics import fmean, median
from time import process_time
from typing import TypeVar

from freecell_widget import Position, Rules, solve
from freecell_widget.solver.solve import search

T = TypeVar("T")

UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
SURVEYED = 32_000
SURVEY = f"""
from freecell_widget import survey
lost = [(r.deal, r.outcome) for r in survey(range(1, {SURVEYED} + 1)) if not r.won]
assert lost == [(11982, "unwinnable")], lost
"""
ENDING_SECONDS = 2


def timed(job: Callable[[], T]) -> tuple[T, float]:
    began = process_time()
    return job(), process_time() - began


def whole_process(command: list[str], **variables: str) -> tuple[str, float]:
    """What a program prints, and its CPU seconds from start to exit."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    options = {"env": {**os.environ, **variables}, "capture_output": True, "text": True}
    output = subprocess.run(command, check=True, **options).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def fc_solve(last: int) -> tuple[float, float]:
    """Mean seconds and positions for the deals from 1."""
    command = ["freecell-solver-range-parallel-solve", "1", str(last), str(last), "-l", "lg"]
    output, seconds = whole_process(command, FREECELL_SOLVER_QUIET="1")
    return seconds / last, int(re.findall(r"total_num_iters=(\d+)", output)[-1]) / last


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def spread(values: Sequence[float]) -> str:
    if len(values) == 1:
        return f"{values[0]:,.0f}"
    return f"{median(values):,.2f} ({min(values):,.2f} to {max(values):,.2f})"


def win(start: int | Position, **options: object) -> tuple[int, int, bool]:
    """The length of a win, the positions searched and whether it is proven. It builds the moves."""
    solution = solve(start, **options)
    return len(solution.moves), solution.searched, solution.proven_shortest


def efforts() -> None:
    """The two take turns, because a machine's speed drifts."""
    print("| Solver | Deals | Mean ms | Times fc-solve | Mean positions | Mean moves |")
    seconds, positions = sorted(fc_solve(1000) for _ in range(5))[2]
    print(f"| fc-solve | 1-1,000 | {seconds * 1000:.2f} | 1 | {positions:.0f} | |")
    for effort, last, rounds in (("quick", 1000, 5), ("normal", 300, 3), ("thorough", 50, 1)):
        times, ratios = [], []
        for _ in range(rounds):
            began = process_time()
            wins = [win(deal, effort=effort) for deal in range(1, last + 1)]
            times.append((process_time() - began) / last)
            ratios.append(times[-1] / fc_solve(last)[0])
        moves, positions, _ = map(fmean, zip(*wins, strict=True))
        figures = f"{median(times) * 1000:.3g} | {spread(ratios)} | {positions:,.0f} | {moves:.1f}"
        print(f"| `{effort}` | 1-{last:,} | {figures} |")


def survey() -> None:
    # An installed package has its bytecode, and Numba compiles only once. A first run leaves both.
    with tempfile.TemporaryDirectory() as bytecode:
        variables = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        variables["TQDM_DISABLE"] = ""  # a user sees the bar
        run = partial(whole_process, [sys.executable, "-c", SURVEY], **variables)
        run()
        pairs = [(run()[1], fc_solve(SURVEYED)[0] * SURVEYED) for _ in range(3)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"{SURVEYED:,} deals as a whole process: {ours:.2f} s, and fc-solve {theirs:.2f} s")
    print("Times fc-solve:", spread([ours / theirs for ours, theirs in pairs]))


def shortest(first: int, last: int) -> None:
    """On deals 1 to 200, the best known wins, from macroxue/freecell, average 25.74 moves."""
    rules = Rules(autoplay="all")
    deals = [Position.from_deal(deal, rules=rules) for deal in range(first, last + 1)]
    # Another process compiles the kernel if that is due. The first deal still pays for loading it.
    whole_process([sys.executable, "-c", "import freecell_widget.solver.compiled.kernel"])
    lengths = {}
    for effort in ("shortest", "thorough"):
        wins, times = zip(
            *(timed(partial(win, deal, effort=effort)) for deal in deals), strict=True
        )
        lengths[effort], _, proofs = zip(*wins, strict=True)
        print(
            f"`{effort}`, deals {first}-{last}: {fmean(lengths[effort]):.3f} moves, "
            f"{sum(proofs)} proven, "
            f"{fmean(times):.2f} s a deal, at worst {max(times):.2f} s, {peak_megabytes():.0f} MB",
            flush=True,
        )
        if effort == "shortest":
            print("Lengths, * if proven:", *(f"{moves}{'*' * proven}" for moves, _, proven in wins))
    assert all(ours <= other for ours, other in zip(*lengths.values(), strict=True))


def endings() -> None:
    """An ending is the position so many moves before the end of a deal's `normal` win."""
    sys.modules["numba"] = None  # as if it were not installed
    games = [(Position.from_deal(deal), solve(deal).moves) for deal in range(1, 101)]
    print(f"| Moves left | Search | Proven in {ENDING_SECONDS} s | Median s | Worst s |")
    for left, count, name, proves in (
        (8, 100, "`shortest`", solver_proves),
        (16, 30, "`shortest`", solver_proves),
        (8, 10, "breadth-first", breadth_first_proves),
    ):
        starts = [reduce(Position.after, moves[:-left], start) for start, moves in games[:count]]
        proofs, times = zip(*(timed(partial(proves, start)) for start in starts), strict=True)
        figures = f"{sum(proofs)} of {count} | {median(times):.3f} | {max(times):.2f}"
        print(f"| {left} | {name} | {figures} |", flush=True)


def solver_proves(start: Position) -> bool:
    under_way, deadline = search(start, "shortest"), process_time() + ENDING_SECONDS
    try:
        while process_time() < deadline:
            next(under_way)
    except StopIteration as end:
        return bool(end.value.moves) and end.value.proven_shortest
    return False


def breadth_first_proves(start: Position) -> bool:
    seen, waiting, deadline = {start.key}, deque([start]), process_time() + ENDING_SECONDS
    while process_time() < deadline:
        for _, child in waiting.popleft().successors():
            if child.is_won:
                return True
            if child.key not in seen:
                seen.add(child.key)
                waiting.append(child)
    return False


def longest() -> None:
    """With two cells, the whole default budget does not settle deal 891.

    The longest slice includes garbage collection, and freeing the search at its end.
    """
    from freecell_widget import FreeCell  # noqa: F401  # the collector visits its libraries too

    times = [process_time()]
    times += (
        process_time() for _ in search(Position.from_deal(891, rules=Rules(cells=2)), "quick")
    )
    times.append(process_time())  # by now the search has been freed
    pause = max(later - earlier for earlier, later in pairwise(times))
    print(
        f"The whole default budget: {times[-1] - times[0]:.1f} s, {peak_megabytes():.0f} MB, "
        f"at most {pause * 1000:.0f} ms between slices"
    )
    for deal in UNWINNABLE:
        solution, seconds = timed(partial(solve, deal))
        print(f"Deal {deal}: {solution.outlook}, {solution.searched:,} positions, {seconds:.1f} s")


PARTS = {part.__name__: part for part in (efforts, survey, shortest, endings, longest)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside its peers.")
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--deals", nargs=2, type=int, default=[1, 200], help="for `shortest`")
    options = parser.parse_args()
    names = options.parts
    if unknown := set(names) - set(PARTS):
        parser.error(f"There is no part called {min(unknown)!r}.")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ["TQDM_DISABLE"] = "1"
    for name in names:
        arguments = options.deals if name == "shortest" else ()
        process = multiprocessing.get_context("spawn").Process(target=PARTS[name], args=arguments)
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(process.exitcode)
        print(flush=True)


if __name__ == "__main__":
    main()
