"""A stopwatch, and the time limits that it is held against."""

import sys
import time
from numbers import Real

from ..engine.words import quoted


class Clock:
    def __init__(self, banked: float = 0.0) -> None:
        self._banked = banked
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        since = self._since
        return self._banked + (0.0 if since is None else time.monotonic() - since)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked, self._since = self.elapsed, time.monotonic() if running else None

    def stop_at(self, deadline: float) -> None:
        """Stop as if on time, however late the deadline was noticed."""
        self._banked, self._since = max(deadline, self._banked), None


def check_time_limit(seconds: object) -> float | None:
    if seconds is None:
        return None
    message = f"time_limit must be a positive number of seconds or None, not {quoted(seconds)}."
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise ValueError(message)
    if not (seconds <= sys.float_info.max and float(seconds) > 0):
        raise ValueError(message)
    return float(seconds)
