"""All that can be done to the round in play. Cells and commands both come here."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial, wraps
from itertools import pairwise, takewhile
from operator import eq
from typing import Concatenate, ParamSpec, TypeVar

from ..base.checks import check_count
from ..base.errors import GameStateError, IllegalMoveError, advised
from ..coach.coach import Coach
from ..engine.display.drawing import Drawing
from ..engine.moves import Move, origin_of
from ..engine.naming import Place, named_move
from ..engine.position import Position, Turn, checked_move, finishing_turns, take_turn
from ..engine.replay import Moves, Replay
from ..language.sentences import say
from ..solver.slices import Search, at_once, finish
from ..study.comments import joined
from ..study.study import Study
from .authoring.removals import DeletedLine, Removal, brought_back, removal_from, study_id
from .changes import Changes
from .clock import check_time_limit
from .editing import with_side_line
from .history import History
from .limit import within_the_limit
from .round import Round, Status
from .solutions import reading_of

T = TypeVar("T")
P = ParamSpec("P")
Owner = TypeVar("Owner", bound="Play")

_REFUSALS = {
    "paused": "The game is paused. Continue it first.",
    "timed_out": "The time is up. Restart, or deal a new game.",
    "won": "The game is won. Undo to study it, or deal a new game.",
}


class Overtaken(Exception):
    """The round changed during a search, so the answer no longer applies."""


def finish_in_time(search: Callable[[], Search[T]]) -> T:
    """Run a search to its end, and again if another thread has changed the round meanwhile."""
    while True:
        try:
            return finish(search())
        except Overtaken:
            continue


def atomic(
    method: Callable[Concatenate[Owner, P], T],
) -> Callable[Concatenate[Owner, P], T]:
    """Makes a method one change, which first notices whether the time has run out."""

    @wraps(method)
    def changing(play: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
        def action() -> T:
            if play.round.overdue:
                play.put(play.round)
            return method(play, *args, **kwargs)

        return play.changes.make(action)

    return changing


class Play(ABC):
    """Each method is one change. A subclass keeps the round, and restarts it."""

    def __init__(self, changes: Changes, coach: Coach) -> None:
        self.changes, self.coach = changes, coach
        self._removals: list[Removal] = []

    @property
    def removed(self) -> list[Removal]:
        """From the study that is on the board, the latest last."""
        return [it for it in self._removals if it.study == study_id(self.round)]

    def coach_at(self, history: History) -> Coach:
        """Who advises there. A game's coach aims at the win, and a step's at its goal."""
        return self.coach

    @property
    @abstractmethod
    def round(self) -> Round:
        """As of the last change. `now` also notices a time-out."""

    @abstractmethod
    def put(self, current: Round) -> None:
        """Settle and keep the round, inside a change."""

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def allow_take_backs(self) -> None: ...

    @abstractmethod
    def check_takes_a_solution(self) -> None:
        """Raises a GameStateError if a pasted solution cannot be loaded now."""

    @property
    def records_its_hints(self) -> bool:
        """Whether a result or an attempt is sure to count a hint that is taken now."""
        return False

    def hinted(self, name: str) -> Round:
        """The round with one more hint."""
        current = self.round._replace(hints=self.round.hints + 1)
        return current if self.records_its_hints else current.advised(name)

    @property
    def subject(self) -> str:
        """What is being played, for a caption."""
        deal = self.round.deal
        return say("Deal {deal}", deal=deal) if deal else say("A custom position")

    @property
    def task(self) -> str:
        """What the player is asked to do, if it is not simply to win."""
        return ""

    @property
    def state(self) -> str:
        """The round's status, or else a verdict that says more."""
        return self.now().status

    @property
    def drawing(self) -> Drawing | None:
        """What an author has drawn on the position."""
        node = self.round.history.node
        if not (node.comment or node.intro.text):
            return None
        words = joined([node.intro, node.comment]).text
        return Drawing(node.comment.arrows, node.comment.marks, words or None)

    @property
    def can_finish(self) -> bool:
        """Whether to offer to send the rest home."""
        return self.round.status == "playing" and needs_only_finish(self.round.position)

    @atomic
    def now(self) -> Round:
        return self.round

    def require(self, *statuses: Status) -> Round:
        current = self.now()
        if current.status not in statuses:
            refusal = GameStateError(_REFUSALS[current.status])
            raise advised(refusal, "From a cell, call resume().") if current.paused else refusal
        return current

    @atomic
    def move(self, move: Move | str, *, by_hand: bool = False) -> None:
        position = self.require("playing").position
        self._advance([take_turn(position, checked_move(position, move))], by_hand)

    @atomic
    def move_named(
        self, source: Place, to: Place, count: int | None = None, *, by_hand: bool = False
    ) -> None:
        # A script may still be sending cards home when autoplay has already won.
        position = self.require("playing", "won").position
        try:
            move = named_move(position, source, to, count)
        except IllegalMoveError:
            self.require("playing")
            raise
        if move:
            self._advance([take_turn(position, move)], by_hand)

    @atomic
    def amend_last_move(self, source: str, to: str, count: int) -> None:
        """Let the last move carry that many cards instead. It stays one move, with no undo."""
        current = self.require("playing")
        last = current.history.last_turn
        if not last or (origin_of(last.move), last.move.target) != (source, to):
            raise GameStateError(f"The last move was not {source}{to}, so it takes no count.")
        before = current.history.stepped(-1)
        if move := named_move(before.position, source, to, count):
            history = current.history.amended(take_turn(before.position, move))
            self.put(current._replace(history=history, hint=None))

    @atomic
    def send_all_home(self) -> None:
        if not (turns := finishing_turns(self.round.position)):
            raise GameStateError("This game cannot be finished by only sending cards home.")
        self._advance(turns, by_hand=True)

    @atomic
    def queue_solution(self, turns: Sequence[Turn]) -> None:
        """Put turns where redo will find them. A win with them had help, so it counts as a hint."""
        history = within_the_limit(self.round.history.queued(turns))
        self.put(self.hinted("solution")._replace(history=history, hint=None, by_hand=False))

    @atomic
    def keep_line(self, before: Sequence[Turn], turns: Sequence[Turn]) -> None:
        """Keep a line of the coach's. It came with a hint, or else it is the game's first."""
        current = self.round
        history = within_the_limit(with_side_line(current.history, before, turns))
        self.put(current._replace(history=history, hints=max(current.hints, 1), by_hand=False))

    @atomic
    def edit(self, change: Callable[[History], History]) -> None:
        """Change what the history holds, and not where the player is."""
        self.put(self.round._replace(history=change(self.round.history)))

    @atomic
    def change_chapters(self, change: Callable[[Round], Round]) -> None:
        """Apply a function of authoring/chapters.py, which may give another chapter's round."""
        self.put(change(self.round))

    @atomic
    def undo(self, steps: int) -> None:
        history = self.require("playing", "won").history
        self._step(history, -_check_steps("undo", steps, history.played))

    @atomic
    def redo(self, steps: int) -> None:
        history = self.require("playing", "won").history
        self._step(history, _check_steps("redo", steps, history.length - history.played))

    @atomic
    def forward(self) -> None:
        """One move along the line in the list of moves, whatever was undone. It is a redo."""
        history = self.require("playing", "won").history.onward
        self._step(history, _check_steps("redo", 1, history.length - history.played))

    @atomic
    def go_along(self, turns: Sequence[Turn]) -> None:
        """Reach the end of a line from the opening, by undo and redo as far as they follow it."""
        history = self.require("playing", "won").history
        shared = len(list(takewhile(bool, map(eq, history.turns, turns))))
        self._step(history, shared - history.played)
        if rest := turns[shared:]:
            self._advance(rest, by_hand=True)

    @atomic
    def go_to_move(self, serial: int) -> None:
        """Reach any move of the tree. It counts as the undos and redos that this takes."""
        history = self.require("playing", "won").history
        if (there := history.at_move(serial)) is None:
            raise GameStateError(say("That move is no longer in the game."))
        undone, made = there.way_from(history)
        self._retrace(there, len(undone), len(made))

    @atomic
    def delete_move(self) -> None:
        """Undo the last move, and remove it and every line that goes on from it."""
        before = self.require("playing", "won")
        _check_steps("undo", 1, before.history.played)
        self._arrive(before.history.deleted(), 1, 0)
        self.note_removal(removal_from(before, DeletedLine(before.history.at, before.id)))

    def note_removal(self, removal: Removal) -> None:
        self._removals = [*self.removed, removal]

    @atomic
    def undo_removal(self) -> None:
        *earlier, last = self.removed
        self.change_chapters(partial(brought_back, removal=last))
        self._removals = earlier

    @atomic
    def set_paused(self, paused: bool) -> None:
        current = self.require("playing", "paused")
        self.put(current._replace(paused=paused, acted_at=current.clock.elapsed))

    @atomic
    def set_aside(self, is_aside: bool) -> None:
        if is_aside != self.round.set_aside:
            self.put(self.round._replace(set_aside=is_aside))

    @atomic
    def set_time_limit(self, seconds: object) -> None:
        current = self.round
        self.put(
            current.reopened(current.clock.elapsed)._replace(time_limit=check_time_limit(seconds))
        )

    @atomic
    def as_of(self, elapsed: float, action: Callable[[], T]) -> T:
        """Do what a player did when the clock showed `elapsed`, though it arrives only now.

        Afterwards the clock is where it was, unless the action stopped it.
        """
        current = self.round
        if not (current.clock.running or current.timed_out):
            return action()
        try:
            self.put(current.reopened(min(max(elapsed, current.acted_at), current.clock.elapsed)))
            return action()
        finally:
            if self.round.id == current.id and self.round.clock.running:
                self.put(self.round._replace(clock=current.clock))

    def search_then(
        self, search: Callable[[Round], Search[T]], apply: Callable[[T], object] | None = None
    ) -> Search[T]:
        """Search without the lock, and apply the answer. Raises Overtaken if the round changes."""
        current = self.now()

        def check() -> None:
            if self.round.situation != current.situation:
                raise Overtaken

        def conclude(found: T) -> T:
            self.now()
            check()
            if apply:
                apply(found)
            return found

        under_way = search(current)
        while True:
            try:
                news = next(under_way)
            except StopIteration as end:
                return self.changes.make(partial(conclude, end.value))
            yield news
            check()

    def play(self, moves: Moves | Study) -> Callable[[], Search[Replay]]:
        """The moves are read once, and their search can then be run again if it is overtaken."""
        reached = reading_of(moves, self.round.start)
        return lambda: self.search_then(
            lambda current: at_once(reached(self.require("playing").history)),
            lambda found: self._advance(found.turns),
        )

    def _advance(self, turns: Sequence[Turn], by_hand: bool = False) -> None:
        """Play turns that follow from the position."""
        current = self.require("playing")
        if turns:
            advised = current.hint and current.hint.move
            followed = advised and current.position.after(advised).key == turns[0].position.key
            history = current.history.after(turns, given=1 if followed else 0)
            self._arrive(within_the_limit(history), 0, len(turns), by_hand)

    def _step(self, history: History, steps: int) -> None:
        self._retrace(history.stepped(steps), max(-steps, 0), max(steps, 0))

    def _retrace(self, history: History, undone: int, made: int) -> None:
        """To redo a move that was given, as by a game before a restart, is not to play it."""
        self._arrive(history, undone, made, by_hand=not (made and history.node.given))

    def _arrive(self, history: History, undone: int, made: int, by_hand: bool = True) -> None:
        if undone or made:
            current = self.round
            self.put(
                current._replace(
                    history=history,
                    move_count=current.move_count + undone + made,
                    undos=current.undos + undone,
                    hint=None,
                    acted_at=current.clock.elapsed,
                    by_hand=current.by_hand and by_hand,
                )
            )


def needs_only_finish(position: Position) -> bool:
    # The rank check spares nearly every snapshot the replay.
    descending = all(
        lower.rank >= upper.rank for column in position.columns for lower, upper in pairwise(column)
    )
    return descending and bool(finishing_turns(position))


def _check_steps(verb: str, steps: object, available: int) -> int:
    if (count := check_count("steps", steps, 0)) > available:
        raise GameStateError(
            f"Cannot {verb} {steps} moves: only {available} can be {verb}ne."
            if available
            else f"There is nothing to {verb}."
        )
    return count
