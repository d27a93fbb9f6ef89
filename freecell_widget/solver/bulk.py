"""Quick answers on many numbered deals, from either kernel."""

from collections.abc import Callable
from functools import partial

from ..engine.deals import shuffled
from ..engine.position import Position
from ..engine.rules import Rules
from .efforts import DEFAULT_BUDGET, Outlook, outlook_of, settle
from .fast import load, load_and_warn, was_loaded
from .moves import moves_of
from .python.kernel import Found, python_kernel
from .python.state import Start
from .slices import Search
from .tables import COLUMN_COUNT, HOME, RuleTables, rule_tables
from .weights import Weights

DealAnswer = tuple[Outlook, int]  # the outlook, and how many moves the win takes

# Python solves about this many deals in the time that loading the compiled kernel takes.
FEWEST_TO_COMPILE = 500


def worth_compiling(deal_count: int) -> bool:
    """Whether to use the compiled kernel. If so it is loaded now, with any warning about that."""
    return (deal_count >= FEWEST_TO_COMPILE or was_loaded()) and load_and_warn() is not None


def deal_searcher(
    rules: Rules, compiled: bool, budget: int = DEFAULT_BUDGET
) -> Callable[[int], Search[DealAnswer]]:
    """A function, for one thread, that answers as `solve(deal, effort="quick")` does.

    To start a search is to drop the one before it.
    """
    # A cluster's worker may lack the extra that its client has.
    kernel_type = load().kernel_type if compiled else None
    search = kernel_type().search if kernel_type else _search_in_python

    def answer(deal: int) -> Search[DealAnswer]:
        found = yield from settle(partial(search, deal), rules, budget)
        return outlook_of(found), _move_count(deal, found, rules)

    return answer


def _search_in_python(
    deal: int, tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None
) -> Search[Found]:
    cards = shuffled(deal)
    columns = [cards[first::COLUMN_COUNT] for first in range(COLUMN_COUNT)]
    return python_kernel(Start(columns, 0), tables, w, limit, width, spare)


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
