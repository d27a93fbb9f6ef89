"""How a survey's time and memory grow with the number of deals, on one core.

    python -m benchmarks.survey

Each size runs in a new process, so its figures include loading the compiled kernel.
"""

import multiprocessing
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

from freecell_widget import survey

RUNS = ((3_200, False), (32_000, False), (32_000, True), (320_000, True))


def measure(deals: int, fast: bool) -> str:
    if not fast:
        sys.modules["numba"] = None  # type: ignore[assignment]  # as if it were not installed
    began = time.process_time()
    with ThreadPoolExecutor(1) as one_core:
        results = survey(range(1, deals + 1), executor=one_core)
    seconds = time.process_time() - began
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    counts = Counter(result.outcome for result in results)
    outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
    return f"| {deals:,} | {'yes' if fast else 'no'} | {seconds:.1f} | {peak:.0f} | {outcomes} |"


def main() -> None:
    survey(range(1, 1001))  # compiles the kernel if it is not cached, so that no row pays for that
    print("| Deals | `fast` | CPU seconds | Peak MB | Outcomes |\n|---|---|---|---|---|")
    for deals, fast in RUNS:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            print(fresh.submit(measure, deals, fast).result(), flush=True)


if __name__ == "__main__":
    main()
