"""Late imports of big libraries, which an interrupt cannot leave half done."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")


def uninterrupted(importing: Callable[[], T]) -> T:
    """What the call returns. An interrupt ends the wait for it, but not the call.

    A package such as NumPy or asyncio that is cut short cannot be imported again in that process.
    Interrupts reach only the main thread, so the call runs in another.
    """
    pool = ThreadPoolExecutor(1)
    try:
        done = pool.submit(importing)
    except RuntimeError:  # a host without threads
        return importing()
    finally:
        pool.shutdown(wait=False)
    return done.result()


@cache
def imported(name: str) -> Any:
    return uninterrupted(lambda: import_module(name))
