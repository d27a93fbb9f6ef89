"""Levels: deals graded by the fewest free cells that win them."""

import random
from dataclasses import replace
from functools import cache

from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.words import check_choice
from .solve import search, solve

LEVELS = ("easy", "normal", "hard")
LAST_GRADED = 32_000


@cache
def grade(deal: int) -> str | None:
    """A deal's level, or None if it is not graded or four cells cannot win it."""
    if 1 <= deal <= LAST_GRADED:
        for level, cells in zip(LEVELS, (1, 2, 4), strict=True):
            if solve(deal, rules=Rules(cells=cells), effort="quick").outlook == "winnable":
                return level
    return None


def pick_deal(level: str, rules: Rules) -> int:
    """A random deal of that level that can be won under those rules."""
    check_choice("difficulty", level, LEVELS)
    cells = min(rules.cells, (1, 2, 4)[LEVELS.index(level)])
    while True:
        deal = random.SystemRandom().randint(1, LAST_GRADED)
        starts = (Position.from_deal(deal, rules=r) for r in (replace(rules, cells=cells), rules))
        won = all(search(start, "quick", 500).outlook == "winnable" for start in starts)
        if won and (cells == rules.cells < 3 or grade(deal) == level):
            return deal
