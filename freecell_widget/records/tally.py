"""What a run of results adds up to. Only a player's own win counts towards a record."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..play.results import Result, ResultEntry, is_unaided
from ..play.round import Round
from .stored_history import write_start
from .stored_results import lines_of


class Scored(NamedTuple):
    entry: ResultEntry
    hints: int  # with those of the unwon tries at its deal that came before it

    @property
    def is_own_win(self) -> bool:
        _, result, by_hand = self.entry
        return result.won and is_unaided(by_hand, result.rules, self.hints)


def scored(entries: Iterable[ResultEntry]) -> Iterator[Scored]:
    carried: dict[Hashable, int] = {}
    for entry in entries:
        hints = carried.pop(deal := _deal_of(entry.result), 0) + entry.result.hints
        if not entry.result.won:
            carried[deal] = hints
        yield Scored(entry, hints)


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    ended_streak: int = 0  # what going back to the last deal would save
    fastest: dict[str, Result] = field(default_factory=dict)  # by level


def tally(entries: Iterable[ResultEntry], in_play: Round | None = None) -> Tally:
    """A streak ends when a deal is left unwon, which a restart does not do."""
    total, unwon = Tally(), None
    for it in scored(entries):
        result = it.entry.result
        if unwon not in (None, deal := _deal_of(result)):
            total.streak = 0
        unwon = None if result.won else deal
        total.played += 1
        total.won += result.won
        total.streak += it.is_own_win
        total.best_streak = max(total.best_streak, total.streak)
        if it.is_own_win and result.difficulty:
            best = total.fastest.setdefault(result.difficulty, result)
            total.fastest[result.difficulty] = min(best, result, key=lambda it: it.elapsed)
    if unwon not in (None, in_play and (in_play.deal or str(write_start(in_play.start)))):
        total.streak, total.ended_streak = 0, total.streak
    return total


def _deal_of(result: Result) -> Hashable:
    return result.deal or str((lines_of(result) or {}).get("start"))
