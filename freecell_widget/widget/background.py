"""The board's threads. Each ends by itself, so an idle board has none."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

Work = Callable[[Callable[[], bool]], None]

# Jupyter drops messages, printed text among them, past 1,000 a second.
SECONDS_BETWEEN_WRITES = 1 / 30


class Throttle:
    """Sends at a limited rate, and always once after the last request. Call it under `lock`."""

    def __init__(self, send: Callable[[], None], lock: AbstractContextManager[bool]) -> None:
        self._send, self._lock = send, lock
        self._next_allowed = 0.0
        self._owed = False
        self._timer: threading.Timer | None = None

    def request(self, *, urgent: bool = False) -> None:
        wait = self._next_allowed - time.monotonic()
        self._owed = wait > 0 and not urgent
        if not self._owed:
            self._next_allowed = time.monotonic() + SECONDS_BETWEEN_WRITES
            self._send()
        elif self._timer is None:
            self._timer = threading.Timer(wait, self._send_owed)
            self._timer.name, self._timer.daemon = "freecell-publish", True
            self._timer.start()

    def stop(self) -> threading.Thread | None:
        """Returns the thread to wait for, if there is one."""
        self._owed = False
        if self._timer:
            self._timer.cancel()
        return self._timer

    def _send_owed(self) -> None:
        with self._lock:
            self._timer = None
            if self._owed:
                self.request()


class Searches:
    """Background work, where new work cancels the older of the same kind. Call it under a lock."""

    def __init__(self) -> None:
        self._cancellers: dict[str, threading.Event] = {}
        self._threads: list[threading.Thread] = []

    def start(self, kind: str, work: Work) -> None:
        self.cancel(kind)
        cancelled = self._cancellers[kind] = threading.Event()
        thread = threading.Thread(
            target=work, args=[cancelled.is_set], name=f"freecell-{kind}", daemon=True
        )
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def cancel(self, kind: str) -> None:
        if kind in self._cancellers:
            self._cancellers.pop(kind).set()

    def cancel_all(self) -> list[threading.Thread]:
        """Returns the threads to wait for."""
        for kind in list(self._cancellers):
            self.cancel(kind)
        return self._threads
