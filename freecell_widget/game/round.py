"""One game, from its deal to its result."""

from dataclasses import dataclass, field

from ..engine.position import Position, Turn, with_rules
from ..engine.rules import Rules
from .clock import Clock
from .results import Result


@dataclass(frozen=True)
class Preferences:
    """What the next game keeps from this one."""

    rules: Rules = field(default_factory=Rules)
    level: str | None = None
    time_limit: float | None = None


@dataclass(eq=False)
class Round:
    start: Position
    deal: int | None = None
    difficulty: str | None = None
    time_limit: float | None = None
    practice: bool = False  # a lesson's step, which leaves no result
    turns: list[Turn] = field(default_factory=list)
    played: int = 0  # the turns from here on can be redone
    move_count: int = 0
    hints: int = 0
    undos: int = 0
    clock: Clock = field(default_factory=Clock)
    paused: bool = False
    timed_out: bool = False
    result: Result | None = None

    def position_after(self, turns: int) -> Position:
        return self.turns[turns - 1].position if turns else self.start

    @property
    def position(self) -> Position:
        return self.position_after(self.played)

    @property
    def line(self) -> list[Turn]:
        return self.turns[: self.played]

    @property
    def status(self) -> str:
        if self.position.is_won:
            return "won"
        return "timed_out" if self.timed_out else "paused" if self.paused else "playing"

    @property
    def can_undo(self) -> bool:
        return self.played > 0 and self.status in ("playing", "won")

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.turns) and self.status == "playing"

    @property
    def was_won(self) -> bool:
        """True also while a won game is undone for study, when time no longer counts."""
        return self.result is not None and self.result.won

    @property
    def in_progress(self) -> bool:
        return self.move_count > 0 and self.result is None and not self.practice

    @property
    def overdue(self) -> bool:
        if self.time_limit is None or self.timed_out or self.was_won:
            return False
        return self.clock.elapsed >= self.time_limit

    def settle(self, attended: bool) -> None:
        """Bring the clock and the result in line with the rest."""
        status = self.status
        begun = self.time_limit is not None or self.move_count > 0
        self.clock.run(attended and begun and status == "playing" and not self.was_won)
        ended = status == "timed_out" or (status == "won" and self.move_count > 0)
        if ended and self.result is None and not self.practice:
            self.result = self.result_as(status)

    def result_as(self, outcome: str) -> Result:
        return Result(
            deal=self.deal,
            difficulty=self.difficulty,
            outcome=outcome,
            won=outcome == "won",
            move_count=self.move_count,
            elapsed=self.clock.elapsed,
            hints=self.hints,
            undos=self.undos,
        )

    def afresh(self) -> "Round":
        return Round(self.start, self.deal, self.difficulty, self.time_limit, self.practice)

    def change_rules(self, rules: Rules) -> None:
        """Only for rules under which every turn so far stays the same."""
        self.start = with_rules(self.start, rules)
        self.turns = [
            turn._replace(position=with_rules(turn.position, rules)) for turn in self.turns
        ]
