"""Where a survey's batches are played: in this process, on all cores, or by an executor."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from time import perf_counter

from ..game.reporting import warn
from ..solver.importing import imported
from .batch import Batch, Deals, Job, fatal_deal, play_batch
from .copies import REMEDIES, Watch, pickled, play_copy
from .deadline import has_threads

# A job goes to other processes if it looks like taking this many seconds more in this one.
WORTH_SHARING = 4.0
TRIAL_SECONDS = 0.3

Batches = Generator[Batch, None, None]


class _CopiesDiffer(Exception):
    """Its text is what a Watch has found."""


def on_this_machine(job: Job, batches: list[Deals]) -> Batches:
    """Play here, until the pace shows that starting other processes would pay."""
    watch, waiting, spent = Watch(job), deque(batches), 0.0
    while waiting:
        batch = play_batch(job, waiting.popleft())
        # The results' own times leave out loading the compiled kernel, which happens once.
        spent += sum(result.elapsed for result in batch.results)
        yield batch
        done = len(batches) - len(waiting)
        if spent > TRIAL_SECONDS and spent / done * len(waiting) > WORTH_SHARING:
            break
    if waiting and has_threads() and imported("joblib").cpu_count() > 1:
        try:
            if finding := watch.finding():
                raise _CopiesDiffer(finding)
            yield from _on_all_cores(job, waiting)
        except _CopiesDiffer as finding:
            # No batch that was kept has changed its copy, so the player can go on from here.
            remedy = REMEDIES[str(finding)]
            _warn(f"{finding}, so the survey stays in this process. To use all cores, {remedy}.")
        except pickle.PickleError as error:
            _warn_of_staying(error)
    yield from map(partial(play_batch, job), waiting)


def on_executor(executor: Executor, job: Job, batches: list[Deals]) -> Batches:
    watch: Watch | None = Watch(job)
    finding = None
    play: Callable[[Deals], Batch] = partial(play_batch, job)
    if not isinstance(executor, ThreadPoolExecutor):
        try:
            play, watch = partial(play_copy, _sendable(job)), None  # each copy has its own
        except pickle.PickleError as error:
            try:
                executor.submit(play, []).result()  # an executor may have no need to pickle
            except Exception:
                _warn_of_staying(error)
                yield from map(play, batches)
                return
    futures = [executor.submit(play, deals) for deals in batches]
    try:
        for future in futures:
            finding = finding or future.result().finding
            yield future.result()
    finally:
        for future in futures:
            future.cancel()
    if finding := watch.finding() if watch else finding:
        _warn(
            f"{finding}, so its results depend on how the executor shares out the deals. "
            f"To get results that can be repeated, {REMEDIES[finding]}."
        )


def _on_all_cores(job: Job, waiting: deque[Deals]) -> Iterator[Batch]:
    """Takes from `waiting` only what it has yielded."""
    joblib, sent = imported("joblib"), _sendable(job)

    def in_workers(batches: list[Deals]) -> Batches:
        parallel = joblib.Parallel(n_jobs=-1, batch_size=1, return_as="generator")
        yield from parallel(joblib.delayed(_play_true_copy)(sent, deals) for deals in batches)

    # A worker that dies takes all the batches under way with it. To tell which deal killed it,
    # those of the first such batch are then played one at a time.
    suspects = 0
    while waiting:
        began = perf_counter()
        try:
            with closing(in_workers([waiting[0]] if suspects else [*waiting])) as played:
                for batch in played:
                    waiting.popleft()
                    yield batch
        except BrokenExecutor:
            deals = waiting.popleft()
            if not suspects:
                waiting.extendleft([deal] for deal in reversed(deals))
                suspects = len(deals)
                continue
            yield fatal_deal(job, *deals[0], perf_counter() - began)
        suspects = max(suspects - 1, 0)


def _play_true_copy(pickled_job: bytes, deals: Deals) -> Batch:
    batch = play_copy(pickled_job, deals)
    if batch.finding:
        raise _CopiesDiffer(batch.finding)
    return batch


def _sendable(job: Job) -> bytes:
    try:
        pickle.loads(sent := pickled(job))
    except Exception as error:
        raise pickle.PicklingError(f"{type(error).__name__}: {error}") from None
    return sent


def _warn_of_staying(cause: Exception) -> None:
    _warn(
        f"The player cannot be pickled for other processes ({cause}), "
        "so the survey stays in this one."
    )


def _warn(message: str) -> None:
    warn(message, RuntimeWarning)
