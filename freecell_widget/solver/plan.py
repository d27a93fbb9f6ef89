"""Which searches each effort runs, and in what order. Both kernels follow this plan."""

from typing import Literal

from ..engine.rules import Rules
from .kernel import Found, Kernel
from .slices import Search
from .tables import rule_tables
from .weights import read_weights

Outlook = Literal["winnable", "unwinnable", "unknown"]

WEIGHTS = read_weights()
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
BEAM_WIDTHS = {"quick": (), "normal": (11, 20), "thorough": (300, 1200)}


def outlook_of(found: Found) -> Outlook:
    if found.line is not None:
        return "winnable"
    return "unwinnable" if found.exhausted else "unknown"


def settle(kernel: Kernel, rules: Rules, budget: int) -> Search[Found]:
    """Find any win, or prove that there is none."""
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


def shorten(kernel: Kernel, rules: Rules, budget: int, effort: str, found: Found) -> Search[Found]:
    """Look for a shorter win than the one found, with what is left of the budget."""
    best, spent = found.line, found.searched
    for width in BEAM_WIDTHS[effort]:
        if best is None or len(best) == 1 or spent == budget:
            break
        limit = min(width * len(best), budget - spent)
        tables = rule_tables(rules, found.take_back, hasty=True)
        beam = yield from kernel(tables, WEIGHTS["short"], limit, width)
        spent += beam.searched
        if beam.line:
            best = min(beam.line, best, key=len)
            break
    return found._replace(line=best, searched=spent)
