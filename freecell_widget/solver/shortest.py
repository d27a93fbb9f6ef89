"""The search for the shortest win, and for the proof that it is."""

from typing import NamedTuple

from ..engine.rules import Rules
from .lines import length_of
from .python.bound import Bound
from .python.kernel import Found, Kernel
from .python.state import Stacker, Start, first_state
from .slices import Search
from .tables import MOST_STATES, rule_tables
from .weights import WEIGHTS

# Enough to prove most endings, which then need neither the wide beams nor the compiled kernel.
FIRST_PROOF = 3_000
# Each is (weights, width). Other weights find wins that more width would still miss. The last beam
# is as wide as the budget allows, which suits a proof but leaves a long win's end narrow.
WIDE_BEAMS = (
    ("shortest", 1_000),
    ("shortest", 4_000),
    ("short", 10_000),
    ("shortest", 25_000),
    ("shortest", MOST_STATES),
)


class Best(NamedTuple):
    """The shortest win so far."""

    found: Found
    length: int
    at_least: int = 1  # no win is shorter than this

    @property
    def is_proven(self) -> bool:
        return self.length == self.at_least

    def can_go_on(self, budget: int) -> bool:
        return not self.is_proven and self.found.searched < budget


def best_of(start: Start, rules: Rules, found: Found) -> Best:
    assert found.line is not None
    return Best(found, length_of(start, found.line, rule_tables(rules, found.take_back)))


def moves_needed(start: Start, rules: Rules) -> int:
    tables = rule_tables(rules)
    return Bound(tables).moves_needed(first_state(start, Stacker(tables, WEIGHTS["short"])))


def prove(kernel: Kernel, start: Start, rules: Rules, budget: int, best: Best) -> Search[Best]:
    """Search every line that wastes no move, then one move, and so on, until one wins.

    Each round is several times as big as the last, so starting again costs little.
    """
    best = best._replace(at_least=max(best.at_least, moves_needed(start, rules)))
    while best.can_go_on(budget):
        best = yield from _look(kernel, start, rules, budget, best, best.at_least, 0)
    return best


def improve(kernel: Kernel, start: Start, rules: Rules, budget: int, best: Best) -> Search[Best]:
    """Look for a shorter win with ever wider beams. One that is wide enough is a proof too."""
    first_budget = min(best.found.searched + FIRST_PROOF, budget)
    best = yield from prove(kernel, start, rules, first_budget, best)
    # With autoplay off, no beam is a proof, so half of the budget is kept for a complete search.
    for_beams = (best.found.searched + budget) // 2 if rules.autoplay == "off" else budget
    last_size = 0
    for name, width in WIDE_BEAMS:
        length = None
        while best.length != length and best.can_go_on(for_beams):
            length, spent = best.length, best.found.searched
            best = yield from _look(kernel, start, rules, for_beams, best, length - 1, width, name)
            last_size = best.found.searched - spent
    # A complete search cannot be smaller than the last beam was.
    if best.can_go_on(budget - last_size):
        best = yield from _look(kernel, start, rules, budget, best, best.length - 1, 0)
    return best


def _look(
    kernel: Kernel,
    start: Start,
    rules: Rules,
    budget: int,
    best: Best,
    longest: int,
    width: int,
    weights: str = "shortest",
) -> Search[Best]:
    """Look for a win of up to `longest` moves. Without a `width`, it finds the shortest first."""
    # Take-backs multiply the states and seldom save a move, so only a proof has to try them.
    tables = rule_tables(rules, best.found.take_back if width else rules.take_back)
    spent, spare = best.found.searched, longest - moves_needed(start, rules)
    found = yield from kernel(tables, WEIGHTS[weights], budget - spent, width, spare)
    if found.line:
        shorter = best_of(start, rules, found)
        is_proven = not width or (found.shortest and tables.take_back == rules.take_back)
        best = shorter._replace(at_least=shorter.length if is_proven else best.at_least)
    elif found.exhausted and tables.take_back == rules.take_back:
        best = best._replace(at_least=longest + 1)
    return best._replace(found=best.found._replace(searched=spent + found.searched))
