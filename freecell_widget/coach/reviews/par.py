"""Par: the shortest win that the coach finds from the start, whoever plays the game."""

from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..knowledge.knowledge import Knowledge

# Positions to look at for a win that is shorter than the hints' own.
BUDGET = 2000


class Par(NamedTuple):
    moves: tuple[Move, ...]
    is_shortest: bool  # it is proven that no win is shorter


def par_of(start: Position) -> Search[Par | None]:
    """None if no win is found. It is never longer than the win that hints give."""
    best = yield from shortest_win(start, max_positions=BUDGET)
    if best.proven_shortest:
        return Par(best.moves, is_shortest=True)
    if best.outlook == "unwinnable":
        return None
    hinted = tuple(turn.move for turn in (yield from Knowledge().find(start)).line)
    wins = [moves for moves in (best.moves, hinted) if moves]
    return Par(min(wins, key=len), is_shortest=False) if wins else None
