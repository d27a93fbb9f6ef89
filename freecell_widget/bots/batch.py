"""One batch of a survey, played wherever it has been sent."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from time import perf_counter
from typing import NamedTuple

from ..engine.moves import Move, notation_of
from ..engine.position import Position, Turn, opening
from ..engine.rules import Rules
from ..game.player import Ending, Player, play_out
from ..game.results import Outcome, Result
from ..solver.bulk import DealAnswer, deal_searcher
from ..solver.levels import grade
from ..solver.slices import Search
from ..solver.solve import search
from .deadline import TimeIsUp, within

Deal = int | Position


class Batch(NamedTuple):
    results: list[Result]
    first_fault: str | None  # what the player first did wrong, for its author


class _Played(NamedTuple):
    outcome: Outcome
    move_count: int
    notation: str | None = None
    fault: str | None = None


def play_batch(
    deals: Sequence[tuple[int, Deal]],
    player: Player | None,
    rules: Rules,
    time_limit: float | None,
    compiled: bool,
) -> Batch:
    """Each deal comes with its index in the survey. `rules` are for the numbered ones."""
    if player is None:
        play = partial(_solved, deal_searcher(rules, compiled), time_limit or inf)
    else:
        play = partial(_played, player, rules, time_limit)
    results, first_fault = [], None
    for index, deal in deals:
        began = perf_counter()
        outcome, count, notation, fault = play(deal)
        elapsed = perf_counter() - began
        number, level = (None, None) if isinstance(deal, Position) else (deal, grade(deal))
        won = outcome == "won"
        results.append(Result(number, level, outcome, won, count, elapsed, 0, 0, notation))
        if fault and not first_fault:
            name = f"deal {number}" if number else f"the position at index {index}"
            first_fault = f"In {name}, at move {count + 1}, the player {fault}"
    return Batch(results, first_fault)


def _solved(searcher: Callable[[int], Search[DealAnswer]], seconds: float, deal: Deal) -> _Played:
    deadline = perf_counter() + seconds
    under_way = _search_position(deal) if isinstance(deal, Position) else searcher(deal)
    try:
        while perf_counter() < deadline:
            next(under_way)
    except StopIteration as end:
        if perf_counter() < deadline:
            outlook, move_count = end.value
            return _Played("won" if outlook == "winnable" else outlook, move_count)
    return _Played("timed_out", 0)


def _search_position(position: Position) -> Search[DealAnswer]:
    solution = yield from search(position, "quick")
    return solution.outlook, len(solution.moves)


def _played(player: Player, rules: Rules, seconds: float | None, deal: Deal) -> _Played:
    start = deal if isinstance(deal, Position) else opening(deal, rules)
    deadline = perf_counter() + (seconds or inf)
    moves: list[Move] = []

    def make(turn: Turn) -> Position:
        if perf_counter() > deadline:
            raise TimeIsUp
        moves.append(turn.move)
        return turn.position

    play = partial(play_out, player, start, make)
    try:
        ending = play() if seconds is None else within(seconds, play)
    except TimeIsUp:
        ending = Ending("timed_out")
    if ending.outcome != "won" and perf_counter() > deadline:
        ending = Ending("timed_out")  # the player caught TimeIsUp, or could not be stopped
    return _Played(ending.outcome, len(moves), notation_of(moves), ending.fault)
