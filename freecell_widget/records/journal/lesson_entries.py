"""The lines that lessons leave in a journal, as described in docs/formats.md."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from ...base.json_objects import JsonObject

AttemptOutcome = Literal["done", "failed", "skipped"]
_OUTCOMES = get_args(AttemptOutcome)


@dataclass(frozen=True, slots=True)
class Attempt:
    """One try at a step of a lesson. A list of these is ready for `pandas.DataFrame`.

    `hints` and `elapsed` count from the learner's previous attempt, or from the step's start.
    """

    learner: str | None
    lesson: str
    step: int
    outcome: AttemptOutcome
    notation: str
    hints: int
    elapsed: float
    when: datetime


class Task(NamedTuple):
    """A step as a journal names it: where it stood then, and what it is."""

    lesson: str
    step: int
    puzzle: str | None = None  # the id of a built-in puzzle, or of one of the player's mistakes
    id: str | None = None  # of the step; versions 1 and 2 had none


@dataclass(frozen=True, slots=True)
class LessonEntry:
    """Two entries are equal if they are the same line, in whichever file."""

    task: Task
    when: datetime

    def fields(self) -> dict[str, Any]:
        return self.task._asdict()


@dataclass(frozen=True, slots=True)
class StepEntry(LessonEntry):
    """The learner has come to this step. The `edition` stands for all of its lesson's steps."""

    edition: str | None = None

    def fields(self) -> dict[str, Any]:
        return {**self.task._asdict(), "edition": self.edition}


@dataclass(frozen=True, slots=True)
class TimeEntry(LessonEntry):
    """Seconds that were spent on a step. The next attempt at that step counts them."""

    elapsed: float

    def fields(self) -> dict[str, Any]:
        return {**self.task._asdict(), "elapsed": self.elapsed}


@dataclass(frozen=True, slots=True)
class HintEntry(LessonEntry):
    """A hint in a step. The next attempt at that step counts it."""


@dataclass(frozen=True, slots=True)
class AttemptEntry(LessonEntry):
    outcome: AttemptOutcome
    notation: str
    hints: int
    elapsed: float
    is_retry: bool  # a wrong try or a hint at this step came before, in the same sitting
    learner: str | None = field(compare=False)

    @property
    def attempt(self) -> Attempt:
        how = self.outcome, self.notation, self.hints, self.elapsed
        return Attempt(self.learner, self.task.lesson, self.task.step, *how, self.when)

    def fields(self) -> dict[str, Any]:
        how = {name: getattr(self, name) for name in ("outcome", "notation", "hints", "elapsed")}
        return {**self.task._asdict(), **how, "retry": self.is_retry}


# A journal names the same step thousands of times.
_task = lru_cache(maxsize=1024)(Task)

LESSON_KINDS: dict[type, str] = {
    AttemptEntry: "attempt",
    HintEntry: "hint",
    StepEntry: "step",
    TimeEntry: "time",
}


def read_lesson_entry(
    kind: str, stored: JsonObject, learner: str | None, when: datetime
) -> LessonEntry:
    puzzle, step_id = stored.text_or_none("puzzle"), stored.text_or_none("id")
    task = _task(stored.text("lesson"), stored.count("step"), puzzle, step_id)
    match kind:
        case "hint":
            return HintEntry(task, when)
        case "step":
            return StepEntry(task, when, stored.text_or_none("edition"))
        case "time":
            return TimeEntry(task, when, stored.seconds("elapsed"))
    outcome, notation = stored.choice("outcome", _OUTCOMES), stored.text("notation")
    hints, elapsed = stored.count("hints"), stored.seconds("elapsed")
    is_retry = stored.flag("retry", missing=False)
    return AttemptEntry(task, when, outcome, notation, hints, elapsed, is_retry, learner)
