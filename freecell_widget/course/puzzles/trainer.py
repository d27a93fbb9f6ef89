"""Which puzzle a learner gets next. It follows from past attempts, so a journal restores it."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal

from .past import Past, Visit, first_attempts, visits_in
from .table import LEVELS, THEMES, Puzzle, Theme, all_puzzles

CLEAN_TO_RISE, MISSED_TO_FALL = 3, 2  # in a row
RETRY_AFTER = 5  # other puzzles

# What the trainer keeps to.
Choice = Literal["all", Theme, "missed"]


def trainer_level(past: Past) -> int:
    return _levels(past)[-1]


def _levels(past: Past) -> list[int]:
    """All that the learner has been at, in order.

    Solving an easier puzzle proves nothing, and nor does missing a harder one.
    """
    level, clean, missed = LEVELS[0], 0, 0
    levels = [level]
    for puzzle, is_solved, hints in first_attempts(past):
        if not is_solved:
            if puzzle.level <= level:
                clean, missed = 0, missed + 1
        elif puzzle.level >= level:
            clean, missed = 0 if hints else clean + 1, 0
        if change := (clean == CLEAN_TO_RISE) - (missed == MISSED_TO_FALL):
            level, clean, missed = min(max(level + change, LEVELS[0]), LEVELS[-1]), 0, 0
            levels.append(level)
    return levels


def missed_puzzles(past: Past) -> list[Puzzle]:
    """Those that were failed or skipped when they last came, the longest ago first."""
    return [visit.puzzle for visit in _latest(visits_in(past)).values() if visit.is_missed]


def is_beginner(past: Past) -> bool:
    """An escape's task is the hardest to grasp, so it waits until another has been tried."""
    return all(visit.outcomes == ("skipped",) for visit in visits_in(past))


def next_puzzle(past: Sequence[tuple[str, str, int]], seed: str, choice: Choice = "all") -> Puzzle:
    """A failed puzzle that is due, or else a new one as near to the learner's level as there is.

    The same arguments give the same puzzle. If none is missed, "missed" stands for "all".
    """
    if choice == "missed" and (missed := missed_puzzles(past)):
        return missed[0]
    themes = (choice,) if choice in THEMES else THEMES
    visits = visits_in(past)
    latest = {n: it for n, it in _latest(visits).items() if it.puzzle.theme in themes}
    # At most every other puzzle is an old one, so that a learner who struggles still sees new ones.
    if not any(visit.puzzle == visits[-1].puzzle for visit in visits[:-1]):
        owed = _owed(visits, max(_levels(past)))
        for number, visit in latest.items():
            if visit.puzzle in owed and len(visits) - number > RETRY_AFTER:
                return visit.puzzle
    seen = {visit.puzzle.id for visit in visits}
    unseen = [it for it in all_puzzles().values() if it.theme in themes and it.id not in seen]
    if not unseen:
        return next(iter(latest.values())).puzzle
    level, last_theme = trainer_level(past), visits[-1].puzzle.theme if visits else None
    too_soon = "escape" if is_beginner(past) else None

    def misfit(it: Puzzle) -> tuple[object, ...]:
        lot = blake2b(f"{seed} {it.id}".encode(errors="replace"), digest_size=8).digest()
        return it.theme == too_soon, abs(it.level - level), it.theme == last_theme, lot

    return min(unseen, key=misfit)


def _owed(visits: Sequence[Visit], highest_level: int) -> set[Puzzle]:
    """Failed, and not since solved with no wrong try. One that a worksheet set too early waits."""
    owed = set()
    for visit in visits:
        if "failed" in visit.outcomes:
            owed.add(visit.puzzle)
        elif not visit.is_missed:
            owed.discard(visit.puzzle)
    return {puzzle for puzzle in owed if puzzle.level <= highest_level}


def _latest(visits: Sequence[Visit]) -> dict[int, Visit]:
    """Each puzzle's last visit by its number, oldest first."""
    numbers = {visit.puzzle.id: number for number, visit in enumerate(visits)}
    return {number: visits[number] for number in sorted(numbers.values())}
