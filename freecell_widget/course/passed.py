"""How the steps of one lesson have gone for a learner."""

from dataclasses import dataclass, field
from typing import Literal

from ..game.files.lesson_entries import AttemptOutcome


@dataclass
class Passed:
    """The numbers, from 1, of the steps of a lesson at which an attempt has ended in each way."""

    done: set[int] = field(default_factory=set)
    skipped: set[int] = field(default_factory=set)
    failed: set[int] = field(default_factory=set)

    def add(self, number: int, outcome: AttemptOutcome) -> None:
        {"done": self.done, "skipped": self.skipped, "failed": self.failed}[outcome].add(number)

    def best(self, number: int) -> AttemptOutcome | Literal["open"]:
        if number in self.done:
            return "done"
        return (
            "skipped" if number in self.skipped else "failed" if number in self.failed else "open"
        )

    def within(self, steps: int) -> "Passed":
        numbers = set(range(1, steps + 1))
        return Passed(self.done & numbers, self.skipped & numbers, self.failed & numbers)

    def first_open(self, steps: int) -> int:
        """The first step that is neither done nor skipped, else the first skipped, else 1."""
        numbers = range(1, steps + 1)
        return min(numbers, key=lambda number: (number in self.done, number in self.skipped))
