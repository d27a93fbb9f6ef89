"""Quick answers on many numbered deals, from either kernel."""

import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

from ..engine.deals import shuffled
from ..engine.position import Position
from ..engine.rules import Rules
from .kernel import Found, Kernel, python_kernel
from .moves import moves_of
from .plan import DEFAULT_BUDGET, Outlook, outlook_of, settle
from .slices import at_once, finish
from .state import Start
from .tables import COLUMN_COUNT, HOME, rule_tables

DealAnswer = tuple[Outlook, int]  # the outlook, and how many moves the win takes

# Python solves about this many deals in the time that loading the compiled kernel takes.
FEWEST_TO_COMPILE = 500


def worth_compiling(deal_count: int) -> bool:
    loaded = f"{__package__}.compiled.kernel" in sys.modules
    return (loaded or deal_count >= FEWEST_TO_COMPILE) and _has_numba()


def _has_numba() -> bool:
    return find_spec("numba") is not None


def deal_solver(rules: Rules, compiled: bool) -> Callable[[int], DealAnswer]:
    """A function, for one thread, that answers as `solve(deal, effort="quick")` does."""
    # A cluster's worker may lack the extra that its client has.
    kernel_for = _compiled_kernels(rules) if compiled and _has_numba() else _python_kernel

    def answer(deal: int) -> DealAnswer:
        found = finish(settle(kernel_for(deal), rules, DEFAULT_BUDGET))
        return outlook_of(found), _move_count(deal, found, rules)

    return answer


def _python_kernel(deal: int) -> Kernel:
    cards = shuffled(deal)
    columns = [cards[first::COLUMN_COUNT] for first in range(COLUMN_COUNT)]
    return partial(python_kernel, Start(columns, 0))


def _compiled_kernels(rules: Rules) -> Callable[[int], Kernel]:
    from .compiled.kernel import CompiledKernel

    search = CompiledKernel().search

    def kernel_for(deal: int) -> Kernel:
        return lambda *settings: at_once(search(deal, *settings))

    # The first call compiles or loads the code, which should not count as any deal's time.
    finish(settle(kernel_for(1), rules, 1))
    return kernel_for


def _move_count(deal: int, found: Found, rules: Rules) -> int:
    """How many Moves the line stands for, where possible without building them."""
    if found.line is None:
        return 0
    if rules.autoplay != "off":
        return len(found.line)
    if not found.take_back:
        return 52 + sum(move & 63 != HOME for move in found.line)
    position = Position.from_deal(deal, rules=rules)
    return len(moves_of(position, found.line, rule_tables(rules, take_back=True)))
