"""How games ended."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..engine.rules import Rules
from ..engine.values import pickled_by_name
from ..solver.levels import Level

GameOutcome = Literal["won", "abandoned", "timed_out"]
# A survey's deals can also end in these ways.
Outcome = Literal[
    GameOutcome, "unwinnable", "unknown", "stuck", "looped", "too_long", "illegal_move", "error"
]


@pickled_by_name("deal difficulty outcome won move_count elapsed hints undos")
@dataclass(frozen=True, slots=True)
class Result:
    """One finished or abandoned game. A list of these is ready for `pandas.DataFrame`."""

    deal: int | None
    difficulty: Level | None
    outcome: Outcome
    won: bool
    move_count: int
    elapsed: float
    hints: int
    undos: int
    notation: str | None = None  # what a survey's player played
    cards_home: int | None = field(default=None, compare=False, kw_only=True)  # at its end
    error: str | None = field(default=None, compare=False, kw_only=True)  # what it did wrong


class ResultEntry(NamedTuple):
    """A result as it is stored: with its game's id, and its rules if those are on record."""

    game: str
    result: Result
    rules: Rules | None


@dataclass
class Tally:
    played: int
    won: int
    streak: int
    best_streak: int
    fastest: dict[str, Result]  # by level, under the standard rules


def tally(entries: Iterable[ResultEntry]) -> Tally:
    total = Tally(0, 0, 0, 0, {})
    for _, result, rules in entries:
        total.played += 1
        total.won += result.won
        total.streak = total.streak + 1 if result.won else 0
        total.best_streak = max(total.best_streak, total.streak)
        if result.won and result.difficulty and rules == Rules():
            best = total.fastest.setdefault(result.difficulty, result)
            if result.elapsed < best.elapsed:
                total.fastest[result.difficulty] = result
    return total
