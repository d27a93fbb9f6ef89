"""Game: the public face of a session."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from traitlets import All, Bunch, EventHandler, HasTraits

from ..base.errors import NotationError
from ..base.files import FilePath, full_path, read_file
from ..base.warnings import warn
from ..base.words import counted
from ..coach.analysis import Analysis, Option
from ..coach.coach import Hint
from ..coach.reviews.review import Review
from ..engine.cards import Card
from ..engine.display.drawing import Arrow
from ..engine.meter import one_hint
from ..engine.moves import Move, notation_of
from ..engine.naming import Place
from ..engine.position import Position
from ..engine.rules import Rules
from ..language.catalogues import translated
from ..play import asking
from ..play.changes import weakly
from ..play.dealing import KEPT, Kept, deal_round
from ..play.editing import annotated, promoted
from ..play.history import History
from ..play.play import Play, finish_in_time
from ..play.player import Player, play_on
from ..play.results import Outcome, Result
from ..play.round import Status, new_id
from ..play.session import Saved, Session
from ..records.journal.logbook import JournalWriter
from ..records.keeper import Keeper
from ..records.results import Results
from ..records.saves.autosave import Autosave
from ..records.saves.save import MAX_MEGABYTES, read_save
from ..solver.efforts import Outlook
from ..solver.levels import Level
from ..solver.slices import Search
from ..study.comments import comment_on
from ..study.study import Study, shown_in
from .language import language_trait
from .observing import OBSERVABLE, Isolated, live_trait, refuse_assignment
from .opening import check_is_no_journal, opening

T = TypeVar("T")
GameType = TypeVar("GameType", bound="Game")


class Game(HasTraits):
    """A game of FreeCell that needs no browser.

    Give a deal number, a position, a study or a level. `time_limit` is in seconds. With `autosave`,
    the game in that file is resumed, and the file is written after every change.
    With `journal`, each result is added to that file. The coach speaks `language`.
    A call that fails changes nothing.
    """

    deal: int | None = live_trait("The deal's number, or None for a game from a position.")
    position: Position = live_trait("Where the cards lie.")
    move_count: int = live_trait("One for each move, undo and redo.")
    status: Status = live_trait('"playing", "paused", "won" or "timed_out".')
    language: str = language_trait()

    def __init__(
        self,
        deal: int | Position | Study | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | None = None,
        time_limit: float | None = None,
        autosave: FilePath | None = None,
        journal: FilePath | None = None,
        language: str = "en",
    ) -> None:
        self.language = language
        self._open(*opening(deal, difficulty, rules, time_limit, autosave, journal))
        self._start()
        super().__init__()

    def _open(
        self,
        saved: Saved,
        autosave: Autosave | None = None,
        journal: JournalWriter | None = None,
        is_handed_over: bool = False,
    ) -> None:
        self._session = Session(saved)
        self._keeper = Keeper(self, self._session.changes, autosave, journal)
        self._results = Results(self._session, self._keeper)
        if is_handed_over:
            self._keeper.tell_of_handover(saved.round)
        self._announced = {name: getattr(self._session.round, name) for name in OBSERVABLE}

    def _start(self, *listeners: Callable[[], None]) -> None:
        """Make the first change. The files follow each, then `listeners`, then the observers."""
        changes = self._session.changes
        if self._keeper.journal:
            changes.check = weakly(self._follow_handover)
        changes.listeners = [weakly(self._keep_files), *listeners, weakly(self._announce)]
        changes.make(changes.touch)

    @property
    def _play(self) -> Play:
        """What moves and hints apply to. A board may put another round in front."""
        return self._session

    def new_game(
        self,
        deal: int | Position | Study | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | Kept | None = KEPT,
        time_limit: float | Kept | None = KEPT,
    ) -> None:
        """Deal again. The last level asked for, the rules and the time limit are kept."""
        kept = self._session.saved.preferences
        self._session.begin(deal_round(kept, deal, difficulty, rules, time_limit))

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
        if to is not None and not isinstance(source, Move):
            self._play.move_named(source, to, count)
        elif to is None and count is None and isinstance(source, Move | str):
            self._play.move(source)
        else:
            raise NotationError(
                'Give a source and a target, as in move("QH", "KC"), '
                'or one whole move, as in move("3a").'
            )

    def play(self, moves: str | Move | Iterable[str | Move] | Study) -> None:
        """Make several moves, or none if one fails.

        Takes a solution as it is published, or a study, whose main line it plays.
        """
        if left_over := finish_in_time(self._play.play(moves)).left_over:
            warn(f"The game was won with {counted(left_over, 'move')} left over, now dropped.")

    def play_with(self, player: Player) -> Outcome:
        """Let a player, as in `survey`, go on from here. Returns the outcome, such as "looped".

        Its moves stay, whatever ends them. A fault is printed, with the player's own traceback.
        """
        return play_on(self._play, player)

    def undo(self, steps: int = 1) -> None:
        """Take back moves, each with its autoplay."""
        self._play.undo(steps)

    def redo(self, steps: int = 1) -> None:
        """Make undone moves again."""
        self._play.redo(steps)

    def comment(
        self,
        text: str,
        *,
        arrows: Iterable[Arrow] = (),
        marks: Iterable[Place] = (),
        ask: bool = False,
    ) -> None:
        """Replace the comment on this position. With `ask`, it asks the reader for the next move.

        Arrows and marks are as in `Position.picture`.
        """

        def commented(history: History) -> History:
            comment = comment_on(history.position, text, arrows, marks, ask)
            return annotated(history, history.node.serial, comment=comment)

        self._play.edit(commented)

    def promote(self) -> None:
        """Make the present line the main line, which it stays until another is promoted."""
        self._play.edit(promoted)

    def restart(self) -> None:
        """Start this deal again, with a fresh history, count and clock."""
        self._play.restart()

    def pause(self) -> None:
        """Stop the clock and hide the cards."""
        self._play.set_paused(True)

    def resume(self) -> None:
        """Go on after a pause."""
        self._play.set_paused(False)

    def hint(self) -> Hint:
        """The next move of a short winning line, and the reason for it."""
        return self._advice(asking.hint)

    def analyze(self) -> Analysis:
        """Every distinct move, judged, and the plan that hints follow. It counts as one hint."""
        return self._advice(asking.analyze)

    def explain(self, move: Move | str) -> Option:
        """What a move would lead to, without making it. It counts as one hint."""
        return self._advice(partial(asking.explain, move=move))

    def outlook(self) -> Outlook:
        """Either "winnable", "unwinnable" (proven) or "unknown" (the search ran out)."""
        return self._advice(asking.outlook)

    def rewind(self) -> None:
        """Undo to the last winnable position. The moves can be redone."""
        self._advice(asking.rewind)

    def review(self) -> Review:
        """The player's habits, proven shortcuts and narrow paths, and any move that lost."""
        return self._advice(partial(asking.review, hints_behind=self._results.hints_behind))

    def save(self, path: FilePath) -> None:
        """Write the whole game, with its results, as JSON. It replaces only a saved game."""
        target = full_path(path)
        if journal := self._keeper.journal:
            check_is_no_journal(target, journal.path)
        session = self._session

        def write() -> None:
            session.now()
            self._keeper.save(session.saved, target)

        session.changes.make(write)

    @classmethod
    def load(cls: type[GameType], path: FilePath) -> GameType:
        """Open a saved game. Its moves are replayed and checked, and its clock goes on."""
        save = read_file(full_path(path), MAX_MEGABYTES, read_save)
        current = cls(save.saved.round.start)
        current._keeper.take(save)
        current._session.adopt(save.saved)
        return current

    @property
    def difficulty(self) -> Level | None:
        """The level asked for, else the deal's grade, else None."""
        return self._play.round.difficulty

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        """The opening position."""
        return self._play.round.start

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that lead here, without the automatic ones."""
        return tuple(turn.move for turn in self._play.round.history.line)

    @property
    def notation(self) -> str:
        """The history as text that `play` takes."""
        return notation_of(self.history)

    @property
    def study(self) -> Study:
        """Every line that was tried, with its comments."""
        return shown_in(self._play.round.study, self.language)

    @property
    def can_undo(self) -> bool:
        return self._play.now().can_undo

    @property
    def can_redo(self) -> bool:
        return self._play.now().can_redo

    @property
    def elapsed(self) -> float:
        """Seconds on the clock."""
        return self._play.now().clock.elapsed

    @property
    def time_limit(self) -> float | None:
        """Seconds allowed in all, or None. It can be assigned."""
        return self._play.round.time_limit

    @time_limit.setter
    def time_limit(self, seconds: float | None) -> None:
        self._play.set_time_limit(seconds)

    @property
    def remaining(self) -> float | None:
        """Seconds left, or None in an untimed game."""
        current = self._play.now()
        return (
            None
            if current.time_limit is None
            else max(current.time_limit - current.clock.elapsed, 0.0)
        )

    @property
    def results(self) -> tuple[Result, ...]:
        """One result for each finished or abandoned game, oldest first."""
        self._session.now()
        return tuple(entry.result for entry in self._session.saved.entries)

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

    def __copy__(self: GameType) -> GameType:
        """A game that goes its own way from here, with no files and no observers."""
        twin = type(self).__new__(type(self))
        twin.__setstate__(self.__getstate__())
        saved = self._session.saved
        twin._open(saved._replace(round=saved.round._replace(id=new_id())))
        twin._start()
        return twin

    def __repr__(self) -> str:
        current = self._play.now()
        deal = f"deal {current.deal}, " if current.deal else ""
        summary = f"{deal}{current.status}, move count {current.move_count}"
        cards = "" if current.status == "paused" else f"\n{current.position}".rstrip()
        return f"<{type(self).__name__}: {summary}>{cards}"

    def _follow_handover(self) -> None:
        if saved := self._keeper.follow_handover(self._session.saved, self._play.round):
            self._session.adopt(saved)

    def _keep_files(self) -> None:
        self._keeper.keep_up(self._session.saved, self._play.round)

    def _advice(self, search: Callable[[Play], Search[T]]) -> T:
        with one_hint():
            return translated(finish_in_time(partial(search, self._play)), self.language)

    def _observable(self) -> dict[str, object]:
        return {name: getattr(self._play.round, name) for name in OBSERVABLE}

    def _announce(self) -> None:
        for name, new in self._observable().items():
            old, self._announced[name] = self._announced.get(name), new
            if new is not old and new != old:
                change = Bunch(name=name, old=old, new=new, owner=self, type="change")
                self._session.changes.later(partial(self.notify_change, change))
