"""The progress bar of a long job."""

from functools import cache
from typing import Any


def unmonitored_bar(**options: Any) -> Any:
    """A tqdm bar that starts no thread to watch it, because some hosts have none."""
    return _bar_type()(**options)


@cache
def _bar_type() -> type:
    from tqdm.auto import tqdm  # here, because it would slow down importing the package

    return type("Bar", (tqdm,), {"monitor_interval": 0})
