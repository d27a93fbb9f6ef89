"""How games ended."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from ..base.values import hiding_private_fields
from ..engine.rules import Rules
from ..solver.levels import Level
from ..study.study import Study
from .editing import promoted
from .history import History

GameOutcome = Literal["won", "abandoned", "timed_out", "stuck"]
# A survey's deals can also end in these ways.
Outcome = Literal[
    GameOutcome,
    "unwinnable",
    "unknown",
    "looped",
    "too_long",
    "illegal_move",
    "error",
    "over_budget",
]


@dataclass(slots=True)
class Played:
    """The lines of a game that has ended. Its records swap `history` for a form that is smaller,
    and is replayed only when someone asks."""

    history: Callable[[], History]


@hiding_private_fields
@dataclass(frozen=True, slots=True)
class Result:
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
    cards_home: int | None = field(default=None, kw_only=True)  # at its end
    error: str | None = field(default=None, kw_only=True)  # what it did wrong
    searched: int | None = field(default=None, kw_only=True)  # the positions that it made
    when: datetime | None = field(default=None, kw_only=True)  # it ended, in UTC
    rules: Rules | None = field(default=None, kw_only=True)
    _played: Played | None = field(default=None, compare=False, repr=False, kw_only=True)

    @property
    def study(self) -> Study | None:
        """The game's lines, with the one that ended it as the main line. None if not kept."""
        history = history_in_result(self)
        return promoted(history).study(self.deal) if history else None


def history_in_result(result: Result) -> History | None:
    """Where the game ended. A NotationError names any stored move that fails."""
    return result._played.history() if result._played else None


def is_unaided(by_hand: bool, rules: Rules | None, hints: int) -> bool:
    """A streak, a best time and beating par need such a win."""
    return by_hand and rules == Rules() and not hints


class ResultEntry(NamedTuple):
    """A result as it is stored."""

    game: str  # its id
    result: Result
    by_hand: bool = True
    helped_at: frozenset[str] = frozenset()  # as in its round, if that may be taken up again
    advised: int = 0  # not stored, since `with_advice` works it out


class Advice(NamedTuple):
    """Help with a deal that no result may hold, as in a past game or before the first move."""

    deal: int | str  # its number, or else its opening as text
    id: str  # the same for the same help
    asked: datetime
    game: str  # the one that it was given in
    is_a_hint: bool  # which a later result of that game counts
