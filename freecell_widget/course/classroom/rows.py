"""The rows of a class's report, and the facts that its drawing adds to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from ...engine.position import Position

WorkOutcome = Literal["done", "failed", "skipped", "not tried"]


@dataclass(frozen=True, slots=True)
class WorkRow:
    """One learner's work on one step, over all their attempts.

    A step that was ever done is "done". Otherwise the last attempt gives the outcome.
    """

    learner: str
    step: int
    outcome: WorkOutcome
    wrong_tries: int
    hints: int
    elapsed: float


@dataclass(frozen=True, slots=True)
class StepRow:
    """How the class did on one step. `tried` and `done` count learners.

    `commonest_wrong` is in words, and is None unless two learners made the same wrong try.
    """

    step: int
    tried: int
    done: int
    wrong_tries: int
    commonest_wrong: str | None


class WrongTry(NamedTuple):
    notation: str
    learners: int


class StepFacts(NamedTuple):
    """A step without its goal, which may be a function that cannot be pickled."""

    position: Position
    text: str
    max_moves: int | None
    is_to_read: bool
    hints: int
    wrong_try: WrongTry | None


class ReportContent(NamedTuple):
    """All that a report shows."""

    title: str
    work: Sequence[WorkRow]
    steps: Sequence[StepRow]
    unread: Sequence[tuple[str, str]]
    facts: Sequence[StepFacts]
    doubts: Sequence[str]

    @property
    def by_learner(self) -> list[list[WorkRow]]:
        return [list(rows) for _, rows in groupby(self.work, lambda row: row.learner)]
