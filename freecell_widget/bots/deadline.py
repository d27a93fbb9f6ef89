"""Ending a player that does not return in time, or that goes on when its budget is spent.

There are two ways, because neither serves everywhere. Only a thread can be left behind when the
call is blocked, and it costs the call no speed. But Pyodide has no threads, and there only a trace
function gets a turn while the call runs.
"""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from math import inf
from time import perf_counter
from types import FrameType
from typing import Any, TypeVar

from ..base.files import IN_A_BROWSER
from ..base.importing import imported
from .budget import Budget

T = TypeVar("T")

# A call may catch the first TimeIsUp, or be asleep, so it gets several.
STOP_TRIES, STOP_PAUSE = 10, 0.005
# The seconds in which an overspent player may tidy up and end by itself.
GRACE = 0.5


class TimeIsUp(BaseException):
    """Not an Exception, so that a player's own `except Exception` lets it through."""


def within(seconds: float, budget: Budget, call: Callable[[], T]) -> T:
    """What the call returns. Raises TimeIsUp if it had to be stopped."""
    if seconds == inf and (IN_A_BROWSER or budget.max_positions == inf):
        return call()
    return _traced(seconds, call) if IN_A_BROWSER else _in_a_thread(seconds, budget, call)


def _in_a_thread(seconds: float, budget: Budget, call: Callable[[], T]) -> T:
    """The caller can go on even if the call cannot be stopped, as when it waits for a lock."""
    answers: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        with suppress(TimeIsUp):  # it may arrive just as the call ends
            try:
                answers.append(call())
            except BaseException as error:
                errors.append(error)
            budget.ended.set()

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    try:
        if budget.ended.wait(min(seconds, threading.TIMEOUT_MAX)):
            thread.join(GRACE)
    finally:  # also after Ctrl-C
        for _ in range(STOP_TRIES):
            if not (answers or errors):
                _interrupt(thread)
                thread.join(STOP_PAUSE)
        budget.close(left_behind=thread)
    if not answers:
        raise errors[0] if errors else TimeIsUp
    return answers[0]


def _interrupt(thread: threading.Thread) -> None:
    ctypes = imported("ctypes")
    ident, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(TimeIsUp)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)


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
