"""One game, from its deal to its result. A round never changes: each step makes another."""

from __future__ import annotations

import secrets
from collections.abc import Hashable
from datetime import datetime, timezone
from typing import Literal, NamedTuple

from ..coach.coach import Hint
from ..engine.position import Position
from ..solver.levels import Level
from ..study.study import Study, study_of
from .clock import Clock
from .history import History, history_of, new_history
from .nudging import GivenNudge
from .results import Advice, GameOutcome, Played, Result, ResultEntry

Status = Literal["playing", "paused", "won", "timed_out"]


class Round(NamedTuple):
    id: str
    history: History
    deal: int | None = None
    difficulty: Level | None = None
    time_limit: float | None = None
    move_count: int = 0
    hints: int = 0
    undos: int = 0
    hint: Hint | None = None  # the one that was given in this position
    clock: Clock = Clock()
    acted_at: float = 0.0  # the time on the clock when the player last did something
    paused: bool = False
    set_aside: bool = False  # it is not in front of the player, so its clock waits
    timed_out: bool = False
    result: ResultEntry | None = None
    by_hand: bool = True  # each of its moves was made on the board, by the player
    nudge: GivenNudge | None = None  # the latest, whether or not it is still shown
    helped_at: frozenset[str] = frozenset()  # an id for each piece of advice that was counted
    past_game: str | None = None  # the id of the game that this one opens again
    first_round: str | None = None  # the id of the round from which changes of chapter led here
    advice: tuple[Advice, ...] = ()  # for the records, which keep it apart from any result

    @property
    def origin(self) -> str:
        """The id of the game that its words belong to."""
        return self.past_game or self.id

    @property
    def start(self) -> Position:
        return self.history.start

    @property
    def deal_name(self) -> int | str:
        """By which the records know games that start alike."""
        return self.deal or "/".join(str(self.start).splitlines())

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def study(self) -> Study:
        return self.history.study(self.deal)

    @property
    def chapter(self) -> Study:
        """The part of its study that is on the board."""
        chapter = self.history.chapter(self.deal)
        return study_of(
            chapter.root, chapter.tags._replace(title=chapter.tags.title or self.history.tags.title)
        )

    @property
    def status(self) -> Status:
        if self.position.is_won:
            return "won"
        return "timed_out" if self.timed_out else "paused" if self.paused else "playing"

    @property
    def situation(self) -> Hashable:
        """While this stays equal, what a search found out about the round still applies."""
        return self.history.visit, self.paused, self.set_aside, self.timed_out

    @property
    def can_undo(self) -> bool:
        return self.history.played > 0 and self.status in ("playing", "won")

    @property
    def can_redo(self) -> bool:
        return self.history.played < self.history.length and self.status == "playing"

    @property
    def can_go_forward(self) -> bool:
        return bool(self.history.node.children) and self.status == "playing"

    @property
    def was_won(self) -> bool:
        """True also while a won game is undone for study, when time no longer counts."""
        return self.result is not None and self.result.result.won

    @property
    def in_progress(self) -> bool:
        """Whether leaving it now would abandon a game. Stepping through a study is none."""
        return self.move_count > 0 and self.result is None and not self.history.is_in_the_study

    @property
    def is_over(self) -> bool:
        """A game with no legal move has its result too, but an undo takes that back."""
        return self.result is not None and self.result.result.outcome != "stuck"

    @property
    def overdue(self) -> bool:
        if self.time_limit is None or self.timed_out or self.was_won:
            return False
        return self.clock.elapsed >= self.time_limit

    def settled(self) -> Round:
        """With the clock and the result in line with the rest, and with the time."""
        if self.time_limit is not None and self.overdue and not self.position.is_won:
            # The clock stops as if on time, however late the deadline was noticed.
            clock = Clock(max(self.time_limit, self.clock.banked))
            return self._replace(timed_out=True, clock=clock).settled()
        status = self.status
        begun = self.time_limit is not None or self.move_count > 0
        runs = begun and status == "playing" and not (self.set_aside or self.was_won)
        current = self if runs == self.clock.running else self._replace(clock=self.clock.run(runs))
        recorded = current.result and current.result.result.outcome
        if current.is_over or (outcome := current._outcome) == recorded:
            return current
        return current._replace(result=current.result_as(outcome) if outcome else None)

    @property
    def _outcome(self) -> GameOutcome | None:
        position = self.position
        if position.is_won and self.move_count:
            outcome: GameOutcome = "won"
        elif self.timed_out:
            outcome = "timed_out"
        elif self.move_count and all(position.cells) and not position.legal_moves():
            outcome = "stuck"
        else:
            return None
        return None if self.history.is_in_the_study else outcome

    def advised(self, name: str, *, is_a_hint: bool = True) -> Round:
        given = Advice(self.deal_name, name, datetime.now(timezone.utc), self.id, is_a_hint)
        return self._replace(advice=(*self.advice, given))

    def reopened(self, elapsed: float) -> Round:
        """With the clock at that time, and no time-out. Settling decides that afresh."""
        result = None if self.timed_out else self.result
        return self._replace(clock=Clock(elapsed), acted_at=elapsed, timed_out=False, result=result)

    def result_as(self, outcome: GameOutcome) -> ResultEntry:
        result = Result(
            deal=self.deal,
            difficulty=self.difficulty,
            outcome=outcome,
            won=outcome == "won",
            move_count=self.move_count,
            elapsed=self.clock.elapsed,
            hints=self.hints,
            undos=self.undos,
            when=datetime.now(timezone.utc),
            rules=self.start.rules,
            _played=Played(lambda: self.history),
        )
        helped_at = frozenset() if result.won else self.helped_at
        return ResultEntry(self.id, result, self.by_hand, helped_at)

    def as_another_try(self) -> Round:
        """From where it was left. The result that it has left stands, with its hints."""
        return self._replace(id=new_id(), hints=0, advice=())

    def afresh(self) -> Round:
        """A study is opened again with all its lines, and so is a game that was written on."""
        fresh = new_round(self.start, self.deal, self.difficulty, self.time_limit)
        if self.history.main_line == "opened" or self.history.is_annotated:
            return fresh._replace(history=self.history.reopened(), by_hand=self.by_hand)
        return fresh


def new_round(
    start: Position | Study,
    deal: int | None = None,
    difficulty: Level | None = None,
    time_limit: float | None = None,
) -> Round:
    if isinstance(start, Study):
        return Round(new_id(), history_of(start), deal, difficulty, time_limit, by_hand=False)
    return Round(new_id(), new_history(start), deal, difficulty, time_limit)


def round_of(entry: ResultEntry, history: History) -> Round:
    """A game as it was left, with no result and no time limit."""
    result = entry.result
    return Round(
        entry.game,
        history,
        result.deal,
        result.difficulty,
        move_count=result.move_count,
        hints=result.hints,
        undos=result.undos,
        clock=Clock(result.elapsed),
        acted_at=result.elapsed,
        by_hand=entry.by_hand,
        helped_at=entry.helped_at,
    )


def new_id() -> str:
    return secrets.token_hex(8)
