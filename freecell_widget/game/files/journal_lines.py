"""The lines of a journal, as described in docs/journal.md."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple, get_args

from ...engine.values import pickled_by_name
from ..results import ResultEntry
from .json_objects import JsonObject
from .stored_results import read_entry, write_entry

FORMAT = "freecell-widget-journal"
VERSION = 2

AttemptOutcome = Literal["done", "failed", "skipped"]
_OUTCOMES = get_args(AttemptOutcome)


@pickled_by_name()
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
    """A step as a journal knows it. A puzzle is the same task in whatever lesson it stands."""

    lesson: str
    step: int
    puzzle: str | None = None  # the id of a built-in puzzle, or of one of the player's mistakes


class AttemptEntry(NamedTuple):
    attempt: Attempt
    puzzle: str | None
    is_retry: bool = False  # a wrong try or a hint at this step came before, in the same sitting

    @property
    def task(self) -> Task:
        return Task(self.attempt.lesson, self.attempt.step, self.puzzle)


class HintEntry(NamedTuple):
    """A hint in a step. The next attempt at that step counts it."""

    task: Task


class StepEntry(NamedTuple):
    """The learner has come to this step."""

    task: Task


class WithdrawalEntry(NamedTuple):
    game: str


class SettingsEntry(NamedTuple):
    settings: dict[str, Any]


class NameEntry(NamedTuple):
    name: str


class FindingsEntry(NamedTuple):
    """What the coach has proven about a game, kept to spare another search."""

    game: str
    findings: dict[str, Any]


Entry = (
    ResultEntry
    | WithdrawalEntry
    | AttemptEntry
    | HintEntry
    | StepEntry
    | SettingsEntry
    | NameEntry
    | FindingsEntry
)

_KINDS: dict[type, str] = {
    ResultEntry: "result",
    WithdrawalEntry: "withdrawal",
    AttemptEntry: "attempt",
    HintEntry: "hint",
    StepEntry: "step",
    SettingsEntry: "settings",
    NameEntry: "name",
    FindingsEntry: "findings",
}
_KIND_NAMES = tuple(_KINDS.values())


class Line(NamedTuple):
    when: datetime
    entry: Entry


def write_line(line: Line) -> bytes:
    """Each line names its format and its time, so none depends on another's place in the file."""
    kind = _KINDS[type(line.entry)]
    head = {"format": FORMAT, "version": VERSION, "kind": kind, "when": line.when.isoformat()}
    return json.dumps(head | _fields(line.entry)).encode() + b"\n"


def _fields(entry: Entry) -> dict[str, Any]:
    match entry:
        case ResultEntry():
            return write_entry(entry)
        case AttemptEntry(attempt):
            names = ("outcome", "notation", "hints", "elapsed")
            how = {name: getattr(attempt, name) for name in names}
            return {**entry.task._asdict(), **how, "retry": entry.is_retry}
        case HintEntry(task) | StepEntry(task):
            return task._asdict()
    return entry._asdict()


def read_line(stored: JsonObject, learner: str | None) -> Line:
    when = stored.time("when")
    match stored.choice("kind", _KIND_NAMES):
        case "result":
            return Line(when, read_entry(stored, when if stored.get("version") == 1 else None))
        case "withdrawal":
            return Line(when, WithdrawalEntry(stored.text("game")))
        case "attempt":
            return Line(when, _read_attempt(stored, learner, when))
        case "hint":
            return Line(when, HintEntry(_read_task(stored)))
        case "step":
            return Line(when, StepEntry(_read_task(stored)))
        case "settings":
            return Line(when, SettingsEntry(stored.of_type("settings", dict, "an object")))
        case "name":
            return Line(when, NameEntry(stored.text("name")))
    findings = stored.of_type("findings", dict, "an object")
    return Line(when, FindingsEntry(stored.text("game"), findings))


def _read_task(stored: JsonObject) -> Task:
    puzzle = stored.text("puzzle") if "puzzle" in stored else None
    return Task(stored.text("lesson"), stored.count("step"), puzzle)


def _read_attempt(stored: JsonObject, learner: str | None, when: datetime) -> AttemptEntry:
    lesson, step, puzzle = _read_task(stored)
    outcome, notation = stored.choice("outcome", _OUTCOMES), stored.text("notation")
    hints, elapsed = stored.count("hints"), stored.seconds("elapsed")
    attempt = Attempt(learner, lesson, step, outcome, notation, hints, elapsed, when)
    return AttemptEntry(attempt, puzzle, stored.flag("retry", missing=False))
