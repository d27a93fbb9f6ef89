"""A game's state behind one lock. A change commits, then publishes, then tells observers."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .reporting import errors_printed


class Store:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.on_commit: list[Callable[[], None]] = []  # called in order, with the lock held
        self._depth = 0
        self._dirty = False
        self._later: deque[Callable[[], None]] = deque()
        self._draining = False

    @contextmanager
    def change(self) -> Iterator[None]:
        """Hold the lock. What was touched is committed when the outermost block ends."""
        outermost = False
        try:
            with self.lock:
                outermost = self._depth == 0
                self._depth += 1
                try:
                    self._catch_up()
                    yield
                finally:
                    self._depth -= 1
                    if outermost and self._dirty:
                        self._dirty = False
                        self._settle()
                        for listener in self.on_commit:
                            listener()
        finally:
            if outermost and self._later:
                self._drain()

    def touch(self) -> None:
        self._dirty = True

    def later(self, call: Callable[[], None]) -> None:
        """Queue a call for when the lock is free. It may change the game again."""
        self._later.append(call)

    def _catch_up(self) -> None:
        """Apply whatever the passing of time has changed."""

    def _settle(self) -> None:
        """Work out what follows from a change, before anyone sees it."""

    def _drain(self) -> None:
        with self.lock:
            if self._draining:
                return
            self._draining = True
        try:
            while call := self._next_call():
                with errors_printed():
                    call()
        except BaseException:
            self._draining = False
            raise

    def _next_call(self) -> Callable[[], None] | None:
        with self.lock:
            self._draining = bool(self._later)
            return self._later.popleft() if self._later else None
