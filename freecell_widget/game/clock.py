"""A stopwatch, and the time limits that it is held against."""

import math
import time
from contextlib import suppress
from numbers import Real
from typing import NamedTuple

from ..engine.words import quoted


class Clock(NamedTuple):
    banked: float = 0.0
    since: float | None = None

    @property
    def running(self) -> bool:
        return self.since is not None

    @property
    def elapsed(self) -> float:
        return self.banked + (0.0 if self.since is None else time.monotonic() - self.since)

    def run(self, running: bool) -> "Clock":
        if running == self.running:
            return self
        return Clock(self.elapsed, time.monotonic() if running else None)


def check_time_limit(seconds: object) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, Real) and not isinstance(seconds, bool):
        with suppress(OverflowError):
            if 0 < float(seconds) < math.inf:
                return float(seconds)
    raise ValueError(
        f"time_limit must be a positive number of seconds or None, not {quoted(seconds)}."
    )
