"""Find the fewest free cells that win each graded deal, and write the table that levels read.

    python scripts/grade_deals.py

Every entry rests on a win with that many cells and on an exhausted search with each smaller number.
"""

from collections import Counter
from functools import partial
from textwrap import wrap

from tqdm import trange

from freecell_widget.engine.rules import MAX_CELLS, Rules
from freecell_widget.solver.compiled.kernel import CompiledKernel
from freecell_widget.solver.levels import GRADES_FILE, GRADES_HEADER, LAST_GRADED
from freecell_widget.solver.plan import settle

BUDGET = 3_000_000


def cells_to_win(kernel: CompiledKernel, deal: int) -> int:
    for cells in range(MAX_CELLS + 1):
        found = settle(partial(kernel.search, deal), Rules(cells=cells), BUDGET)
        if found.line:
            return cells
        if not found.exhausted:
            raise RuntimeError(f"Deal {deal} with {cells} cells needs a larger BUDGET.")
    raise RuntimeError(f"No number of cells wins deal {deal}.")


def main() -> None:
    kernel = CompiledKernel()
    table = [cells_to_win(kernel, deal) for deal in trange(1, LAST_GRADED + 1)]
    rows = wrap("".join(map(str, table)), 100)
    GRADES_FILE.write_text("\n".join([GRADES_HEADER, *rows, ""]), encoding="ascii")
    for cells, deals in sorted(Counter(table).items()):
        print(f"{deals:6,} deals need {cells}")


if __name__ == "__main__":
    main()
