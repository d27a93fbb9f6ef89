"""How a survey learns what its player does, however the player came by our functions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Protocol

from .moves import Move


class Meter(Protocol):
    def made(self, parent: Any, children: Sequence[tuple[Move, Any]]) -> None:
        """`after` or `successors` has made these positions from that one."""

    def add(self, positions: int = 0, hints: int = 0) -> None: ...

    def room(self) -> float:
        """How many more positions may be made."""


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)
current_meter = _meter.get


@contextmanager
def metered_by(meter: Meter | None) -> Iterator[None]:
    before = _meter.set(meter)
    try:
        yield
    finally:
        _meter.reset(before)


def count_hint() -> None:
    if meter := current_meter():
        meter.add(hints=1)


@contextmanager
def one_hint() -> Iterator[None]:
    """A question to the solver or the coach. The work of answering it is not the player's."""
    count_hint()
    with metered_by(None):
        yield
