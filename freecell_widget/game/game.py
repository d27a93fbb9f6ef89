"""Game: the public face of a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from traitlets import All, Bunch, EventHandler, HasTraits

from ..coach.coach import Hint
from ..coach.review import Review, review
from ..engine.cards import Card
from ..engine.errors import NotationError
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.replay import read_line
from ..engine.rules import Rules
from ..engine.words import counted, listed
from ..solver.slices import finish
from .dealing import KEPT, Kept, deal_round
from .files import Autosave, FilePath, full_path, load_file, saved_state, write_atomically
from .observing import OBSERVABLE, Isolated, LiveTrait, refuse_assignment
from .reporting import warn
from .results import Result
from .round import Preferences, Round
from .saves import Saved, write_save
from .table import Table

T = TypeVar("T")
GameType = TypeVar("GameType", bound="Game")


class Game(HasTraits):
    """A game of FreeCell that needs no browser.

    Give a deal number, a position or a level. `time_limit` is in seconds. With `autosave`,
    the game in that file is resumed, and the file is written after every change.
    A call that fails changes nothing.
    """

    position = LiveTrait[Position]("Where the cards lie.")
    move_count = LiveTrait[int]("One for each move, undo and redo.")
    status = LiveTrait[str]('"playing", "paused", "won" or "timed_out".')

    def __init__(
        self,
        deal: int | Position | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | None = None,
        time_limit: float | None = None,
        autosave: FilePath | None = None,
    ) -> None:
        dealt = deal_round(Preferences(), deal, difficulty, rules, time_limit)
        self._autosave = None if autosave is None else Autosave(autosave)
        found = self._autosave and self._autosave.found
        self._table = table = Table(found or Saved(*dealt, ()))
        if self._autosave:
            asked = {"deal": deal, "level": difficulty, "rules": rules, "time limit": time_limit}
            if found and (unmet := _unmet_wishes(asked, dealt.round, found.round)):
                holds = f"deal {found.round.deal}" if found.round.deal else "a game"
                warn(
                    f"{self._autosave.path.name} holds {holds}, which goes on in place of the "
                    f"{listed(unmet)} asked for. To replace it, call new_game(...)."
                )
            table.on_commit.append(partial(self._autosave.keep_up, table))
        self._announced = {name: getattr(table.round, name) for name in OBSERVABLE}
        table.on_commit.append(self._announce)
        with table.change():
            table.touch()
        self._table_is_set()
        super().__init__()

    def _table_is_set(self) -> None:
        """For a subclass whose other base needs the table while it starts."""

    def new_game(
        self,
        deal: int | Position | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | Kept | None = KEPT,
        time_limit: float | Kept | None = KEPT,
    ) -> None:
        """Deal again. The last level asked for, the rules and the time limit are kept."""
        dealt = deal_round(self._table.preferences, deal, difficulty, rules, time_limit)
        with self._table.change():
            self._table.begin(dealt)

    def move(
        self,
        source: Card | Move | int | str,
        to: Card | int | str | None = None,
        *,
        count: int | None = None,
    ) -> None:
        """Move a card or a pile's top to a card, a pile, "cell" or "foundation".

        A card inside a run brings the cards on top of it. A single argument is a Move
        or its notation.
        """
        with self._table.change():
            if to is not None and not isinstance(source, Move):
                self._table.move_named(source, to, count)
            elif to is None and count is None and isinstance(source, Move | str):
                self._table.move(source)
            else:
                raise NotationError(
                    'Give a source and a target, as in move("QH", "KC"), '
                    'or one whole move, as in move("3a").'
                )

    def play(self, moves: str | Move | Iterable[str | Move]) -> None:
        """Make several moves, or none if one fails. Takes a solution as it is published."""
        table = self._table
        search = partial(table.find_reading, read_line(moves, self.start))
        left_over = self._apply_found(search, lambda found: table.advance(found.turns)).left_over
        if left_over:
            warn(f"The game was won with {counted(left_over, 'move')} left over, now dropped.")

    def undo(self, steps: int = 1) -> None:
        """Take back moves, each with its autoplay."""
        with self._table.change():
            self._table.undo(steps)

    def redo(self, steps: int = 1) -> None:
        """Make undone moves again."""
        with self._table.change():
            self._table.redo(steps)

    def restart(self) -> None:
        """Start this deal again, with a fresh history, count and clock."""
        with self._table.change():
            self._table.restart()

    def pause(self) -> None:
        """Stop the clock and hide the cards."""
        with self._table.change():
            self._table.set_paused(True)

    def resume(self) -> None:
        """Go on after a pause."""
        with self._table.change():
            self._table.set_paused(False)

    def hint(self) -> Hint:
        """The next move of a short winning line, and the reason for it."""
        return self._apply_found(self._table.find_hint, self._table.show_hint)

    def outlook(self) -> str:
        """Either "winnable", "unwinnable" (proven) or "unknown" (the search ran out)."""
        return finish(self._table.coach.outlook(self.position))

    def rewind(self) -> None:
        """Undo to the last winnable position. The moves can be redone."""
        self._apply_found(self._table.find_rewind, self._table.undo)

    def review(self) -> Review:
        """The move that lost the game, if any, and the costliest detours."""
        with self._table.change():
            start, line = self._table.round.start, self._table.round.line
        return finish(review(start, line))

    def save(self, path: FilePath) -> None:
        """Write the whole game, with its results, as JSON. The write is atomic."""
        target = full_path(path)
        with self._table.change():
            if self._autosave and self._autosave.path == target:
                self._autosave.write(self._table)
                self._table.touch()
            else:
                write_atomically(target, write_save(saved_state(self._table)))

    @classmethod
    def load(cls: type[GameType], path: FilePath) -> GameType:
        """Open a saved game. Its moves are replayed and checked, and its clock goes on."""
        saved = load_file(full_path(path))
        game = cls(saved.round.start)
        with game._table.change():
            game._table.adopt(saved)
        return game

    @property
    def deal(self) -> int | None:
        """The deal's number, or None for a game that began from a position."""
        return self._table.round.deal

    @property
    def difficulty(self) -> str | None:
        """The level asked for, else the deal's grade, else None."""
        return self._table.round.difficulty

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        """The opening position."""
        return self._table.round.start

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that lead here, without the automatic ones."""
        with self._table.change():
            return tuple(turn.move for turn in self._table.round.line)

    @property
    def notation(self) -> str:
        """The history as text that `play` takes."""
        return " ".join(map(str, self.history))

    @property
    def can_undo(self) -> bool:
        with self._table.change():
            return self._table.round.can_undo

    @property
    def can_redo(self) -> bool:
        with self._table.change():
            return self._table.round.can_redo

    @property
    def elapsed(self) -> float:
        """Seconds on the clock."""
        with self._table.change():
            return self._table.round.clock.elapsed

    @property
    def time_limit(self) -> float | None:
        """Seconds allowed in all, or None. It can be assigned."""
        return self._table.round.time_limit

    @time_limit.setter
    def time_limit(self, seconds: float | None) -> None:
        with self._table.change():
            self._table.set_time_limit(seconds)

    @property
    def remaining(self) -> float | None:
        """Seconds left, or None in an untimed game."""
        with self._table.change():
            return None if self.time_limit is None else max(self.time_limit - self.elapsed, 0.0)

    @property
    def results(self) -> tuple[Result, ...]:
        """One result for each finished or abandoned game, oldest first."""
        with self._table.change():
            return self._table.results

    def observe(
        self,
        handler: Callable[..., Any],
        names: Any = All,
        type: Any = "change",
    ) -> None:
        """Call `handler` after each whole change. If it raises, the error is printed."""
        declared = isinstance(handler, EventHandler)  # traitlets has to bind these itself
        super().observe(handler if declared else Isolated(handler), names, type)

    def __setattr__(self, name: str, value: Any) -> None:
        attribute = getattr(type(self), name, None)
        if isinstance(attribute, property) and attribute.fset is None:
            refuse_assignment(name)
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        with self._table.change():
            game = self._table.round
            deal = f"deal {game.deal}, " if game.deal else ""
            summary = f"{deal}{game.status}, move count {game.move_count}"
            cards = "" if game.status == "paused" else f"\n{game.position}".rstrip()
            return f"<{type(self).__name__}: {summary}>{cards}"

    def _apply_found(self, search: Callable[[], tuple[int, T]], apply: Callable[[T], None]) -> T:
        """Search without the lock, and again if another thread has moved meanwhile."""
        while True:
            version, found = search()
            with self._table.change():
                if version == self._table.version:
                    apply(found)
                    return found

    def _announce(self) -> None:
        for name, old in self._announced.items():
            new = self._announced[name] = getattr(self._table.round, name)
            if new != old:
                change = Bunch(name=name, old=old, new=new, owner=self, type="change")
                self._table.later(partial(self.notify_change, change))


def _unmet_wishes(asked: Mapping[str, object], wanted: Round, found: Round) -> list[str]:
    differs = {
        "deal": wanted.start.columns != found.start.columns,
        "level": wanted.difficulty != found.difficulty,
        "rules": wanted.start.rules != found.start.rules,
        "time limit": wanted.time_limit != found.time_limit,
    }
    return [name for name, value in asked.items() if value is not None and differs[name]]
