"""Counts what a player does in threads of its own, which Python starts with an empty context."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..engine.meter import Meter, current_meter, metered_by

_lock = threading.Lock()
_users = 0
_originals: dict[str, Any] = {}


@contextmanager
def meters_inherited() -> Iterator[None]:
    """Meanwhile, a new thread or a pool's task has the meter of whoever started it."""
    global _users
    with _lock:
        if not _users:
            _originals.update(start=threading.Thread.start, submit=ThreadPoolExecutor.submit)
            _install(_start, _submit)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _install(**_originals)


def _install(start: Any, submit: Any) -> None:
    threading.Thread.start = start  # type: ignore[method-assign]
    ThreadPoolExecutor.submit = submit  # type: ignore[method-assign]


def _start(thread: Any) -> None:
    if meter := current_meter():
        thread.run = partial(_call, meter, thread.run)
    _originals["start"](thread)


def _submit(pool: object, task: Callable[..., object], /, *args: Any, **kwargs: Any) -> Any:
    meter = current_meter()
    with metered_by(None):  # the pool's new thread may go on to serve others
        return _originals["submit"](pool, partial(_call, meter, task), *args, **kwargs)


def _call(meter: Meter | None, task: Callable[..., object], /, *args: Any, **kwargs: Any) -> object:
    with metered_by(meter):
        return task(*args, **kwargs)
