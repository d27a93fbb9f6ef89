"""Many deals played by the solver or by a function, on one core, all cores or a cluster."""

from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from ..base.checks import check_whole
from ..base.progress_bar import unmonitored_bar
from ..base.warnings import warn
from ..base.words import quoted
from ..engine.deals import check_deal
from ..engine.position import Position, opening
from ..engine.rules import Rules, rules_or
from ..play.clock import check_time_limit
from ..play.player import Player, check_player
from ..play.results import Result
from ..solver.bulk import worth_compiling
from .batch import Assignment
from .sharing import on_executor, on_this_machine

# Batches are small enough to share out evenly, and big enough to be worth sending.
BATCHES = 128
LARGEST_BATCH = 1000
SMALLEST_COMPILED_BATCH = 250


def survey(
    deals: Iterable[int | Position],
    *,
    player: Player | None = None,
    rules: Rules | None = None,
    executor: Executor | None = None,
    time_limit: float | None = None,
    seed: int | None = None,
) -> list[Result]:
    """Play many deals, given as numbers or positions, and return one Result for each, in order.

    `player` takes a Position and returns a move, several moves, or None to give up. Without one,
    the quick solver plays. A position keeps its own rules unless `rules` are given. `time_limit`
    is in seconds for each deal. A player plays in this process and the solver on all cores, unless
    you pass `executor`, which may be any `concurrent.futures.Executor`. With `seed`, the global
    generators of `random` and NumPy are seeded for each deal, so a player that draws on them gives
    the same results wherever it runs.
    """
    _check_arguments(deals, player, executor, seed)
    seconds, rules_for_numbers = check_time_limit(time_limit), rules_or(rules)
    starts = [
        (index, opening(deal, rules) if isinstance(deal, Position) else check_deal(deal))
        for index, deal in enumerate(deals)
    ]
    compiled = player is None and worth_compiling(sum(type(deal) is int for _, deal in starts))
    size = min(len(starts) // BATCHES, LARGEST_BATCH)
    size = max(size, SMALLEST_COMPILED_BATCH if compiled else 1)
    batches = [starts[first : first + size] for first in range(0, len(starts), size)]
    players_seed = None if seed is None or player is None else int(seed)
    job = Assignment(player, rules_for_numbers, seconds, players_seed, compiled)
    share = on_this_machine if executor is None else partial(on_executor, executor)
    results: list[Result] = []
    fault = None
    with (
        closing(share(job, batches)) as played,
        unmonitored_bar(total=len(starts), unit="deal", miniters=1) as progress,
    ):
        for batch in played:
            results += batch.results
            fault = fault or batch.first_fault
            progress.update(len(batch.results))
    if fault:
        faults = sum(result.error is not None for result in results)
        warn(f"A fault ended {faults:,} of {len(results):,} deals. {fault}", RuntimeWarning)
    return results


def _check_arguments(deals: object, player: object, executor: object, seed: object) -> None:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise TypeError(
            f"deals must be deal numbers or positions, such as range(1, 101), not {quoted(deals)}."
        )
    if player is not None:
        check_player(player)
    if seed is not None:
        check_whole("seed", seed)
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "For Dask, pass client.get_executor()."
        )
