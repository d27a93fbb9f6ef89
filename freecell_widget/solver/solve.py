"""`solve` and its answer."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from ..base.checks import check_choice, check_count, check_whole
from ..base.progress_bar import unmonitored_bar
from ..base.values import hiding_private_fields
from ..engine.meter import one_hint
from ..engine.moves import Move
from ..engine.position import Position, opening
from ..engine.rules import Rules
from .efforts import BEAM_WIDTHS, DEFAULT_BUDGET, Outlook, outlook_of, settle, shorten
from .fast import fastest_kernel
from .moves import moves_of
from .python.kernel import Found, python_kernel
from .python.state import start_of
from .shortest import best_of, improve, prove
from .slices import Search, finish
from .tables import MOST_STATES, rule_tables

EFFORTS = ("quick", *BEAM_WIDTHS, "shortest")
SHORTEST_BUDGET = 1_500_000
ENDING_BUDGET = 20_000
# The progress bar shows only after some seconds, and goes when the search ends.
_BAR = {"unit": " positions", "unit_scale": True, "delay": 3, "leave": False}


@hiding_private_fields
@dataclass(frozen=True)
class Solution:
    """What a search found.

    `outlook` is "winnable" (`moves` win), "unwinnable" (proven) or "unknown" (the budget ran
    out). `searched` is how many positions the search looked at. `proven_shortest` is True
    only if no shorter win exists.
    """

    outlook: Outlook
    searched: int
    _start: Position = field(repr=False)
    _line: tuple[int, ...] = field(default=(), repr=False)
    _take_back: bool = field(default=False, repr=False)
    proven_shortest: bool = field(default=False, repr=False, kw_only=True)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The winning moves, without automatic ones. Empty unless a win was found."""
        return moves_of(self._start, self._line, rule_tables(self._start.rules, self._take_back))


def solve(
    start: int | Position,
    *,
    rules: Rules | None = None,
    effort: str = "normal",
    max_positions: int | None = None,
) -> Solution:
    """Search a deal or a position for a win. The same call always gives the same answer.

    `effort` is "quick" for the first win found, or "normal", "thorough" or "shortest" for ever
    shorter ones. Only "shortest" tries to prove that no win is shorter. The search stops after
    `max_positions`, by default 300,000, or 1,500,000 for "shortest".
    """
    with one_hint():
        return finish(search(opening(start, rules), effort, max_positions))


def search(position: Position, effort: str, max_positions: int | None = None) -> Search[Solution]:
    """`solve`, in slices."""
    check_choice("effort", effort, EFFORTS)
    budget = _budget(max_positions, DEFAULT_BUDGET)
    if position.is_won:
        return Solution("winnable", 0, position, proven_shortest=True)
    if effort == "shortest":
        return (yield from _shortest(position, budget, _budget(max_positions, SHORTEST_BUDGET)))
    start, rules = start_of(position), position.rules
    kernel = partial(python_kernel, start)
    found = yield from settle(kernel, rules, budget)
    if effort != "quick":
        found = yield from shorten(kernel, start, rules, budget, effort, found)
    return _solution(position, found)


def _shortest(position: Position, thorough_budget: int, budget: int) -> Search[Solution]:
    """It begins just as "thorough" does, so its win is never the longer one."""
    start, rules = start_of(position), position.rules
    with unmonitored_bar(total=budget, **_BAR) as bar:
        kernel = fastest_kernel(start, bar.update)
        found = yield from settle(kernel, rules, budget)
        if found.line is None:
            return _solution(position, found)
        thorough_budget = max(thorough_budget, found.searched)
        found = yield from shorten(kernel, start, rules, thorough_budget, "thorough", found)
        best = yield from improve(kernel, start, rules, budget, best_of(start, rules, found))
    return _solution(position, best.found, best.is_proven)


def shortest_win(position: Position, max_positions: int = ENDING_BUDGET) -> Search[Solution]:
    """The shortest win of an ending if the budget can prove it, and else the `normal` one.

    It is meant for the coach and the lessons, so it never loads the compiled kernel.
    """
    if position.is_won:
        return Solution("winnable", 0, position, proven_shortest=True)
    start, rules = start_of(position), position.rules
    kernel = partial(python_kernel, start)
    found = yield from settle(kernel, rules, max_positions)
    if found.line is None:
        return _solution(position, found)
    found = yield from shorten(kernel, start, rules, max_positions, "normal", found)
    best = yield from prove(kernel, start, rules, max_positions, best_of(start, rules, found))
    return _solution(position, best.found, best.is_proven)


def _solution(position: Position, found: Found, proven: bool = False) -> Solution:
    outlook, line = outlook_of(found), found.line or ()
    return Solution(
        outlook, found.searched, position, line, found.take_back, proven_shortest=proven
    )


def _budget(max_positions: object, default: int) -> int:
    if max_positions is None:
        return default
    whole = check_whole("max_positions", max_positions)
    return min(check_count("max_positions", whole), MOST_STATES)
