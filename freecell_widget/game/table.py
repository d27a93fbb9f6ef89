"""The table: the round in play, the rounds before it, and every way to change them."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from numbers import Integral
from typing import NamedTuple

from ..coach.coach import Coach, Hint
from ..engine.errors import GameStateError, IllegalMoveError
from ..engine.move_text import Notation
from ..engine.moves import Move
from ..engine.naming import Place, named_move
from ..engine.position import Position, Turn, checked_move, take_turn
from ..engine.replay import Replay, replay
from ..engine.words import quoted
from ..solver.slices import Search, finish
from .clock import check_time_limit
from .dealing import Dealt
from .results import Result
from .round import Round
from .saves import Saved
from .store import Store

Cancelled = Callable[[], bool] | None

# Enough for a whole solution with its autoplay.
TRANSFER_TAIL = 150

_REFUSALS = {
    "paused": "The game is paused. Continue it first, from a cell with resume().",
    "timed_out": "The time is up. Restart, or deal a new game.",
    "won": "The game is won. Undo to study it, or deal a new game.",
}


class Transfer(NamedTuple):
    """Cards changing piles, for a view to animate."""

    kind: str  # "move", "auto" or "undo"; an undo runs its move backwards
    move: Move


class Table(Store):
    """Methods that change something must be called inside `change()`."""

    def __init__(self, saved: Saved) -> None:
        super().__init__()
        self.round, self.preferences, self.past = saved
        self.coach = Coach()
        self.adviser: Callable[[Sequence[Turn]], Search[Hint]] | None = None  # for practice
        self.set_aside: Round | None = None  # waits while a lesson has the table
        self.replaced: Saved | None = None  # can be brought back until the next move
        self.in_menu = False
        self.own_round_seen = True  # not so for the deal behind a menu that a board opens on
        self.shown_hint: Hint | None = None
        self.save_problem: str | None = None
        self.version = 0  # rises whenever the cards change
        self.round_number = 0
        self.transfers: deque[Transfer] = deque(maxlen=TRANSFER_TAIL)
        self.transfer_count = 0
        self._settle()

    @property
    def own_round(self) -> Round:
        """The player's own game, even while a lesson has the table."""
        return self.set_aside or self.round

    @property
    def results(self) -> tuple[Result, ...]:
        result = self.own_round.result
        return (*self.past, result) if result else self.past

    def require(self, *statuses: str) -> None:
        if (status := self.round.status) not in statuses:
            raise GameStateError(_REFUSALS[status])

    def begin(self, dealt: Dealt) -> None:
        old = self.own_round
        old.clock.run(False)
        if old.in_progress:
            self.replaced = Saved(old, self.preferences, self.past)
            self.past = (*self.past, old.result_as("abandoned"))
        elif old.result:
            self.past = (*self.past, old.result)
        self.preferences = dealt.preferences
        self._lay_out(dealt.round)

    def restart(self) -> None:
        if self.round.practice:
            self.begin_practice(self.round.start)
        else:
            self.begin(Dealt(self.round.afresh(), self.preferences))

    def bring_back(self) -> None:
        if self.replaced is None:
            raise GameStateError("There is no game to bring back.")
        self.adopt(self.replaced)

    def adopt(self, saved: Saved) -> None:
        self.preferences, self.past, self.replaced = saved.preferences, saved.past, None
        self._lay_out(saved.round)

    def begin_practice(self, position: Position) -> None:
        own = self.own_round
        own.clock.run(False)
        self._lay_out(Round(position, practice=True), set_aside=own)

    def end_practice(self) -> None:
        """Back to the menu, with the player's own game behind it."""
        seen = self.own_round_seen
        self._lay_out(self.own_round)
        self.in_menu, self.own_round_seen = True, seen

    def move(self, move: Move | str) -> None:
        self.require("playing")
        position = self.round.position
        self.advance([take_turn(position, checked_move(position, move))])

    def move_named(self, source: Place, to: Place, count: int | None = None) -> None:
        # A script may still be sending cards home when autoplay has already won.
        self.require("playing", "won")
        try:
            move = named_move(self.round.position, source, to, count)
        except IllegalMoveError:
            self.require("playing")
            raise
        if move:
            self.advance([take_turn(self.round.position, move)])

    def advance(self, turns: Sequence[Turn]) -> None:
        """Play turns that follow from the current position."""
        self.require("playing")
        if turns:
            self.queue(turns)
            self.redo(len(turns))

    def queue(self, turns: Sequence[Turn]) -> None:
        """Put turns where redo will find them."""
        self.round.turns[self.round.played :] = turns
        self._cards_changed()

    def undo(self, steps: int) -> None:
        self.require("playing", "won")
        game = self.round
        steps = _check_steps("undo", steps, game.played)
        for turn in reversed(game.turns[game.played - steps : game.played]):
            for move in (*reversed(turn.automatic), turn.move):
                self._transfer("undo", move)
        game.undos += steps
        self._step(-steps)

    def redo(self, steps: int) -> None:
        self.require("playing", "won")
        game = self.round
        steps = _check_steps("redo", steps, len(game.turns) - game.played)
        for turn in game.turns[game.played : game.played + steps]:
            self._transfer("move", turn.move)
            for move in turn.automatic:
                self._transfer("auto", move)
        self._step(steps)

    def set_paused(self, paused: bool) -> None:
        self.require("playing", "paused")
        self.round.paused = paused
        self._attend()

    def set_time_limit(self, seconds: object) -> None:
        game, limit = self.round, check_time_limit(seconds)
        game.clock.run(False)
        game.time_limit = limit
        if game.timed_out and (limit is None or limit > game.clock.elapsed):
            game.timed_out, game.result = False, None
        self.preferences = replace(self.preferences, time_limit=limit)
        self._attend()
        self._catch_up()

    def set_menu(self, is_open: bool) -> None:
        self.in_menu = is_open
        self.own_round_seen |= not (is_open or self.round.practice)
        self.touch()

    def open_on_menu(self) -> None:
        self.in_menu, self.own_round_seen = True, False

    def allow_take_backs(self) -> None:
        self.round.change_rules(replace(self.round.start.rules, take_back=True))
        self._cards_changed()

    def find_reading(self, line: Sequence[Notation | Move]) -> tuple[int, Replay]:
        """Search, without the lock. Each find_ method also returns the version searched."""
        with self.change():
            self.require("playing")
            version, position = self.version, self.round.position
        return version, replay(position, line)

    def find_hint(self, cancelled: Cancelled = None) -> tuple[int, Hint]:
        with self.change():
            self.require("playing", "won")
            version, position = self.version, self.round.position
            adviser, line = (self.adviser, self.round.line) if self.round.practice else (None, [])
        return version, finish(adviser(line) if adviser else self.coach.hint(position))

    def show_hint(self, hint: Hint) -> None:
        self.shown_hint = hint
        self.round.hints += self.round.status == "playing"
        self._attend()

    def find_rewind(self, cancelled: Cancelled = None) -> tuple[int, int]:
        """How many undos lead back to a winnable position."""
        with self.change():
            self.require("playing", "won")
            version = self.version
            positions = [self.round.start, *(turn.position for turn in self.round.line)]
        last = finish(self.coach.last_winnable(positions))
        if last is None:
            raise GameStateError("No position of this game is known to be winnable.")
        return version, len(positions) - 1 - last

    def _catch_up(self) -> None:
        game = self.round
        if game.time_limit is not None and game.overdue:
            game.clock.stop_at(game.time_limit)
            game.timed_out, self.shown_hint = True, None
            self._settle()
            self.touch()

    def _settle(self) -> None:
        self.round.settle(attended=not self.in_menu)

    def _lay_out(self, game: Round, set_aside: Round | None = None) -> None:
        self.round, self.set_aside = game, set_aside
        self.round_number += 1
        self.transfers.clear()
        self._cards_changed()

    def _transfer(self, kind: str, move: Move) -> None:
        self.transfers.append(Transfer(kind, move))
        self.transfer_count += 1

    def _step(self, steps: int) -> None:
        if steps:
            self.round.played += steps
            self.round.move_count += abs(steps)
            self.replaced = None
            self._cards_changed()

    def _cards_changed(self) -> None:
        self.version += 1
        self.shown_hint = None
        self._attend()

    def _attend(self) -> None:
        self.set_menu(False)


def _check_steps(verb: str, steps: object, available: int) -> int:
    if isinstance(steps, bool) or not isinstance(steps, Integral) or steps < 0:
        raise ValueError(f"steps must be a whole number from 0 up, not {quoted(steps)}.")
    if int(steps) > available:
        raise GameStateError(
            f"Cannot {verb} {steps} moves: only {available} can be {verb}ne."
            if available
            else f"There is nothing to {verb}."
        )
    return int(steps)
