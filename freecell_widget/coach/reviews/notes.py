"""A review's remark on a move, a stretch of moves or the whole game."""

from dataclasses import dataclass, field
from typing import Literal

from ...engine.moves import Move
from ..losses.blame import Cause

Kind = Literal["summary", "shortcut", "slow", "narrow", "loss"]


@dataclass(frozen=True, slots=True)
class Note:
    """A remark on moves `number` to `last`, from 1. For the summary, both are 0.

    `line` has better moves, from the position before move `number`. For a loss, `cause` is
    what the move gave up.
    """

    number: int
    text: str
    kind: Kind = "summary"
    last: int = 0
    line: tuple[Move, ...] = field(default=(), repr=False)
    cause: Cause | None = None

    def __str__(self) -> str:
        return self.text
