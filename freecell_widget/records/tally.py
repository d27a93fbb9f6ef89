"""What a run of results adds up to. Only a player's own win counts towards a record."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ..play.results import Advice, Result, ResultEntry, is_unaided
from ..play.round import Round
from .stored_results import lines_of


class Scored(NamedTuple):
    entry: ResultEntry
    hints: int  # with those of the unwon tries at its deal that came before it, and other advice

    @property
    def is_own_win(self) -> bool:
        result = self.entry.result
        return result.won and is_unaided(self.entry.by_hand, result.rules, self.hints)


def with_advice(
    entries: Iterable[ResultEntry], advice: Collection[Advice]
) -> tuple[ResultEntry, ...]:
    """Advice counts against the next win of its deal, unless a result's hints have it already."""
    entries = tuple(entries)
    if not advice:
        return entries
    ends = {it.game: it.result.when for it in entries}
    waiting: dict[Hashable, list[Advice]] = {}
    for it in advice:
        waiting.setdefault(it.deal, []).append(it)

    def is_counted(it: Advice) -> bool:
        return it.is_a_hint and (end := ends.get(it.game)) is not None and it.asked <= end

    def advised(entry: ResultEntry) -> ResultEntry:
        result = entry.result
        if not (result.won and result.when and (given := waiting.get(_deal_of(result)))):
            return entry
        before = [it for it in given if it.asked < result.when]
        given[:] = (it for it in given if it.asked >= result.when)
        ids = {it.id for it in before} - {it.id for it in before if is_counted(it)}
        return entry._replace(advised=len(ids))

    return tuple(map(advised, entries))


def scored(entries: Iterable[ResultEntry]) -> Iterator[Scored]:
    carried: dict[Hashable, int] = {}
    for entry in entries:
        hints = carried.pop(deal := _deal_of(entry.result), 0) + entry.result.hints + entry.advised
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
    if unwon not in (None, in_play and in_play.deal_name):
        total.streak, total.ended_streak = 0, total.streak
    return total


def _deal_of(result: Result) -> Hashable:
    """As `Round.deal_name` gives it."""
    start = None if result.deal else (lines_of(result) or {}).get("start")
    return result.deal or ("/".join(map(str, start)) if isinstance(start, list) else "")
