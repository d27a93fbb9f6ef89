"""What a run of results adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..engine.rules import Rules
from ..play.results import Result, ResultEntry


@dataclass
class Tally:
    played: int
    won: int
    streak: int
    best_streak: int
    fastest: dict[str, Result]  # by level, played by hand under the standard rules


def tally(entries: Iterable[ResultEntry]) -> Tally:
    total = Tally(0, 0, 0, 0, {})
    for _, result, by_hand in entries:
        total.played += 1
        total.won += result.won
        total.streak = total.streak + 1 if result.won else 0
        total.best_streak = max(total.best_streak, total.streak)
        if result.won and result.difficulty and by_hand and result.rules == Rules():
            best = total.fastest.setdefault(result.difficulty, result)
            if result.elapsed < best.elapsed:
                total.fastest[result.difficulty] = result
    return total
