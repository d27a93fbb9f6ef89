"""Python's and NumPy's global random generators, which a survey seeds for each deal."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from ..base.importing import imported

# Whoever holds it puts a new one in its place, so that a survey inside a player need not wait.
_lock: ContextVar[threading.Lock] = ContextVar("lock")
_OUTERMOST = threading.Lock()


@cache
def _modules() -> tuple[Any, ...]:
    """NumPy is imported before any deal, because a player may import it during one."""
    try:
        return random, imported("numpy.random")
    except ImportError:
        return (random,)


def global_generators() -> list[object]:
    """The objects behind functions such as `random.choice`, which are their methods."""
    return [module.shuffle.__self__ for module in _modules()]


def seed_for_deal(seed: int, index: int) -> None:
    random.seed(f"{seed} {index}")
    for numpy in _modules()[1:]:
        numpy.seed([random.getrandbits(32) for _ in range(4)])


@contextmanager
def borrowed() -> Iterator[None]:
    """Threads take turns with the generators, and put them back as they were."""
    numpys = _modules()[1:]
    with _lock.get(_OUTERMOST):
        state, numpy_states = random.getstate(), [it.get_state(legacy=False) for it in numpys]
        held = _lock.set(threading.Lock())
        try:
            yield
        finally:
            _lock.reset(held)
            random.setstate(state)
            for numpy, numpy_state in zip(numpys, numpy_states, strict=True):
                numpy.set_state(numpy_state)
