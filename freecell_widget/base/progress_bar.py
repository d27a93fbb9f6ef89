"""The progress bar of a long job."""

from functools import cache
from typing import Any

from .importing import uninterrupted


def unmonitored_bar(**options: Any) -> Any:
    """A tqdm bar that starts no thread to watch it, because some hosts have none."""
    return _bar_type()(**options)


@cache
def _bar_type() -> Any:
    return uninterrupted(_import_bar)


def _import_bar() -> Any:
    from tqdm.auto import tqdm  # here, because it would slow down importing the package

    bar: Any = type("Bar", (tqdm,), {"monitor_interval": 0})
    bar.get_lock()  # which imports multiprocessing
    return bar
