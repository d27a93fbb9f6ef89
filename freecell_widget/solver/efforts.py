"""Which searches each effort runs, and in what order. Both kernels keep to it.

Short searches come first. They skip moves that seldom help, so they can find a win but never prove
a loss. If they fail, a complete search gets the rest of the budget. Above "quick", a beam then
looks for a shorter win: it goes on one move at a time, and keeps the best states at each depth.
"""

from collections.abc import Mapping
from typing import Literal

from ..engine.meter import count_hint
from ..engine.rules import Rules
from .lines import length_of, tidy
from .python.kernel import Found, Kernel
from .python.state import Start
from .slices import Search
from .tables import rule_tables
from .weights import WEIGHTS

Outlook = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_BUDGET = 300_000

# A search that is going badly seldom recovers soon, while other weights often win at once.
# Beams win most of what is left. Each is (weights, limit, beam width or 0).
RESTARTS = (
    ("first", 130, 0),
    ("second", 160, 0),
    ("third", 250, 0),
    ("fourth", 500, 0),
    ("fifth", 1_500, 0),
    ("short", 2_000, 30),
    ("last", 2_000, 0),
    ("short", 6_000, 100),
    ("short", 8_000, 0),
    ("short", 20_000, 300),
)
# Moving a run card by card looks like a setback to weights that were tuned with supermoves.
SINGLE_MOVE_RESTARTS = (("single", 2_000, 0), *RESTARTS)

# For each effort, the beams that look for a shorter line. The first that finds one is the last.
BEAM_WIDTHS = {"normal": (11, 20), "thorough": (300, 1200)}


def outlook_of(found: Found) -> Outlook:
    if found.line is not None:
        return "winnable"
    return "unwinnable" if found.exhausted else "unknown"


def settle(kernel: Kernel, rules: Rules, budget: int) -> Search[Found]:
    """Find any win, or prove that there is none."""
    count_hint()  # every search begins here, so no way of asking is missed
    hasty, spent = rule_tables(rules, hasty=True), 0
    for name, limit, width in SINGLE_MOVE_RESTARTS if rules.supermove == "single" else RESTARTS:
        found = yield from kernel(hasty, WEIGHTS[name], min(limit, budget - spent), width)
        spent += found.searched
        ran_dry = found.searched < limit and not width
        if found.line or ran_dry or spent == budget:
            break
    if not found.line and spent < budget:
        found = yield from kernel(rule_tables(rules), WEIGHTS["last"], budget - spent, 0)
        spent += found.searched
    if found.exhausted and rules.take_back:
        # Take-backs multiply the states and are seldom needed, so they are tried last.
        if spent == budget:
            return Found(None, spent, False)
        found = yield from kernel(
            rule_tables(rules, take_back=True), WEIGHTS["last"], budget - spent, 0
        )
        spent += found.searched
    return found if spent == found.searched else found._replace(searched=spent)


def shorten(
    kernel: Kernel,
    start: Start,
    rules: Rules,
    budget: int,
    effort: str,
    first: Found,
    beams: Mapping[str, tuple[int, ...]] | None = None,
) -> Search[Found]:
    """Look for a shorter win than the first, with what is left of the budget.

    An effort runs the beams of the lesser ones too, so it never ends with a longer win.
    """
    if first.line is None:
        return first
    tables, hasty = (rule_tables(rules, first.take_back, hasty) for hasty in (False, True))
    best, spent = first.line, first.searched
    for name, widths in (beams or BEAM_WIDTHS).items():
        line = first.line
        for width in widths:
            if len(line) == 1 or spent == budget:
                break
            limit = min(width * len(line), budget - spent)
            beam = yield from kernel(hasty, WEIGHTS["short"], limit, width)
            spent += beam.searched
            if beam.line:
                line = min(beam.line, line, key=len)
                break
        line = yield from tidy(start, line, tables)
        best = min(line, best, key=lambda moves: length_of(start, moves, tables))
        if name == effort:
            break
    return first._replace(line=best, searched=spent)
