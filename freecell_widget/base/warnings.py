"""Telling a program about trouble that must not stop its game."""

import inspect
import traceback
import warnings
from collections.abc import Callable
from itertools import takewhile

_PACKAGE = __name__.partition(".")[0] + "."


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Warn at the user's own line, however deep in this package the trouble arose."""
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    ours = takewhile(lambda frame: frame.f_globals.get("__name__", "").startswith(_PACKAGE), frames)
    warnings.warn(message, category, stacklevel=len(list(ours)) + 1)


def call_and_print_errors(call: Callable[[], object]) -> None:
    """For code that runs after a change is made, when a raise would say that it had failed."""
    try:
        call()
    except Exception:
        traceback.print_exc()
