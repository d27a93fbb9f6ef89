"""How a survey's time and memory grow with the number of deals, on one core.

    python -m benchmarks.survey

Each row is a whole new process: starting Python, the imports and loading the compiled kernel count.
"""

import os
import subprocess
import sys

RUNS = ((3_200, False), (32_000, False), (32_000, True), (320_000, True))
SCRIPT = """
import os, sys
from collections import Counter

os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
if not {fast}:
    sys.modules["numba"] = None  # as if it were not installed
from freecell_widget import survey

counts = Counter(result.outcome for result in survey(range(1, {deals} + 1)))
print(", ".join(f"{{count:,}} {{outcome}}" for outcome, count in counts.items()), end="")
"""


def measure(deals: int, fast: bool) -> str:
    command = [sys.executable, "-c", SCRIPT.format(deals=deals, fast=fast)]
    quiet = {**os.environ, "TQDM_DISABLE": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("The survey failed.")
        outcomes, _ = process.communicate()
    seconds, peak = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    return f"| {deals:,} | {'yes' if fast else 'no'} | {seconds:.1f} | {peak:.0f} | {outcomes} |"


def main() -> None:
    measure(1_000, True)  # compiles the kernel if it is not cached, so that no row pays for that
    print("| Deals | `fast` | CPU seconds | Peak MB | Outcomes |\n|---|---|---|---|---|")
    for deals, fast in RUNS:
        print(measure(deals, fast), flush=True)


if __name__ == "__main__":
    main()
