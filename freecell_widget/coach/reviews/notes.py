"""A review's remark on a move, a stretch of moves or the whole game."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ...base.values import pickled_by_name
from ...engine.moves import Move
from ..losses.blame import Cause

Kind = Literal["summary", "shortcut", "narrow", "loss"]


@pickled_by_name()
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
    cause: Cause | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.text


_read_by_name = vars(Note)["__setstate__"]


def _read_any_release(note: Note, state: Any) -> None:
    """The first release pickled a list: the number, the text, and one better move or None."""
    if isinstance(state, list):
        number, text, better = state
        kind = "summary" if not number else "loss" if "The whole win" in text else "shortcut"
        line = (better,) if better else ()
        state = {"number": number, "text": text, "kind": kind, "last": number, "line": line}
    _read_by_name(note, state)


Note.__setstate__ = _read_any_release  # type: ignore[attr-defined]
