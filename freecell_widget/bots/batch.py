"""One batch of a survey, played wherever it has been sent."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

from ..engine.legality import home_ranks
from ..engine.moves import notation_of
from ..engine.position import Position, Turn, opening
from ..engine.rules import Rules
from ..play.player import Ending, Player, play_out
from ..play.results import Result
from ..solver.bulk import DealAnswer, deal_searcher
from ..solver.levels import grade
from ..solver.slices import Search
from ..solver.solve import search
from .deadline import TimeIsUp, within
from .generators import borrowed, seed_for_deal

Deal = int | Position
Deals = list[tuple[int, Deal]]  # each with its index in the survey


class Assignment(NamedTuple):
    """What all the batches of a survey have in common."""

    player: Player | None
    rules: Rules  # for the numbered deals
    time_limit: float | None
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


def play_batch(job: Assignment, deals: Deals) -> Batch:
    if job.player is None:
        play = partial(_solved, deal_searcher(job.rules, job.compiled), job.time_limit or inf)
    else:
        play = partial(_played, job.player, job.rules, job.time_limit)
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
    (outcome, fault, _), count, notation, cards_home = played
    number, level = (None, None) if isinstance(deal, Position) else (deal, grade(deal))
    return Result(
        *(number, level, outcome, outcome == "won", count, elapsed, 0, 0, notation),
        cards_home=cards_home,
        error=fault and f"The player {fault}",
        rules=deal.rules if isinstance(deal, Position) else rules,
    )


def _fault(index: int, deal: Deal, played: _Played) -> str | None:
    if not played.ending.fault:
        return None
    name = f"the position at index {index}" if isinstance(deal, Position) else f"deal {deal}"
    return f"In {name}, at move {played.move_count + 1}, the player {played.ending.report}"


def _solved(searcher: Callable[[int], Search[DealAnswer]], seconds: float, deal: Deal) -> _Played:
    deadline = perf_counter() + seconds
    under_way = _search_position(deal) if isinstance(deal, Position) else searcher(deal)
    try:
        while perf_counter() < deadline:
            next(under_way)
    except StopIteration as end:
        if perf_counter() < deadline:
            outlook, move_count = end.value
            return _Played(Ending("won" if outlook == "winnable" else outlook), move_count)
    return _Played(Ending("timed_out"), 0)


def _search_position(position: Position) -> Search[DealAnswer]:
    solution = yield from search(position, "quick")
    return solution.outlook, len(solution.moves)


def _played(player: Player, rules: Rules, seconds: float | None, deal: Deal) -> _Played:
    start = _start(deal, rules)
    deadline = perf_counter() + (seconds or inf)
    turns: list[Turn] = []

    def make(turn: Turn) -> Position:
        if perf_counter() > deadline:
            raise TimeIsUp
        turns.append(turn)
        return turn.position

    play = partial(play_out, player, start, make)
    try:
        ending = play() if seconds is None else within(seconds, play)
    except TimeIsUp:
        ending = Ending("timed_out")
    if ending.outcome != "won" and perf_counter() > deadline:
        ending = Ending("timed_out")  # TimeIsUp was caught, or did not stop the player
    return _game(start, turns, ending)


def _start(deal: Deal, rules: Rules) -> Position:
    return deal if isinstance(deal, Position) else opening(deal, rules)


def _game(start: Position, turns: list[Turn], ending: Ending) -> _Played:
    cards_home = sum(home_ranks(turns[-1].position if turns else start))
    return _Played(ending, len(turns), notation_of(turn.move for turn in turns), cards_home)
