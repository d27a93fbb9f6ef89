"""From a caller's wishes to a round that is ready to play."""

from enum import Enum
from typing import NamedTuple

from ..engine.deals import check_deal
from ..engine.position import Position, opening
from ..engine.rules import Rules, rules_or
from ..engine.words import check_choice
from ..solver.levels import LEVELS, grade, pick_deal
from .clock import check_time_limit
from .round import Preferences, Round


class Kept(Enum):
    """Stands for an argument that was left out, where None has a meaning of its own."""

    KEPT = "kept"

    def __repr__(self) -> str:
        return "<kept>"


KEPT = Kept.KEPT


class Dealt(NamedTuple):
    round: Round
    preferences: Preferences


def deal_round(
    kept: Preferences,
    deal: int | Position | None = None,
    difficulty: str | None = None,
    rules: Rules | Kept | None = KEPT,
    time_limit: float | Kept | None = KEPT,
) -> Dealt:
    limit = kept.time_limit if time_limit is KEPT else check_time_limit(time_limit)
    if difficulty is not None:
        check_choice("difficulty", difficulty, LEVELS)
        if deal is not None:
            raise ValueError("Give either a deal or a difficulty: a level picks its own deal.")
    level = difficulty or kept.level
    if isinstance(deal, Position):
        start = opening(deal, None if rules is KEPT else rules)
        return Dealt(Round(start, time_limit=limit), Preferences(start.rules, level, limit))
    chosen = kept.rules if rules is KEPT else rules_or(rules)
    if deal is None:
        difficulty = level or "normal"
        number = pick_deal(difficulty, chosen)
    else:
        number = check_deal(deal)
        difficulty = grade(number)
    start = Position.from_deal(number, rules=chosen)
    return Dealt(Round(start, number, difficulty, limit), Preferences(chosen, level, limit))
