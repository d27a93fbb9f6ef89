"""Copies of a player for other processes, and whether a copy plays as the player itself would."""

import io
import pickle
from collections.abc import Callable
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any

from ..solver.importing import imported
from .batch import Batch, Deals, Job, play_batch
from .bystanders import bystanders_diverted
from .generators import global_generators, states

_CachedFunction = type(cache(abs))

KEEPS_STATE = (
    "The player changes as it plays, as it does if it keeps a random generator, a count or a table"
)
DRAWS_UNSEEDED = "The player draws random numbers, and the survey has no seed"
REMEDIES = {
    KEEPS_STATE: "let it keep nothing from one deal to the next, take any random numbers from "
    "`random` or `numpy.random`, and pass a seed, such as seed=0",
    DRAWS_UNSEEDED: "pass a seed, such as seed=0",
}


class Watch:
    """Notices what a player carries from one deal to the next, from the time that it is made."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._digests()  # the first pickling leaves notes on classes, which the second would see
        self._before = self._digests()

    def finding(self) -> str | None:
        changed = [name for name, now in self._digests().items() if now != self._before[name]]
        return changed[0] if changed else None

    def _digests(self) -> dict[str, bytes | None]:
        if self._job.player is None:
            return {}
        digests = {KEEPS_STATE: _digest(self._job.player)}
        if self._job.seed is None:
            digests[DRAWS_UNSEEDED] = _digest(states())
        return digests


def play_copy(pickled_job: bytes, deals: Deals) -> Batch:
    try:
        job = pickle.loads(pickled_job)
    except Exception as error:
        raise pickle.UnpicklingError(f"{type(error).__name__}: {error}") from error
    with bystanders_diverted():
        watch = Watch(job)
        return play_batch(job, deals)._replace(finding=watch.finding())


def pickled(value: object) -> bytes:
    """Unlike plain pickle, it can send what a notebook has defined."""
    file = io.BytesIO()
    _pickler_type()(file).dump(value)
    return file.getvalue()


def _digest(value: object) -> bytes | None:
    try:
        return sha256(pickled(value)).digest()
    except Exception:
        return None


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
