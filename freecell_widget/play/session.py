"""A player's run of games: the round in play, the results before it, and what the next keeps."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple

from ..base.errors import GameStateError
from ..coach.coach import Coach
from ..language.sentences import say
from .changes import Changes
from .dealing import Dealt, Preferences
from .editing import under_rules
from .history import History
from .play import Play, atomic
from .results import ResultEntry
from .round import Round


class Saved(NamedTuple):
    """All of a session, as one value."""

    round: Round
    preferences: Preferences
    past: tuple[ResultEntry, ...] = ()
    replaced: Dealt | None = None  # the game in progress that this one replaced
    is_chosen: bool = True  # someone asked for this deal, or for its level

    @property
    def is_wanted(self) -> bool:
        """Whether a board should go on with it, in place of showing its menu."""
        current = self.round
        is_begun = current.move_count or current.clock.elapsed or current.hints
        return bool(self.is_chosen or is_begun or current.history.is_annotated)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (self.replaced.round, self.round) if self.replaced else (self.round,)

    @property
    def entries(self) -> tuple[ResultEntry, ...]:
        return (*self.past, self.round.result) if self.round.result else self.past

    def after(self, dealt: Dealt) -> "Saved":
        old, past = self.round, self.entries
        replaced = None if old.move_count else self.replaced  # it outlasts untouched deals
        # An author's comments are worth bringing back too, even on a game that is won.
        is_under_way = old.move_count and not old.is_over
        if is_under_way or (not replaced and old.history.is_annotated):
            old = old._replace(clock=old.clock.run(False), hint=None, set_aside=False)
            replaced = Dealt(old, self.preferences)
        if old.in_progress:
            past = (*past, old.result_as("abandoned"))
        return Saved(*dealt, past, replaced)


def has_a_win_after(entries: Iterable[ResultEntry], game: str) -> bool:
    """Then its result must stand, or the streaks before it and after it would become one."""
    return any(it.result.won for it in dropwhile(lambda it: it.game != game, entries))


class Session(Play):
    def __init__(self, saved: Saved) -> None:
        super().__init__(Changes(), Coach())
        self._keep(saved)

    @property
    def round(self) -> Round:
        return self.saved.round

    @property
    def replaced(self) -> Dealt | None:
        """The game that can be brought back, for as long as this one lasts."""
        return self.saved.replaced

    @property
    def records_its_hints(self) -> bool:
        return self.round.in_progress

    def put(self, current: Round) -> None:
        self._keep(self.saved._replace(round=current))

    @atomic
    def begin(self, dealt: Dealt) -> None:
        self._keep(self.saved.after(dealt))

    @atomic
    def go_on_with(self, left: Round) -> None:
        """Take up a game that was left, whose result then no longer stands."""
        saved = self.saved.after(Dealt(left, self.saved.preferences))
        past = tuple(entry for entry in saved.past if entry.game != left.id)
        is_itself = saved.replaced and saved.replaced.round.id == left.id
        self._keep(saved._replace(past=past, replaced=None if is_itself else saved.replaced))

    @atomic
    def restart(self) -> None:
        self.begin(Dealt(self.round.afresh(), self.saved.preferences))

    @atomic
    def change_chapters(self, change: Callable[[Round], Round]) -> None:
        """The chapter that is left keeps its result. It stays in the study, so is not replaced."""
        if (changed := change(self.round)).id == self.round.id:
            self.put(changed)
        else:
            saved = self.saved.after(Dealt(changed, self.saved.preferences))
            self._keep(saved._replace(replaced=self.replaced))

    @atomic
    def bring_back(self) -> None:
        """The two games change places. A deal that was never touched leaves no result."""
        if (old := self.replaced) is None:
            raise GameStateError(say("There is no game to bring back."))
        saved = self.saved.after(old)
        if old.round.result is None and has_a_win_after(saved.past, old.round.id):
            self.begin(old._replace(round=old.round.as_another_try()))
            return
        games = [entry.game for entry in saved.past]
        place = games.index(old.round.id) if old.round.id in games else len(games)
        since = (entry for entry in saved.past[place + 1 :] if entry.result.move_count)
        replaced = None if saved.replaced is old else saved.replaced
        self._keep(Saved(*old, (*saved.past[:place], *since), replaced))

    @atomic
    def edit_replaced(self, change: Callable[[History], History]) -> None:
        assert self.replaced
        old, preferences = self.replaced
        edited = old._replace(history=change(old.history))
        self._keep(self.saved._replace(replaced=Dealt(edited, preferences)))

    @atomic
    def allow_take_backs(self) -> None:
        current = self.round
        rules = replace(current.start.rules, take_back=True)
        self.put(current._replace(history=under_rules(current.history, rules), hint=None))

    def check_takes_a_solution(self) -> None:
        """The player's own game always does."""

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
