"""Keeps a worker's own threads from drawing on the generator that its player uses.

A Dask worker calls `random.sample` to size each message, at any time. That would shift a seeded
player's numbers.
"""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_SHARED: Any = random.shuffle.__self__  # type: ignore[attr-defined]
_SPARE = random.Random()
_SOURCES = "random", "getrandbits"  # a generator's other methods all draw through these


@contextmanager
def bystanders_diverted() -> Iterator[None]:
    """The other threads that are there now draw on a spare generator meanwhile."""
    bystanders = {*threading.enumerate()} - {threading.current_thread()}
    before = dict(vars(_SHARED))
    vars(_SHARED).update({name: _diverting(name, bystanders) for name in _SOURCES})
    try:
        yield
    finally:
        _SHARED.__dict__ = before


def _diverting(name: str, bystanders: set[threading.Thread]) -> Callable[..., Any]:
    draw = getattr(random.Random, name)
    return lambda *bits: draw(
        _SPARE if threading.current_thread() in bystanders else _SHARED, *bits
    )
