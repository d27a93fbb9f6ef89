"""Ending a call that does not return in time."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from time import perf_counter
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")

# A call may catch the first TimeIsUp, or be asleep, so it gets several.
STOP_TRIES, STOP_PAUSE = 10, 0.005


class TimeIsUp(BaseException):
    """Not an Exception, so that a player's own `except Exception` lets it through."""


def has_threads() -> bool:
    """Pyodide has none, and so no other processes either."""
    try:
        threading.Thread().start()
    except RuntimeError:
        return False
    return True


def within(seconds: float, call: Callable[[], T]) -> T:
    """What the call returns. Raises TimeIsUp if it takes longer."""
    return _in_a_thread(seconds, call) if has_threads() else _traced(seconds, call)


def _in_a_thread(seconds: float, call: Callable[[], T]) -> T:
    """The caller can go on even if the call cannot be stopped, as when it waits for a lock."""
    answer: Future[T] = Future()

    def run() -> None:
        with suppress(TimeIsUp):
            try:
                answer.set_result(call())
            except (Exception, KeyboardInterrupt) as error:
                answer.set_exception(error)

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    try:
        thread.join(min(seconds, threading.TIMEOUT_MAX))
        is_late = not answer.done()
    finally:
        if not answer.done():
            _stop(thread)
    if is_late:
        raise TimeIsUp
    return answer.result()


def _stop(thread: threading.Thread) -> None:
    import ctypes  # here, because only a late call needs it

    for _ in range(STOP_TRIES):
        if thread.ident and thread.is_alive():
            ident, error = ctypes.c_ulong(thread.ident), ctypes.py_object(TimeIsUp)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
            thread.join(STOP_PAUSE)


def _traced(seconds: float, call: Callable[[], T]) -> T:
    """Look at the clock before each line of Python, which makes the call several times slower."""
    deadline = perf_counter() + seconds

    def check(frame: FrameType, event: str, argument: object) -> Any:
        if perf_counter() > deadline:
            raise TimeIsUp
        return check

    previous = sys.gettrace()
    sys.settrace(check)
    try:
        return call()
    finally:
        sys.settrace(previous)
