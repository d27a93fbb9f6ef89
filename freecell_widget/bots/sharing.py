"""Where a survey's batches are played: in this process, on all cores, or by an executor."""

import pickle
from collections.abc import Callable, Generator
from concurrent.futures import Executor, ThreadPoolExecutor

from ..game.reporting import warn
from .batch import Batch, Deal
from .deadline import has_threads

# A job goes to other processes if it looks like taking this many seconds more in this one.
WORTH_SHARING = 4.0
TRIAL_SECONDS = 0.3

Deals = list[tuple[int, Deal]]
Job = Callable[[Deals], Batch]


def on_this_machine(job: Job, batches: list[Deals]) -> Generator[Batch, None, None]:
    """Play here, until the pace shows that starting other processes would pay."""
    spent = 0.0
    for done, deals in enumerate(batches, 1):
        batch = job(deals)
        # The results' own times leave out loading the compiled kernel, which happens once.
        spent += sum(result.elapsed for result in batch.results)
        yield batch
        if spent > TRIAL_SECONDS and spent / done * (len(batches) - done) > WORTH_SHARING:
            yield from _on_all_cores(job, batches[done:])
            return


def on_executor(executor: Executor, job: Job, batches: list[Deals]) -> Generator[Batch, None, None]:
    sent = job if isinstance(executor, ThreadPoolExecutor) else _portable(job)
    if sent is not job and (cause := _why_not_pickled(sent)):
        try:
            executor.submit(job, []).result()  # an executor may have no need to pickle
        except Exception:
            _warn_of_staying(cause)
            yield from map(job, batches)
            return
    futures = [executor.submit(sent, deals) for deals in batches]
    try:
        for future in futures:
            yield future.result()
    finally:
        for future in futures:
            future.cancel()


def _on_all_cores(job: Job, batches: list[Deals]) -> Generator[Batch, None, None]:
    if has_threads():
        # Imported only now, because that takes longer than many a survey.
        from joblib import Parallel, cpu_count, delayed

        if cpu_count() > 1:
            if not (cause := _why_not_pickled(_portable(job))):
                parallel = Parallel(n_jobs=-1, batch_size=1, return_as="generator")
                yield from parallel(map(delayed(job), batches))
                return
            _warn_of_staying(cause)
    yield from map(job, batches)


def _portable(job: Job) -> Job:
    """Plain pickle, which a ProcessPoolExecutor uses, cannot send a notebook's function."""
    from joblib import wrap_non_picklable_objects

    portable: Job = wrap_non_picklable_objects(job, keep_wrapper=False)
    return portable


def _why_not_pickled(job: Job) -> str | None:
    try:
        pickle.loads(pickle.dumps(job))
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


def _warn_of_staying(cause: str) -> None:
    warn(
        f"The player cannot be pickled for other processes ({cause}), "
        "so the survey stays in this one.",
        RuntimeWarning,
    )
