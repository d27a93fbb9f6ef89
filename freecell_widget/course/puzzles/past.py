"""What a learner's attempts at puzzles add up to."""

from collections.abc import Iterable
from typing import NamedTuple

from .table import Puzzle, all_puzzles

# Attempts, oldest first: the puzzle's id; "done", "failed" or "skipped"; and the hints taken.
Past = Iterable[tuple[str, str, int]]


class FirstAttempt(NamedTuple):
    puzzle: Puzzle
    is_solved: bool
    hints: int


class Visit(NamedTuple):
    """The attempts at one puzzle, until it is done or skipped, or another is tried."""

    puzzle: Puzzle
    outcomes: tuple[str, ...]

    @property
    def is_over(self) -> bool:
        return self.outcomes[-1] != "failed"

    @property
    def is_missed(self) -> bool:
        return self.outcomes != ("done",)


def first_attempts(past: Past) -> list[FirstAttempt]:
    """One for each puzzle, oldest first."""
    firsts: dict[str, FirstAttempt] = {}
    for puzzle, outcome, hints in _known(past):
        firsts.setdefault(puzzle.id, FirstAttempt(puzzle, outcome == "done", hints))
    return list(firsts.values())


def visits_in(past: Past) -> list[Visit]:
    visits: list[Visit] = []
    for puzzle, outcome, _ in _known(past):
        goes_on = visits and visits[-1].puzzle == puzzle and not visits[-1].is_over
        visits.append(Visit(puzzle, (*(visits.pop().outcomes if goes_on else ()), outcome)))
    return visits


def _known(past: Past) -> Iterable[tuple[Puzzle, str, int]]:
    """A journal also names a player's own mistakes, and may name another release's puzzles."""
    table = all_puzzles()
    return ((table[name], outcome, hints) for name, outcome, hints in past if name in table)
