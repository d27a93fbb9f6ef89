"""The search for the shortest win, and for the proof that it is."""

from typing import NamedTuple

from ..engine.rules import Rules
from .bound import Bound
from .kernel import Found, Kernel
from .lines import length_of
from .slices import Search
from .state import Stacker, Start, first_state
from .tables import rule_tables
from .weights import WEIGHTS


class Best(NamedTuple):
    """The shortest win so far."""

    found: Found
    length: int
    at_least: int = 1  # no win is shorter than this

    @property
    def is_proven(self) -> bool:
        return self.length == self.at_least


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
    tables, bound = rule_tables(rules, rules.take_back), moves_needed(start, rules)
    at_least, spent = max(best.at_least, bound), best.found.searched
    while at_least < best.length and spent < budget:
        found = yield from kernel(tables, WEIGHTS["short"], budget - spent, 0, at_least - bound)
        spent += found.searched
        if found.line:
            best = best_of(start, rules, found)
        elif found.exhausted:
            at_least += 1
    return Best(best.found._replace(searched=spent), best.length, at_least)
