"""What a learner's entries on a lesson add up to, for the board, the menu and the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..records.journal.lesson_entries import (
    AttemptEntry,
    AttemptOutcome,
    HintEntry,
    LessonEntry,
    TimeEntry,
)


class StepWork:
    """From the entries on one step, oldest first."""

    def __init__(self, entries: Sequence[LessonEntry]) -> None:
        self.attempts: list[AttemptEntry] = []
        self.has_entries = bool(entries)
        # Since the last attempt. The next one counts them.
        self.later_hints, self.later_elapsed = 0, 0.0
        for entry in entries:
            match entry:
                case AttemptEntry():
                    self.attempts.append(entry)
                    self.later_hints, self.later_elapsed = 0, 0.0
                case HintEntry():
                    self.later_hints += 1
                case TimeEntry():
                    self.later_elapsed += entry.elapsed

    @property
    def outcome(self) -> AttemptOutcome | Literal["not tried"]:
        """A step that was ever done is done. Otherwise the last attempt decides."""
        if any(it.outcome == "done" for it in self.attempts):
            return "done"
        return self.attempts[-1].outcome if self.attempts else "not tried"

    @property
    def is_passed(self) -> bool:
        return any(it.outcome != "failed" for it in self.attempts)

    @property
    def wrong_tries(self) -> list[str]:
        """The moves of each."""
        return [it.notation for it in self.attempts if it.outcome == "failed"]

    @property
    def hints(self) -> int:
        return sum(it.hints for it in self.attempts) + self.later_hints

    @property
    def elapsed(self) -> float:
        return sum(it.elapsed for it in self.attempts) + self.later_elapsed


@dataclass(frozen=True)
class LessonWork:
    steps: Sequence[StepWork]

    @property
    def completed(self) -> int:
        return sum(it.outcome == "done" for it in self.steps)

    @property
    def is_finished(self) -> bool:
        return self.completed == len(self.steps)

    @property
    def wrong_tries(self) -> int:
        return sum(len(it.wrong_tries) for it in self.steps)

    @property
    def hints(self) -> int:
        return sum(it.hints for it in self.steps)

    @property
    def first_open(self) -> int:
        """The first step that is neither done nor skipped, else the first skipped, else 1."""
        ranks = [(it.outcome == "done", it.is_passed) for it in self.steps]
        return ranks.index(min(ranks)) + 1
