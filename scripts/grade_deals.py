"""Find the fewest free cells that win each graded deal, and write the table that levels read.

    python -m scripts.grade_deals

An entry always rests on a win with that many cells. It is settled once the search with one cell
fewer is exhausted. Some of those searches are huge, so they run in rounds of growing budgets.
Each round rewrites the table.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import partial
from os import cpu_count
from random import Random
from textwrap import wrap

from tqdm import tqdm

from freecell_widget.engine.rules import MAX_CELLS, Rules
from freecell_widget.solver.compiled.kernel import CompiledKernel
from freecell_widget.solver.levels import GRADES_FILE, GRADES_HEADER, LAST_GRADED
from freecell_widget.solver.slices import finish
from freecell_widget.solver.tables import rule_tables
from freecell_widget.solver.weights import WEIGHTS, Weights

SHAKE = 200


@dataclass(frozen=True)
class Search:
    weights: Weights
    limit: int
    hasty: bool = False


def restart(seed: int) -> Search:
    """A short search whose weights have noise added, so that it starts down another path."""
    chance = Random(seed)
    shaken = Weights(*(round(chance.gauss(value, SHAKE)) for value in astuple(WEIGHTS["last"])))
    return Search(shaken, 200_000, hasty=True)


# One long search proves a loss. Many short ones are likelier to find a well-hidden win.
ROUNDS = (
    *([Search(WEIGHTS["last"], limit)] for limit in (3_000, 30_000, 300_000, 3_000_000)),
    *([restart(seed) for seed in range(first, first + 40)] for first in (0, 40)),
    # These seeds win deals 12284 and 19671, the last two that Pringle's count has.
    [Search(restart(seed).weights, 750_000) for seed in (26, 91)],
)
# Most deals need two cells, so starting there asks the fewest questions.
CELLS_TO_TRY = (2, 1, 0, *range(3, MAX_CELLS + 1))


@dataclass
class Bounds:
    deal: int
    lost_with: int = -1
    won_with: int = MAX_CELLS + 1


def narrow(searches: list[Search], bounds: Bounds) -> Bounds:
    kernel = CompiledKernel()
    for cells in CELLS_TO_TRY:
        for search in searches:
            if bounds.lost_with < cells < bounds.won_with:
                tables = rule_tables(Rules(cells=cells), hasty=search.hasty)
                found = finish(kernel.search(bounds.deal, tables, search.weights, search.limit, 0))
                if found.line:
                    bounds.won_with = cells
                elif found.exhausted:
                    bounds.lost_with = cells
    return bounds


def write_table(table: list[Bounds]) -> None:
    counts = Counter(bounds.won_with for bounds in table)
    if MAX_CELLS + 1 in counts:
        raise RuntimeError("A deal was not won with any number of cells. Raise the first limit.")
    rows = wrap("".join(str(bounds.won_with) for bounds in table), 100)
    GRADES_FILE.write_text("\n".join([GRADES_HEADER, *rows, ""]), encoding="ascii")
    print("Deals by the cells that they need:", dict(sorted(counts.items())))


def main() -> None:
    table = unsettled = [Bounds(deal) for deal in range(1, LAST_GRADED + 1)]
    for searches in ROUNDS:
        # Threads are enough, because the compiled kernel releases the interpreter's lock.
        with ThreadPoolExecutor(cpu_count()) as pool:
            narrowed = pool.map(partial(narrow, searches), unsettled)
            progress = tqdm(narrowed, total=len(unsettled), unit="deal")
            unsettled = [bounds for bounds in progress if bounds.lost_with + 1 < bounds.won_with]
        write_table(table)
        print(f"{len(unsettled):,} are not settled, such as {unsettled[:20]}", flush=True)


if __name__ == "__main__":
    main()
