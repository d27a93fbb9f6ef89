"""Which puzzle a learner gets next. It follows from past attempts, so a journal restores it."""

from collections.abc import Iterable
from itertools import groupby
from random import Random
from typing import NamedTuple

from .table import LEVELS, Puzzle, all_puzzles

CLEAN_TO_RISE, MISSED_TO_FALL = 3, 2  # in a row
RETRY_AFTER = 5  # other puzzles

# Attempts, oldest first: the puzzle's id; "done", "failed" or "skipped"; and the hints taken.
Past = Iterable[tuple[str, str, int]]


class Visit(NamedTuple):
    """The attempts at one puzzle, up to the first at another."""

    puzzle: Puzzle
    outcomes: frozenset[str]
    hints: int


def trainer_level(past: Past) -> int:
    return _level_after(_visits(past))


def next_puzzle(past: Past, chance: Random) -> Puzzle:
    """A failed puzzle that is due, or else a new one as near to the learner's level as there is."""
    visits = _visits(past)
    latest = {visit.puzzle.id: number for number, visit in enumerate(visits)}
    oldest_first = [visits[number] for number in sorted(latest.values())]
    # At most every other puzzle is an old one, so that a learner who struggles still sees new ones.
    if not any(visit.puzzle == visits[-1].puzzle for visit in visits[:-1]):
        for visit in oldest_first:
            if "failed" in visit.outcomes and len(visits) - latest[visit.puzzle.id] > RETRY_AFTER:
                return visit.puzzle
    unseen = [puzzle for puzzle in all_puzzles().values() if puzzle.id not in latest]
    if not unseen:
        return oldest_first[0].puzzle
    level, last_theme = _level_after(visits), visits[-1].puzzle.theme if visits else None

    def misfit(puzzle: Puzzle) -> tuple[int, bool]:
        return abs(puzzle.level - level), puzzle.theme == last_theme

    least = min(map(misfit, unseen))
    return chance.choice([puzzle for puzzle in unseen if misfit(puzzle) == least])


def _visits(past: Past) -> list[Visit]:
    """A journal from another release may name puzzles that this one lacks. Those are left out."""
    visits = []
    for name, attempts in groupby(past, key=lambda attempt: attempt[0]):
        if puzzle := all_puzzles().get(name):
            _, outcomes, hints = zip(*attempts, strict=True)
            visits.append(Visit(puzzle, frozenset(outcomes), sum(hints)))
    return visits


def _level_after(visits: Iterable[Visit]) -> int:
    """Solving an easier puzzle proves nothing, and nor does missing a harder one."""
    level, clean, missed = LEVELS[0], 0, 0
    for puzzle, outcomes, hints in visits:
        if outcomes != {"done"}:
            if puzzle.level <= level:
                clean, missed = 0, missed + 1
        elif puzzle.level >= level:
            clean, missed = 0 if hints else clean + 1, 0
        if change := (clean == CLEAN_TO_RISE) - (missed == MISSED_TO_FALL):
            level, clean, missed = min(max(level + change, LEVELS[0]), LEVELS[-1]), 0, 0
    return level
