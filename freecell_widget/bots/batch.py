"""One batch of a survey, played wherever it has been sent."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from ..engine.errors import FreeCellError
from ..engine.legality import legal_moves
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.words import quoted
from ..game.results import Result
from ..solver.bulk import DealAnswer, deal_solver
from ..solver.levels import grade

Player = Callable[[Position], Move | str | None]

# More than one visit, because a player that chooses at random may come back and then go on.
MAX_VISITS = 10
MAX_MOVES = 1000


class Batch(NamedTuple):
    results: list[Result]
    first_fault: str | None  # what the player first did wrong, for its author


class _Ending(NamedTuple):
    outcome: str
    move_count: int
    fault: str | None = None


def play_batch(deals: Sequence[int], player: Player | None, rules: Rules, compiled: bool) -> Batch:
    if player is None:
        endings = _solved(deals, deal_solver(rules, compiled))
    else:
        endings = (_play(Position.from_deal(deal, rules=rules), player) for deal in deals)
    results, first_fault = [], None
    for deal in deals:
        began = perf_counter()
        outcome, count, fault = next(endings)
        elapsed = perf_counter() - began
        results.append(Result(deal, grade(deal), outcome, outcome == "won", count, elapsed, 0, 0))
        if fault and not first_fault:
            first_fault = f"In deal {deal}, at move {count + 1}, the player {fault}"
    return Batch(results, first_fault)


def _solved(deals: Sequence[int], solve: Callable[[int], DealAnswer]) -> Iterator[_Ending]:
    for outlook, move_count in map(solve, deals):
        yield _Ending("won" if outlook == "winnable" else outlook, move_count)


def _play(position: Position, player: Player) -> _Ending:
    visits: Counter[Position] = Counter()
    for count in range(MAX_MOVES):
        if not legal_moves(position):
            return _Ending("stuck", count)
        visits[position] += 1
        if visits[position] == MAX_VISITS:
            return _Ending("looped", count)
        try:
            move = player(position)
        except (Exception, SystemExit) as error:
            return _Ending("error", count, f"raised {type(error).__name__}: {error}")
        if move is None:
            return _Ending("abandoned", count)
        if not isinstance(move, Move | str):
            return _Ending("illegal_move", count, f"returned {quoted(move)}, which is not a Move.")
        try:
            position = position.after(move)
        except FreeCellError as error:
            return _Ending("illegal_move", count, f"chose {quoted(str(move))}: {error}")
        if position.is_won:
            return _Ending("won", count + 1)
    return _Ending("too_long", MAX_MOVES)
