"""A player's run of games: the round in play, the results before it, and what the next keeps."""

from dataclasses import replace
from typing import NamedTuple

from ..coach.coach import Coach
from ..engine.errors import GameStateError
from .changes import Changes
from .dealing import Dealt, Preferences
from .play import Play, atomic
from .results import ResultEntry
from .round import Round


class Saved(NamedTuple):
    """All of a session, as one value. A save holds everything but `replaced`."""

    round: Round
    preferences: Preferences
    past: tuple[ResultEntry, ...] = ()
    replaced: Dealt | None = None
    is_chosen: bool = True  # someone asked for this deal, or for its level

    @property
    def is_wanted(self) -> bool:
        """Whether a board should go on with it, in place of showing its menu."""
        current = self.round
        return self.is_chosen or bool(current.move_count or current.clock.elapsed or current.hints)

    @property
    def entries(self) -> tuple[ResultEntry, ...]:
        return (*self.past, self.round.result) if self.round.result else self.past


class Session(Play):
    def __init__(self, saved: Saved) -> None:
        super().__init__(Changes(), Coach())
        self._keep(saved)

    @property
    def round(self) -> Round:
        return self.saved.round

    @property
    def replaced(self) -> Dealt | None:
        """The game in progress that this one replaced. It can come back until the next move."""
        return None if self.round.move_count else self.saved.replaced

    def put(self, current: Round) -> None:
        self._keep(self.saved._replace(round=current))

    @atomic
    def begin(self, dealt: Dealt) -> None:
        old, past, replaced = self.round, self.saved.entries, self.replaced
        if old.in_progress:
            old = old._replace(clock=old.clock.run(False), hint=None, set_aside=False)
            past, replaced = (*past, old.result_as("abandoned")), Dealt(old, self.saved.preferences)
        self._keep(Saved(*dealt, past, replaced))

    @atomic
    def restart(self) -> None:
        self.begin(Dealt(self.round.afresh(), self.saved.preferences))

    @atomic
    def bring_back(self) -> None:
        if (old := self.replaced) is None:
            raise GameStateError("There is no game to bring back.")
        past = tuple(entry for entry in self.saved.entries if entry.game != old.round.id)
        self._keep(Saved(*old, past))

    @atomic
    def allow_take_backs(self) -> None:
        current = self.round
        rules = replace(current.start.rules, take_back=True)
        self.put(current._replace(history=current.history.under(rules), hint=None))

    @atomic
    def adopt(self, saved: Saved) -> None:
        self._keep(saved)

    @atomic
    def set_time_limit(self, seconds: object) -> None:
        super().set_time_limit(seconds)
        preferences = replace(self.saved.preferences, time_limit=self.round.time_limit)
        self._keep(self.saved._replace(preferences=preferences))

    def _keep(self, saved: Saved) -> None:
        self.changes.touch()
        settled = saved.round.settled()
        self.saved: Saved = saved if settled is saved.round else saved._replace(round=settled)
