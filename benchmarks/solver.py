"""The solver beside fc-solve: CPU time on one core, on the same deals, through the public API.

    python -m benchmarks.solver

Needs Debian's freecell-solver-bin and the extra `fast`.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import fmean, median

from freecell_widget import Result, Solution, solve, survey

UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
ROUNDS = 9

# With two cells, the whole default budget does not settle this deal.
PEAK_MEMORY = """
from freecell_widget import Rules, solve
solution = solve(891, rules=Rules(cells=2))
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(f"{int(peak.split()[1]) / 1024:.0f} MB for {solution.searched:,} positions")
"""


def fc_solve(last: int) -> tuple[float, float]:
    """Mean seconds and positions for the deals from 1."""
    command = ["freecell-solver-range-parallel-solve", "1", str(last), str(last), "-l", "lg"]
    quiet = {**os.environ, "FREECELL_SOLVER_QUIET": "1"}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, env=quiet, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds / last, int(re.findall(r"total_num_iters=(\d+)", output)[-1]) / last


def cpu_seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def row(name: str, seconds: float, ratio: str, positions: str = "", moves: str = "") -> None:
    print(f"| {name} | {seconds * 1000:.3g} | {ratio} | {positions} | {moves} |")


def beside_peer(job: Callable[[], object], last: int, rounds: int) -> tuple[float, str]:
    """Seconds a deal, and the ratio to fc-solve. They take turns, as a machine's speed drifts."""
    pairs = [(cpu_seconds(job) / last, fc_solve(last)[0]) for _ in range(rounds)]
    ratios = [ours / peer for ours, peer in pairs]
    spread = f"{median(ratios):,.2f} ({min(ratios):,.2f} to {max(ratios):,.2f})"
    return median(ours for ours, _ in pairs), spread


def effort_row(effort: str, last: int, rounds: int) -> None:
    solutions: dict[int, Solution] = {}

    def solve_all() -> None:
        solutions.update((deal, solve(deal, effort=effort)) for deal in range(1, last + 1))

    seconds, ratio = beside_peer(solve_all, last, rounds)
    reading = cpu_seconds(lambda: [solution.moves for solution in solutions.values()]) / last
    positions = fmean(solution.searched for solution in solutions.values())
    moves = fmean(len(solution.moves) for solution in solutions.values() if solution.moves)
    name = f"`{effort}`, deals 1-{last:,} (reading `moves` adds {reading * 1000:.2g} ms)"
    row(name, seconds, ratio, f"{positions:,.1f}", f"{moves:.2f}")


def survey_on_one_core(last: int) -> list[Result]:
    with ThreadPoolExecutor(1) as one_core:
        return survey(range(1, last + 1), executor=one_core)


def survey_row(last: int) -> None:
    results = survey_on_one_core(last)  # also compiles or loads the kernel
    seconds, ratio = beside_peer(partial(survey_on_one_core, last), last, ROUNDS)
    moves = fmean(result.move_count for result in results if result.won)
    row(f"`survey` with `fast`, deals 1-{last:,}", seconds, ratio, moves=f"{moves:.2f}")


def print_outlooks() -> None:
    results = survey_on_one_core(32_000)
    others = [result.deal for result in results if not result.won]
    print(f"Deals 1-32,000: {dict(Counter(r.outcome for r in results))}; not won: {others}")
    for deal in UNWINNABLE:
        began = time.process_time()
        solution = solve(deal)
        seconds = time.process_time() - began
        print(f"Deal {deal}: {solution.outlook}, {solution.searched:,} positions, {seconds:.1f} s")
    child = subprocess.run([sys.executable, "-c", PEAK_MEMORY], capture_output=True, check=True)
    print("Peak memory at the default budget:", child.stdout.decode().strip())


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver beside fc-solve.")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--thorough-deals", type=int, default=200)
    options = parser.parse_args()
    print("| Solver | Mean ms | Times fc-solve | Mean positions | Mean moves |")
    print("|---|---|---|---|---|")
    seconds, positions = sorted(fc_solve(options.deals) for _ in range(ROUNDS))[ROUNDS // 2]
    row(f"fc-solve `-l lg`, deals 1-{options.deals:,}", seconds, "1", f"{positions:.1f}")
    effort_row("quick", options.deals, ROUNDS)
    effort_row("normal", options.deals, rounds=5)
    effort_row("thorough", options.thorough_deals, rounds=1)
    survey_row(options.deals)
    print()
    print_outlooks()


if __name__ == "__main__":
    main()
