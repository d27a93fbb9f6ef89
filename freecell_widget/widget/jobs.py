"""The board's searches. They go on a little at a time, whenever the page asks them to."""

import time
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from ..play.play import Overtaken
from ..solver.slices import Search

# A command that arrives during a search waits about this long at most.
SECONDS_AT_A_TIME = 0.04


def _ignore(_: object) -> None:
    pass


def raise_unless_overtaken(error: Exception) -> None:
    """For a job that no command waits for."""
    if not isinstance(error, Overtaken):
        raise error


class Job(NamedTuple):
    search: Search[Any]
    failed: Callable[[Exception], None]  # with Overtaken, if the job was stopped or replaced
    ended: Callable[[Any], None] = _ignore
    report: Callable[[Any], None] = _ignore  # with its latest news
    subject: Hashable = None  # what it is about, where a job may be asked for again


class Jobs:
    """One job of each kind. The newest runs first, since it is what the player waits for."""

    def __init__(self, lock: AbstractContextManager[bool]) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = lock
        self._is_closed = False

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def is_under_way(self, kind: str, subject: Hashable) -> bool:
        return kind in self._jobs and self._jobs[kind].subject == subject

    def start(self, kind: str, job: Job) -> None:
        with self._lock:
            self.stop(kind)
            if not self._is_closed:
                self._jobs[kind] = job

    def take_first_step(self, kind: str) -> None:
        """Which binds the search to the game as it is now. Call it without the lock."""
        if job := self._jobs.get(kind):
            self._run(kind, job, deadline=0)

    def give_way(self, kind: str) -> None:
        """From now on it runs only while no other job does."""
        with self._lock:
            if kind in self._jobs:
                self._jobs = {kind: self._jobs[kind], **self._jobs}

    def stop(self, kind: str) -> None:
        with self._lock:
            if job := self._jobs.pop(kind, None):
                job.failed(Overtaken())

    def close(self) -> None:
        """Drop every job, and take no more."""
        with self._lock:
            self._is_closed = True
            self._jobs.clear()

    def run_a_while(self) -> None:
        """Without the lock."""
        deadline = time.monotonic() + SECONDS_AT_A_TIME
        while (jobs := list(self._jobs.items())) and time.monotonic() < deadline:
            self._run(*jobs[-1], deadline)

    def _run(self, kind: str, job: Job, deadline: float) -> None:
        latest = None
        try:
            while self._jobs.get(kind) is job:
                if (news := next(job.search)) is not None:
                    latest = news
                if time.monotonic() >= deadline:
                    break
        except StopIteration as end:
            if self._remove(kind, job):
                job.ended(end.value)
        except Exception as error:
            if self._remove(kind, job):
                job.failed(error)
        except BaseException:
            self.stop(kind)  # an interrupt has ended the generator, with no answer
            raise
        else:
            if latest is not None:
                job.report(latest)

    def _remove(self, kind: str, job: Job) -> bool:
        with self._lock:
            return self._jobs.get(kind) is job and self._jobs.pop(kind) is job
