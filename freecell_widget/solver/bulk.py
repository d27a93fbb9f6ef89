"""Quick verdicts on many numbered deals, from either kernel."""

from collections.abc import Callable
from functools import partial

from ..engine.deals import shuffled
from ..engine.rules import Rules
from .board import Start
from .kernel import Found, python_kernel
from .plan import DEFAULT_BUDGET, outlook_of, settle
from .tables import HOME

Verdict = tuple[str, int]  # the outlook, and how many moves the win takes


def worth_compiling(deal_count: int) -> bool:
    return False


def deal_solver(rules: Rules, compiled: bool) -> Callable[[int], Verdict]:
    """A function that answers as `solve(deal, rules=rules, effort="quick")` does."""

    def verdict(deal: int) -> Verdict:
        cards = shuffled(deal)
        kernel = partial(python_kernel, Start([cards[n::8] for n in range(8)], 0), None)
        found = settle(kernel, rules, DEFAULT_BUDGET)
        return outlook_of(found), _move_count(found, rules)

    return verdict


def _move_count(found: Found, rules: Rules) -> int:
    if found.line is None:
        return 0
    return len(found.line)
