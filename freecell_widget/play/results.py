"""How games ended."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from ..base.json_objects import JsonObject
from ..base.values import pickled_by_name
from ..engine.rules import Rules
from ..records.stored_history import read_history, read_start
from ..solver.levels import Level
from ..study.study import Study
from .editing import promoted
from .history import History

GameOutcome = Literal["won", "abandoned", "timed_out"]
# A survey's deals can also end in these ways.
Outcome = Literal[
    GameOutcome, "unwinnable", "unknown", "stuck", "looped", "too_long", "illegal_move", "error"
]


class _WithLines:
    """The lines are no field, so that pandas makes no column of them. They stay as they are stored
    until someone asks, since replaying thousands of games would take seconds.
    """

    __slots__ = ("_lines",)


@pickled_by_name("deal difficulty outcome won move_count elapsed hints undos")
@dataclass(frozen=True, slots=True)
class Result(_WithLines):
    """One finished or abandoned game. A list of these is ready for `pandas.DataFrame`."""

    deal: int | None
    difficulty: Level | None
    outcome: Outcome
    won: bool
    move_count: int
    elapsed: float
    hints: int
    undos: int
    notation: str | None = None  # what a survey's player played
    cards_home: int | None = field(default=None, compare=False, kw_only=True)  # at its end
    error: str | None = field(default=None, compare=False, kw_only=True)  # what it did wrong
    when: datetime | None = field(default=None, compare=False, kw_only=True)  # it ended, in UTC
    rules: Rules | None = field(default=None, compare=False, kw_only=True)

    @property
    def study(self) -> Study | None:
        """The game's lines, with the one that ended it as the main line. None if not kept."""
        history = history_in_result(self)
        return None if history is None else promoted(history).study(self.deal)


_pickle_fields = vars(Result)["__getstate__"]


def _pickle_with_lines(result: Result) -> object:
    return _pickle_fields(result) | {"_lines": lines_of(result)}


Result.__getstate__ = _pickle_with_lines  # type: ignore[assignment, method-assign, unused-ignore]


def with_lines(result: Result, lines: dict[str, Any] | None) -> Result:
    """For a result that has just been made. `lines` has the keys of its start and its history."""
    object.__setattr__(result, "_lines", lines)
    return result


def lines_of(result: Result) -> dict[str, Any] | None:
    return getattr(result, "_lines", None)


def history_in_result(result: Result) -> History | None:
    """Where the game ended. Its moves are replayed, and a NotationError names any that fails."""
    if (lines := lines_of(result)) is None or result.rules is None:
        return None
    stored = JsonObject(lines, "the game's lines")
    return read_history(read_start(stored, result.deal, result.rules), stored)


class ResultEntry(NamedTuple):
    """A result as it is stored."""

    game: str  # its id
    result: Result
    by_hand: bool = True


@dataclass
class Tally:
    played: int
    won: int
    streak: int
    best_streak: int
    fastest: dict[str, Result]  # by level, played by hand under the standard rules


def tally(entries: Iterable[ResultEntry]) -> Tally:
    total = Tally(0, 0, 0, 0, {})
    for _, result, by_hand in entries:
        total.played += 1
        total.won += result.won
        total.streak = total.streak + 1 if result.won else 0
        total.best_streak = max(total.best_streak, total.streak)
        if result.won and result.difficulty and by_hand and result.rules == Rules():
            best = total.fastest.setdefault(result.difficulty, result)
            if result.elapsed < best.elapsed:
                total.fastest[result.difficulty] = result
    return total
