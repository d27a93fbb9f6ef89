"""One batch of a survey, played wherever it has been sent."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from time import perf_counter
from typing import NamedTuple

from ..engine.legality import home_ranks
from ..engine.meter import metered_by
from ..engine.moves import notation_of
from ..engine.position import Position, Turn, opening
from ..engine.rules import Rules
from ..play.player import Ending, Player, play_out
from ..play.results import Result
from ..solver.bulk import DealAnswer, deal_searcher
from ..solver.efforts import DEFAULT_BUDGET
from ..solver.levels import grade
from ..solver.slices import Search
from ..solver.solve import search
from .budget import Budget, OverBudget
from .deadline import TimeIsUp, within
from .generators import borrowed, seed_for_deal
from .own_threads import meters_inherited

Deal = int | Position
Deals = list[tuple[int, Deal]]  # each with its index in the survey


class Assignment(NamedTuple):
    """What all the batches of a survey have in common."""

    player: Player | None
    rules: Rules  # for the numbered deals
    seconds: float  # for each deal, and inf for no limit
    max_positions: float  # likewise
    seed: int | None
    compiled: bool


class Batch(NamedTuple):
    results: list[Result]
    first_fault: str | None  # what the player first did wrong, for its author


class _Played(NamedTuple):
    ending: Ending
    move_count: int
    notation: str | None = None
    cards_home: int | None = None
    searched: int | None = None
    hints: int = 0


def play_batch(job: Assignment, deals: Deals) -> Batch:
    if job.player is None:
        searcher = deal_searcher(job.rules, job.compiled, _solvers_budget(job))
        play = partial(_solved, searcher, job)
    else:
        play = partial(_played, job.player, job)
    results, first_fault = [], None
    with nullcontext() if job.seed is None else borrowed():
        for index, deal in deals:
            if job.seed is not None:
                seed_for_deal(job.seed, index)
            began = perf_counter()
            played = play(deal)
            results.append(_result(deal, job.rules, played, perf_counter() - began))
            first_fault = first_fault or _fault(index, deal, played)
    return Batch(results, first_fault)


def _result(deal: Deal, rules: Rules, played: _Played, elapsed: float) -> Result:
    (outcome, fault, _), count, notation, cards_home, searched, hints = played
    number, level = (None, None) if isinstance(deal, Position) else (deal, grade(deal))
    return Result(
        *(number, level, outcome, outcome == "won", count, elapsed, hints, 0, notation),
        cards_home=cards_home,
        error=fault and f"The player {fault}",
        searched=searched,
        rules=deal.rules if isinstance(deal, Position) else rules,
    )


def _fault(index: int, deal: Deal, played: _Played) -> str | None:
    if not played.ending.fault:
        return None
    name = f"the position at index {index}" if isinstance(deal, Position) else f"deal {deal}"
    return f"In {name}, at move {played.move_count + 1}, the player {played.ending.report}"


def _solvers_budget(job: Assignment) -> int:
    return int(min(job.max_positions, DEFAULT_BUDGET))


def _solved(searcher: Callable[[int], Search[DealAnswer]], job: Assignment, deal: Deal) -> _Played:
    deadline, budget = perf_counter() + job.seconds, _solvers_budget(job)
    under_way = _search_position(deal, budget) if isinstance(deal, Position) else searcher(deal)
    try:
        while perf_counter() < deadline:
            next(under_way)
    except StopIteration as end:
        if perf_counter() < deadline:
            outlook, move_count = end.value
            if outlook == "unknown" and budget == job.max_positions:
                outlook = "over_budget"
            return _Played(Ending("won" if outlook == "winnable" else outlook), move_count)
    return _Played(Ending("timed_out"), 0)


def _search_position(position: Position, budget: int) -> Search[DealAnswer]:
    solution = yield from search(position, "quick", budget)
    return solution.outlook, len(solution.moves)


def _played(player: Player, job: Assignment, deal: Deal) -> _Played:
    start = deal if isinstance(deal, Position) else opening(deal, job.rules)
    budget = Budget(job.max_positions)
    ending, turns = play_deal(player, start, budget, job.seconds)
    notation = notation_of(turn.move for turn in turns)
    cards_home = sum(home_ranks(turns[-1].position if turns else start))
    return _Played(ending, len(turns), notation, cards_home, budget.searched, budget.hints)


def play_deal(
    player: Player, start: Position, budget: Budget, seconds: float
) -> tuple[Ending, list[Turn]]:
    deadline = perf_counter() + seconds
    turns: list[Turn] = []

    def make(turn: Turn) -> Position:
        if perf_counter() > deadline:
            raise TimeIsUp
        budget.played(turn)
        turns.append(turn)
        return turn.position

    def play() -> Ending:
        with metered_by(budget):
            return play_out(player, start, make)

    try:
        with meters_inherited():
            ending = within(seconds, budget, play)
    except (TimeIsUp, OverBudget):
        ending = Ending("timed_out")
    finally:
        budget.close()
    # The player may have caught either exception, or not have been stopped by it.
    if budget.is_overspent:
        ending = Ending("over_budget")
    elif ending.outcome != "won" and perf_counter() > deadline:
        ending = Ending("timed_out")
    return ending, turns[:]
