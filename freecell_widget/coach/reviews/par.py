"""Par: the shortest win that the coach finds from the start, whoever plays the game."""

from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position
from ...solver.slices import Search
from ...solver.solve import search, shortest_win
from ..knowledge.knowledge import Knowledge
from ..knowledge.short_wins import LONGEST_PROVEN, PROOF_BUDGET

EFFORT = "thorough"


class Par(NamedTuple):
    moves: tuple[Move, ...]
    is_shortest: bool  # it is proven that no win is shorter


def par_of(start: Position) -> Search[Par | None]:
    """None if no win is found. It is never longer than a thorough `solve`'s, or the hints' own."""
    best = yield from search(start, EFFORT)
    if best.outlook != "winnable":
        return None
    if len(best.moves) <= LONGEST_PROVEN:
        shorter = yield from shortest_win(start, max_positions=PROOF_BUDGET)
        if shorter.proven_shortest:
            return Par(shorter.moves, is_shortest=True)
    hinted = tuple(turn.move for turn in (yield from Knowledge().find(start)).line)
    return Par(min(best.moves, hinted or best.moves, key=len), is_shortest=False)
