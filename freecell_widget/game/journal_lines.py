"""The lines of a journal, as described in docs/journal.md."""

import json
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any, Literal, NamedTuple, get_args

from ..engine.errors import NotationError
from ..engine.values import pickled_by_name
from ..engine.words import quoted
from .json_objects import JsonObject
from .results import ResultEntry
from .saves import read_entry, write_entry

FORMAT = "freecell-widget-journal"
VERSION = 1

AttemptOutcome = Literal["done", "failed", "skipped"]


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


class AttemptEntry(NamedTuple):
    attempt: Attempt
    puzzle: str | None  # its id, if the step was one of the built-in puzzles


@dataclass
class Contents:
    """What a journal's lines add up to."""

    learner: str
    results: dict[str, ResultEntry] = field(default_factory=dict)  # by game, oldest first
    attempts: list[AttemptEntry] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)

    def add(self, stored: JsonObject) -> None:
        kind = stored.choice("kind", ("result", "withdrawal", "attempt", "settings"))
        if kind == "result":
            entry = read_entry(stored)
            self.results[entry.game] = entry
        elif kind == "withdrawal":
            self.results.pop(stored.text("game"), None)
        elif kind == "attempt":
            puzzle = stored.text("puzzle") if "puzzle" in stored else None
            self.attempts.append(AttemptEntry(self._read_attempt(stored), puzzle))
        else:
            self.settings |= stored.of_type("settings", dict, "an object")

    def _read_attempt(self, stored: JsonObject) -> Attempt:
        try:
            when = datetime.fromisoformat(stored.text("when")).astimezone(timezone.utc)
        except (ValueError, OverflowError):
            raise NotationError(
                f'"when" must be a time, not {quoted(stored.get("when"))}.'
            ) from None
        return Attempt(
            self.learner,
            stored.text("lesson"),
            stored.count("step"),
            stored.choice("outcome", get_args(AttemptOutcome)),
            stored.text("notation"),
            stored.count("hints"),
            stored.seconds("elapsed"),
            when,
        )


def result_line(entry: ResultEntry) -> bytes:
    return _line("result", write_entry(entry))


def withdrawal_line(game: str) -> bytes:
    return _line("withdrawal", {"game": game})


def attempt_line(entry: AttemptEntry) -> bytes:
    names = ("lesson", "step", "outcome", "notation", "hints", "elapsed")
    fields = {name: getattr(entry.attempt, name) for name in names}
    return _line("attempt", {**fields, "puzzle": entry.puzzle}, entry.attempt.when)


def settings_line(settings: dict[str, Any]) -> bytes:
    return _line("settings", {"settings": settings})


def _line(kind: str, fields: dict[str, Any], when: datetime | None = None) -> bytes:
    """Each line names its format, so none depends on another, and journals can be joined."""
    time = (when or datetime.now(timezone.utc)).isoformat()
    head = {"format": FORMAT, "version": VERSION, "kind": kind, "when": time}
    return json.dumps(head | fields).encode() + b"\n"
