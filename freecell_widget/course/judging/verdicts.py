"""What is proven about a learner's line. words.py says it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from ...coach.analysis import Option
from ...coach.lines import Line
from ...coach.reasons.reading import Reasons
from ...coach.slips import Slip
from ...engine.moves import Move
from ...engine.position import Position
from ..goals.base import Shortfall

StepState = Literal["trying", "done", "failed"]


@dataclass(frozen=True)
class Verdict:
    """By itself: nothing is decided, and there is nothing to say."""

    state: ClassVar[StepState] = "trying"


@dataclass(frozen=True)
class Thinking(Verdict):
    """The line has not been judged yet."""


@dataclass(frozen=True)
class Shuffled(Verdict):
    """Reversible moves lead back to the start of an escape."""


@dataclass(frozen=True)
class GoodStart(Verdict):
    """Shuffled, but along the step's solution, which gets out in so many more moves."""

    moves: int


@dataclass(frozen=True)
class Undecided(Verdict):
    """The search for a win ran out."""


@dataclass(frozen=True)
class OtherWay:
    """A way to the goal that ends in another move than the learner's."""

    start: Position
    line: Line


@dataclass(frozen=True)
class KeyMove:
    """The first move of a puzzle's answer that shows its idea, and what the answer gains by it."""

    before: Position
    move: Move
    reasons: Reasons


@dataclass(frozen=True)
class Solved(Verdict):
    state = "done"
    comment: str | None = None  # the author's, on this answer
    explanation: str | None = None  # the author's, on every answer
    own_move: Option | None = None  # the coach's, where the goal is to keep the win
    other_way: OtherWay | None = None
    obstacle: str | None = None  # if the answer loses a game that the step's solution keeps
    key_move: KeyMove | None = None  # in a puzzle


@dataclass(frozen=True)
class Fault(Verdict):
    state = "failed"


@dataclass(frozen=True)
class Trapped(Fault):
    text: str  # the author's


@dataclass(frozen=True)
class OutOfMoves(Fault):
    allowed: int
    missing: tuple[Shortfall, ...]


@dataclass(frozen=True)
class NotAnAnswer(Fault):
    """The step lists its answers, and the moves are used up."""


@dataclass(frozen=True)
class OutOfReach(Fault):
    left: int | None  # moves
    missing: tuple[Shortfall, ...]


@dataclass(frozen=True)
class TooSlow(Fault):
    """The goal is `needed` moves away, or at least so many."""

    needed: int
    is_exact: bool
    left: int
    missing: tuple[Shortfall, ...]
    slip: Slip | None = None  # why the last move was slow


@dataclass(frozen=True)
class GameLost(Fault):
    last_move: Option


@dataclass(frozen=True)
class WonInstead(Fault):
    pass


@dataclass(frozen=True)
class NoMoveLeft(Fault):
    pass


@dataclass(frozen=True)
class GoalRaised(Fault):
    error: Exception
