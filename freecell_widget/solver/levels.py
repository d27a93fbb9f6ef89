"""Levels: deals graded by the fewest free cells that win them."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from ..engine.deals import dealt_columns
from ..engine.meter import metered_by
from ..engine.position import Position
from ..engine.rules import Rules
from .slices import finish
from .solve import search

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
# The fewest cells that win a level's deals. A deal that the usual four cannot win has no level.
CELLS_NEEDED: dict[Level, tuple[int, ...]] = {"easy": (0, 1), "normal": (2,), "hard": (3, 4)}
LAST_GRADED = 32_000

GRADES_FILE = Path(__file__).with_name("grades.txt")
GRADES_HEADER = "fewest free cells that win each deal from 1, version 1"

# Easy and Hard take the best of so many deals, which leans their way and still varies.
SHORTLIST = 6
PROOF_BUDGET = 2_000

_LEVEL_OF = {cells: level for level, needed in CELLS_NEEDED.items() for cells in needed}
# Not the shared generator: seeding that should not fix the deals, nor dealing disturb it.
_chance = random.SystemRandom()


@cache
def fewest_cells() -> tuple[int, ...]:
    """For each graded deal in order, as scripts/grade_deals.py found it."""
    _header, *rows = GRADES_FILE.read_text(encoding="ascii").splitlines()
    return tuple(map(int, "".join(rows)))


def grade(deal: int) -> Level | None:
    """A deal's level, or None if it is not graded or four cells cannot win it."""
    return _LEVEL_OF.get(fewest_cells()[deal - 1]) if 1 <= deal <= LAST_GRADED else None


def pick_deal(level: Level, rules: Rules) -> int:
    """A random deal of that level that can be won under those rules.

    With fewer cells than the level needs, it is one of the hardest that those cells can win.
    """
    return next(deal for deal in _candidates(level, rules.cells) if _is_winnable(deal, rules))


def _candidates(level: Level, cells: int) -> Iterator[int]:
    needed = tuple(count for count in CELLS_NEEDED[level] if count <= cells) or (cells,)
    deals = _deals_needing(needed)
    while True:
        if level == "normal":
            yield _chance.choice(deals)
        else:
            best = min if level == "easy" else max
            yield best(_chance.sample(deals, SHORTLIST), key=low_card_depth)


@cache
def _deals_needing(needed: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(deal for deal, cells in enumerate(fewest_cells(), 1) if cells in needed)


def low_card_depth(deal: int) -> int:
    """How many cards lie on the aces, twos and threes, counting three, two and one times."""
    return sum(
        depth * max(4 - card.rank, 0)
        for column in dealt_columns(deal)
        for depth, card in enumerate(reversed(column))
    )


def _is_winnable(deal: int, rules: Rules) -> bool:
    # The table is not enough: autoplay="all" can spoil its win, and some of its wins took a far
    # longer search than a hint may.
    position = Position.from_deal(deal, rules=rules)
    with metered_by(None):  # to be dealt a game is no hint
        return finish(search(position, "quick", PROOF_BUDGET)).outlook == "winnable"
