"""One lock for a game. A change commits, then publishes, then tells observers.

An interrupt can come between any two calls. So state is replaced by one assignment, the lock is
held only by `with`, and each listener brings its own part in line with the state as it is.
"""

import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from ..base.warnings import call_and_print_errors

T = TypeVar("T")


def _nothing() -> None:
    pass


def weakly(method: Callable[[], None]) -> Callable[[], None]:
    """A listener that does not keep its object alive, so that a dropped game goes at once."""
    reference = weakref.WeakMethod(method)
    return lambda: (reference() or _nothing)()


class Changes:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        # The last two parts of every change, which may change the game further.
        self.check: Callable[[], None] = _nothing
        self.finish: Callable[[], None] = _nothing
        # Called in order, with the lock held. They only read the game.
        self.listeners: list[Callable[[], None]] = []
        self._changing = self._committing = False
        self._dirty = False
        self._later: deque[Callable[[], object]] = deque()
        self._drainer: object = None

    def make(self, action: Callable[[], T]) -> T:
        """Run with the lock. What was touched is committed when the outermost change ends."""
        outermost = False
        try:
            with self.lock:
                if self._changing:
                    return action()
                try:
                    outermost = self._changing = True
                    return action()
                finally:
                    try:
                        self._commit()
                    except KeyboardInterrupt:
                        self._commit()  # the change was made, so it must be saved and shown
                        raise
                    finally:
                        self._changing = False
        finally:
            if outermost and self._later:
                self._drain()

    def touch(self) -> None:
        """Say that the game is being changed."""
        if self._committing:
            raise RuntimeError("A listener may not change the game. Use `later`.")
        self._dirty = True

    def later(self, call: Callable[[], object]) -> None:
        """Queue a call for when the lock is free. It may change the game again."""
        self._later.append(call)

    def _commit(self) -> None:
        if self._dirty:
            call_and_print_errors(self.check)
            call_and_print_errors(self.finish)
            try:
                self._committing = True
                for listener in self.listeners:
                    call_and_print_errors(listener)
                self._dirty = False
            finally:
                self._committing = False

    def _drain(self) -> None:
        me = object()
        try:
            while call := self._next_call(me):
                call_and_print_errors(call)
        finally:
            if self._drainer is me:
                self._drainer = None

    def _next_call(self, drainer: object) -> Callable[[], object] | None:
        """Only one caller drains at a time, which keeps the calls in order."""
        with self.lock:
            if self._drainer not in (None, drainer):
                return None
            self._drainer = drainer if self._later else None
            return self._later.popleft() if self._later else None
