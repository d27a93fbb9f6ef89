"""Many deals played by the solver or by a function, on one core, all cores or a cluster."""

import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from ..engine.deals import check_deal
from ..engine.rules import Rules, rules_or
from ..engine.words import quoted
from ..game.results import Result
from ..solver.bulk import worth_compiling
from .batch import Batch, Player, play_batch

# A job goes to other processes if it looks like taking this many seconds more in this one.
WORTH_SHARING = 4.0
TRIAL_SECONDS = 0.3
# Batches are small enough to share out evenly, and big enough to be worth sending.
BATCHES = 128
LARGEST_BATCH = 1000
SMALLEST_COMPILED_BATCH = 250

_Job = Callable[[list[int]], Batch]


def survey(
    deals: Iterable[int],
    *,
    player: Player | None = None,
    rules: Rules | None = None,
    executor: Executor | None = None,
) -> list[Result]:
    """Play many deals, and return one Result for each, in order.

    `player` takes a Position and returns a Move, or None to give up. Without one, the quick solver
    plays. A big job uses all cores, or else `executor`, which may be any
    `concurrent.futures.Executor`.
    """
    # Imported here and below, because they would slow down importing the package.
    from tqdm.auto import tqdm

    _check_arguments(deals, player, executor)
    rules = rules_or(rules)
    numbers = [check_deal(deal) for deal in deals]
    compiled = player is None and worth_compiling(len(numbers))
    size = min(len(numbers) // BATCHES, LARGEST_BATCH)
    size = max(size, SMALLEST_COMPILED_BATCH if compiled else 1)
    batches = [numbers[first : first + size] for first in range(0, len(numbers), size)]
    job = partial(play_batch, player=player, rules=rules, compiled=compiled)
    played = _on_this_machine(job, batches) if executor is None else _on(executor, job, batches)
    results: list[Result] = []
    fault = None
    with closing(played), tqdm(total=len(numbers), unit="deal") as progress:
        for batch in played:
            results += batch.results
            fault = fault or batch.first_fault
            progress.update(len(batch.results))
    if fault:
        faults = sum(result.outcome in ("error", "illegal_move") for result in results)
        message = f"A fault ended {faults:,} of {len(results):,} deals. {fault}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return results


def _check_arguments(deals: object, player: object, executor: object) -> None:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise TypeError(f"deals must be deal numbers, such as range(1, 101), not {quoted(deals)}.")
    if player is not None and not callable(player):
        raise TypeError(f"player must be a function from Position to Move, not {quoted(player)}.")
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "For Dask, pass client.get_executor()."
        )


def _on_this_machine(job: _Job, batches: list[list[int]]) -> Generator[Batch, None, None]:
    """Play here, until the pace shows that starting other processes would pay."""
    from joblib import Parallel, cpu_count, delayed

    spent = 0.0
    for done, deals in enumerate(batches, 1):
        batch = job(deals)
        # The results' own times leave out loading the compiled kernel, which happens once.
        spent += sum(result.elapsed for result in batch.results)
        yield batch
        to_go = spent / done * (len(batches) - done)
        if spent > TRIAL_SECONDS and to_go > WORTH_SHARING and cpu_count() > 1:
            parallel = Parallel(n_jobs=-1, batch_size=1, return_as="generator")
            yield from parallel(map(delayed(job), batches[done:]))
            return


def _on(executor: Executor, job: _Job, batches: list[list[int]]) -> Generator[Batch, None, None]:
    from joblib import wrap_non_picklable_objects

    # Plain pickle, which a ProcessPoolExecutor uses, cannot send a function defined in a notebook.
    portable = wrap_non_picklable_objects(job, keep_wrapper=False)
    futures = [executor.submit(portable, deals) for deals in batches]
    try:
        for future in futures:
            yield future.result()
    finally:
        for future in futures:
            future.cancel()
