"""A limit on how often a flood of changes is sent, which always ends with the last of them."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

# Jupyter drops messages, printed text among them, past 1,000 a second.
SECONDS_BETWEEN_WRITES = 1 / 30


class Throttle:
    """Call it under `lock`.

    A write is held back only after one that said `may_hold_back`, which makes the page ask again.
    A timer sends it sooner, while a cell still runs, on hosts that let a thread do so.
    """

    def __init__(self, send: Callable[[], None], lock: AbstractContextManager[bool]) -> None:
        self.may_hold_back = False
        self._send, self._lock = send, lock
        self._next_allowed = 0.0
        self._is_owed = False
        self._timer: threading.Timer | None = None

    def request(self) -> None:
        wait = self._next_allowed - time.monotonic()
        if wait <= 0 or not self.may_hold_back:
            self._write(may_hold_back=True)
            return
        self._is_owed = True
        if not (self._timer and self._timer.is_alive()):
            self._timer = threading.Timer(wait, self._send_sooner)
            self._timer.name, self._timer.daemon = "freecell-publish", True
            with suppress(RuntimeError):  # Pyodide has no threads
                self._timer.start()

    def send_now(self) -> None:
        """For an answer to the page, which cannot come in a flood."""
        self._write(may_hold_back=False)

    def catch_up(self) -> None:
        """The page has asked again, so it gets what it is owed and need not ask once more."""
        if self._is_owed:
            self.send_now()
        self.may_hold_back = False

    def stop(self) -> threading.Thread | None:
        """Returns the thread to wait for, if there is one."""
        self._is_owed = False
        if self._timer and self._timer.is_alive():
            self._timer.cancel()
            return self._timer
        return None

    def _write(self, *, may_hold_back: bool) -> None:
        self.may_hold_back = may_hold_back
        self._next_allowed = time.monotonic() + SECONDS_BETWEEN_WRITES
        self._send()
        self._is_owed = False

    def _send_sooner(self) -> None:
        with self._lock:
            self._timer = None
            if self._is_owed:
                self.request()
                self._is_owed = True  # some hosts drop what a thread sends
