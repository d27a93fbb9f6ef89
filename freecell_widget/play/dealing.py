"""From a caller's wishes to a round that is ready to play."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, cast

from ..base.checks import check_choice
from ..engine.deals import check_deal
from ..engine.position import Position, opening
from ..engine.rules import Rules, rules_or
from ..solver.levels import LEVELS, Level, grade, pick_deal
from ..study.study import Study
from .clock import check_time_limit
from .round import Round, new_round


class Kept(Enum):
    """Stands for an argument that was left out, where None has a meaning of its own."""

    KEPT = "kept"

    def __repr__(self) -> str:
        return "<kept>"


KEPT = Kept.KEPT


@dataclass(frozen=True)
class Preferences:
    """What the next game keeps from this one."""

    rules: Rules = field(default_factory=Rules)
    level: Level | None = None
    time_limit: float | None = None


class Dealt(NamedTuple):
    round: Round
    preferences: Preferences


def deal_round(
    kept: Preferences,
    deal: int | Position | Study | None = None,
    difficulty: str | None = None,
    rules: Rules | Kept | None = KEPT,
    time_limit: float | Kept | None = KEPT,
) -> Dealt:
    limit = kept.time_limit if time_limit is KEPT else check_time_limit(time_limit)
    level = kept.level
    if difficulty is not None:
        check_choice("difficulty", difficulty, LEVELS)
        level = cast(Level, difficulty)
        if deal is not None:
            raise ValueError("Give either a deal or a difficulty: a level picks its own deal.")
    if isinstance(deal, Study):
        own = deal.start.rules
        if rules is not KEPT and rules_or(rules, own) != own:
            raise ValueError(f"A study is played under its own rules, which are {own!r}.")
        opened = new_round(deal, deal.deal, grade(deal.deal) if deal.deal else None, limit)
        return Dealt(opened, Preferences(own, level, limit))
    if isinstance(deal, Position):
        start = opening(deal, None if rules is KEPT else rules)
        return Dealt(new_round(start, time_limit=limit), Preferences(start.rules, level, limit))
    chosen = kept.rules if rules is KEPT else rules_or(rules)
    number = pick_deal(level or "normal", chosen) if deal is None else check_deal(deal)
    graded = (level or "normal") if deal is None else grade(number)
    start = Position.from_deal(number, rules=chosen)
    return Dealt(new_round(start, number, graded, limit), Preferences(chosen, level, limit))
