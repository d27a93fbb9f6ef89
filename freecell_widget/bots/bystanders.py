"""Keeps a worker's own threads from drawing on the generator that its player uses.

A Dask worker calls `random.sample` to size each message, at any time. That would shift a seeded
player's numbers, and make any other player look as if it drew some.
"""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_SHARED: Any = random.shuffle.__self__  # type: ignore[attr-defined]
_SPARE = random.Random()
_SOURCES = "random", "getrandbits"  # a generator's other methods all draw through these

_lock = threading.Lock()
_playing: set[threading.Thread] = set()
_bystanders: set[threading.Thread] = set()


@contextmanager
def bystanders_diverted() -> Iterator[None]:
    """Threads that were there before, and play no deal, draw on a spare generator meanwhile."""
    this = threading.current_thread()
    with _lock:
        if not _playing:
            _bystanders.update(threading.enumerate())
            vars(_SHARED).update({name: _diverting(name) for name in _SOURCES})
        _playing.add(this)
        _bystanders.discard(this)
    try:
        yield
    finally:
        with _lock:
            _playing.discard(this)
            if not _playing:
                _bystanders.clear()
                for name in _SOURCES:
                    vars(_SHARED).pop(name, None)


def _diverting(name: str) -> Callable[..., Any]:
    draw = getattr(random.Random, name)
    return lambda *bits: draw(
        _SPARE if threading.current_thread() in _bystanders else _SHARED, *bits
    )
