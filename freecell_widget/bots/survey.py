"""Many deals played by the solver or by a function, on one core, all cores or a cluster."""

from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from math import inf
from typing import Any, NamedTuple

from ..base.checks import check_count, check_whole
from ..base.progress_bar import unmonitored_bar
from ..base.warnings import warn
from ..base.words import quoted
from ..engine.deals import check_deal
from ..engine.meter import current_meter, metered_by
from ..engine.position import Position, opening
from ..engine.rules import Rules, rules_or
from ..play.clock import check_time_limit
from ..play.player import Player, check_player
from ..play.results import Result
from ..solver.bulk import worth_compiling
from .batch import Assignment, Deals
from .budget import allowed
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
    max_positions: int | None = None,
) -> list[Result]:
    """Play many deals, given as numbers or positions, and return one Result for each, in order.

    `player` takes a Position and returns a move, several moves, or None to give up. Without one,
    the quick solver plays. A position keeps its own rules unless `rules` are given. `time_limit`
    is in seconds for each deal. A player plays in this process and the solver on all cores, unless
    you pass `executor`, which may be any `concurrent.futures.Executor`. With `seed`, the global
    generators of `random` and NumPy are seeded for each deal, so a player that draws on them gives
    the same results wherever it runs.

    A result's `searched` counts the positions that the player made with `after` and `successors`,
    and its `hints` the questions to the solver or the coach. A deal that takes more than
    `max_positions` ends as "over_budget".
    """
    if player is not None:
        check_player(player)
    terms = checked_terms(deals, rules, executor, time_limit, seed, max_positions)
    with deals_bar(len(terms.deals)) as progress:
        results, faults = play_all(player, terms, progress)
    if faults:
        warn(faults, RuntimeWarning)
    return results


class Terms(NamedTuple):
    """A survey's arguments apart from its player, checked."""

    deals: Deals
    rules: Rules
    executor: Executor | None
    seconds: float
    seed: int | None
    max_positions: int | None


def deals_bar(total: int) -> Any:
    return unmonitored_bar(total=total, unit="deal", miniters=1)


def play_all(player: Player | None, terms: Terms, progress: Any) -> tuple[list[Result], str | None]:
    """The results, and an account of any faults."""
    starts, rules, executor, seconds, seed, max_positions = terms
    if player is None:
        compiled = worth_compiling(sum(type(deal) is int for _, deal in starts))
        job = Assignment(None, rules, seconds, max_positions or inf, None, compiled)
    else:
        job = Assignment(player, rules, seconds, allowed(max_positions), seed, False)
    size = min(len(starts) // BATCHES, LARGEST_BATCH)
    size = max(size, SMALLEST_COMPILED_BATCH if job.compiled else 1)
    batches = [starts[first : first + size] for first in range(0, len(starts), size)]
    share = on_this_machine if executor is None else partial(on_executor, executor)
    results: list[Result] = []
    fault, outer = None, current_meter()
    with metered_by(None), closing(share(job, batches)) as played:
        for batch in played:
            results += batch.results
            fault = fault or batch.first_fault
            progress.update(len(batch.results))
            if outer:  # this survey is a player's own, and is charged to it wherever it ran
                for result in batch.results:
                    outer.add(result.searched or 0, 1 if player is None else result.hints)
    faults = sum(result.error is not None for result in results)
    return results, fault and f"A fault ended {faults:,} of {len(results):,} deals. {fault}"


def checked_terms(
    deals: Iterable[int | Position],
    rules: Rules | None,
    executor: Executor | None,
    time_limit: float | None,
    seed: int | None,
    max_positions: int | None,
) -> Terms:
    if not isinstance(deals, Iterable) or isinstance(deals, str | bytes):
        raise TypeError(
            f"deals must be deal numbers or positions, such as range(1, 101), not {quoted(deals)}."
        )
    if seed is not None:
        seed = check_whole("seed", seed)
    if max_positions is not None:
        max_positions = check_count("max_positions", check_whole("max_positions", max_positions))
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "For Dask, pass client.get_executor()."
        )
    seconds, rules_for_numbers = check_time_limit(time_limit) or inf, rules_or(rules)
    starts = [
        (index, opening(deal, rules) if isinstance(deal, Position) else check_deal(deal))
        for index, deal in enumerate(deals)
    ]
    return Terms(starts, rules_for_numbers, executor, seconds, seed, max_positions)
