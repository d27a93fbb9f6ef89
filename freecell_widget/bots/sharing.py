"""Where a survey's batches are played: in this process, on all cores, or by an executor."""

from collections.abc import Generator
from concurrent.futures import Executor

from ..base.files import IN_A_BROWSER
from ..base.importing import imported
from .batch import Assignment, Batch, Deals, play_batch
from .copies import PortableJob

# The solver goes to other processes if it looks like taking this many seconds more in this one.
WORTH_SHARING = 4.0
TRIAL_SECONDS = 0.3

Batches = Generator[Batch, None, None]


def on_this_machine(job: Assignment, batches: list[Deals]) -> Batches:
    """A player stays in this process, because no copy of one is sure to play as it does."""
    may_leave, spent = job.player is None and not IN_A_BROWSER, 0.0
    for done, deals in enumerate(batches, 1):
        yield (batch := play_batch(job, deals))
        # The results' own times leave out loading the compiled kernel, which happens once.
        spent += sum(result.elapsed for result in batch.results)
        seconds_left = spent / done * (len(batches) - done)
        if may_leave and spent > TRIAL_SECONDS and seconds_left > WORTH_SHARING:
            yield from _on_all_cores(job, batches[done:])
            return


def on_executor(executor: Executor, job: Assignment, batches: list[Deals]) -> Batches:
    play, futures = PortableJob(job), []
    try:
        for deals in batches:
            futures.append(executor.submit(play, deals))
        for future in futures:
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def _on_all_cores(job: Assignment, batches: list[Deals]) -> Batches:
    """Unlike the standard library's processes, joblib's do not run the caller's script again."""
    joblib = imported("joblib")
    parallel = joblib.Parallel(n_jobs=-1, batch_size=1, return_as="generator")
    yield from parallel(joblib.delayed(play_batch)(job, deals) for deals in batches)
