"""Copies of a survey's job, with its player, for an executor's other processes."""

import io
import pickle
import secrets
from collections.abc import Callable
from contextvars import copy_context
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from ..base.importing import imported
from .batch import Assignment, Batch, Deals, play_batch
from .bystanders import bystanders_diverted
from .generators import borrowed, global_generators

_CachedFunction = type(cache(abs))
_REMEDY = "Leave out `executor` to play in this process."


class PortableJob:
    """Plays a batch. An executor's threads get the player itself, and its processes a copy."""

    def __init__(self, job: Assignment) -> None:
        self._job, self._context = job, copy_context()
        # It tells this survey's calls from an earlier one's, whose results Dask would reuse.
        self._run = secrets.randbits(128)

    def __call__(self, deals: Deals) -> Batch:
        return self._context.copy().run(play_batch, self._job, deals)

    def __reduce__(self) -> tuple[object, ...]:
        return partial, (self._copy,)

    @cached_property
    def _copy(self) -> Callable[[Deals], Batch]:
        """Unlike the executor's plain pickle, it can send what a notebook has defined."""
        file = io.BytesIO()
        try:
            _pickler_type()(file).dump(self._job)
        except Exception as error:  # Dask would bury an error from here under its own
            return partial(_refuse, str(error))
        return partial(_play_copy, file.getvalue(), self._run)


def _refuse(cause: str, deals: Deals) -> Batch:
    raise pickle.PicklingError(
        f"The player cannot be pickled for the executor's processes ({cause}). {_REMEDY}"
    )


def _play_copy(pickled_job: bytes, run: int, deals: Deals) -> Batch:
    try:
        job: Assignment = pickle.loads(pickled_job)
    except Exception as error:
        raise pickle.UnpicklingError(
            f"The executor's process cannot load the player ({error}). {_REMEDY}"
        ) from error
    if job.player is None:
        return play_batch(job, deals)
    if job.seed is None:  # forked processes would all draw the same numbers from NumPy
        job = job._replace(seed=run)
    with borrowed(), bystanders_diverted():
        return play_batch(job, deals)


@cache
def _pickler_type() -> Any:
    base = imported("cloudpickle").Pickler
    generators = {id(generator): place for place, generator in enumerate(global_generators())}

    def reducer_override(pickler: object, value: Any) -> Any:
        # After `from random import choice`, a copy of the generator would miss each deal's seed.
        if id(value) in generators:
            return _global_generator, (generators[id(value)],)
        # It would be sent by its name, which another process does not know.
        if type(value) is _CachedFunction and value.__module__ == "__main__":
            return _cached, (value.__wrapped__, value.cache_parameters())
        return base.reducer_override(pickler, value)

    return type("Pickler", (base,), {"reducer_override": reducer_override})


def _global_generator(place: int) -> object:
    return global_generators()[place]


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)
