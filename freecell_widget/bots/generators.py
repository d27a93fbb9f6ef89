"""Python's and NumPy's global random generators, which a survey seeds for each deal."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from ..solver.importing import imported

_lock = threading.Lock()
_borrowers: list[object] = []  # the batches that are using the generators now
_owners_states: list[Any] = []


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


def states() -> list[Any]:
    return [random.getstate(), *(numpy.get_state(legacy=False) for numpy in _modules()[1:])]


def seed_for_deal(seed: int, index: int) -> None:
    random.seed(f"{seed} {index}")
    for numpy in _modules()[1:]:
        numpy.seed([random.getrandbits(32) for _ in range(4)])


@contextmanager
def borrowed() -> Iterator[bool]:
    """Put the generators back afterwards. Gives whether another thread is already using them."""
    borrower = object()
    try:
        with _lock:
            if not (in_use := bool(_borrowers)):
                _owners_states[:] = states()
            _borrowers.append(borrower)
        yield in_use
    finally:
        with _lock:
            if _borrowers == [borrower]:
                random.setstate(_owners_states[0])
                for numpy in _modules()[1:]:
                    numpy.set_state(_owners_states[1])
            _borrowers[:] = [other for other in _borrowers if other is not borrower]
