"""Compile the search, or load it from Numba's cache."""

import hashlib
import inspect
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import from_dtype, njit, types

from ...engine.deals import shuffled
from . import bound, choices, records, search, state

RunSlice = Callable[..., tuple[int, int]]


def _fingerprint() -> str:
    """A digest of all that goes into the compiled code: its source and the constants it reads."""
    digest = hashlib.sha256(inspect.getsource(shuffled).encode())
    for module in (bound, choices, records, search, state):
        digest.update(inspect.getsource(module).encode())
        for value in vars(module).values():
            if isinstance(value, int | np.ndarray):
                digest.update(np.asarray(value).tobytes())
    return digest.hexdigest()


# Numba tells that its cache is stale only by the one file that holds the entry point, and would
# miss an upgrade of any other. But it files code by its argument types, so one of them is named
# after the fingerprint.
JOB = records.job_type(_fingerprint())


def compile_search() -> tuple[RunSlice, Exception | None]:
    """The compiled `run_slice`, and what kept it from being cached, if anything did."""
    try:
        return _compiled(cache=True), None
    except Exception as fault:  # no folder to write to, a full disk, or a damaged file
        return _compiled(cache=False), fault


def _compiled(cache: bool) -> RunSlice:
    settings = [from_dtype(kind)[::1] for kind in (JOB, records.TABLES, records.WEIGHTS)]
    memory = [from_dtype(kind)[::1] for kind in records.MEMORY.values()]
    signature = (types.int64, *settings, *[types.int64] * 3, *memory)
    # This is the code for just these types. Looking up the types of the arguments on each call
    # would add a tenth to a short search.
    dispatcher: Any = njit(search.run_slice, cache=cache, nogil=True)
    return cast(RunSlice, dispatcher.compile(signature))
