"""A stopwatch, and the time limits that it is held against."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from numbers import Real
from typing import NamedTuple

from ..base.words import quoted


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

    def stopped_at(self, moment: float) -> "Clock":
        """As it would be had it stopped then. `moment` comes from `now`."""
        return self if self.since is None else Clock(self.banked + max(moment - self.since, 0.0))


def now() -> float:
    return time.monotonic()


def stamper(moments: list[float]) -> Callable[[object], object]:
    """A callback that adds the time to a list.

    It runs no Python code, so it cannot swallow an interrupt when garbage collection calls it.
    """
    return partial(next, map(moments.append, iter(time.monotonic, None)))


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
