"""The states that the Python kernel has searched, and the moves from them that it has not tried.

They are kept in a few flat arrays. As millions of small objects, they would stop the program for
a quarter of a second whenever Python collects garbage, and again when the search is freed.
"""

from array import array
from heapq import heappush
from struct import Struct

from .state import Column, State
from .tables import MOST_STATES, MOVE_BITS, MOVE_MASK, SCORE_SHIFT

# A state's row holds its three masks, where its columns begin and end, its depth and its waste,
# where its untried moves begin and end, and the step that led to it.
_END_OF_MOVES, _STEP, _ROW = 8, 9, 10
_LAYOUT = Struct(f"{_ROW}q")
_pack, _unpack, _ROW_BYTES = _LAYOUT.pack, _LAYOUT.unpack_from, _LAYOUT.size


class Tree:
    """States are numbered from 0, in the order in which they are added.

    Few moves are ever tried, so only each state's best untried one waits on a heap.
    """

    __slots__ = ("columns", "keys", "moves", "rows")

    def __init__(self) -> None:
        self.rows, self.moves = array("q"), array("q")
        self.columns: list[Column] = []
        self.keys: list[int] = []

    def add(
        self, state: State, depth: int, waste: int, step: int, moves: list[int], heap: list[int]
    ) -> None:
        """`moves` are as the Chooser lists them, with the best one last."""
        columns, cells, in_play, exposed, key = state
        if moves:
            _offer(moves.pop(), len(self.keys), heap)
        first, first_move = len(self.columns), len(self.moves)
        end, end_of_moves = first + len(columns), first_move + len(moves)
        row = _pack(
            cells, in_play, exposed, first, end, depth, waste, first_move, end_of_moves, step
        )
        self.rows.frombytes(row)
        self.moves.fromlist(moves)
        self.columns += columns
        self.keys.append(key)

    def visit(self, index: int, heap: list[int]) -> tuple[State, int, int]:
        """A state whose move has just left the heap, with its depth and its waste."""
        row = _unpack(self.rows, index * _ROW_BYTES)
        cells, in_play, exposed, first, end, depth, waste, first_move, end_of_moves, _ = row
        if end_of_moves > first_move:
            self.rows[index * _ROW + _END_OF_MOVES] = end_of_moves - 1
            _offer(self.moves[end_of_moves - 1], index, heap)
        return (self.columns[first:end], cells, in_play, exposed, self.keys[index]), depth, waste

    def line(self, step: int) -> tuple[int, ...]:
        """The moves from the first state, up to and including this step."""
        moves = [step & MOVE_MASK]
        while parent := step >> MOVE_BITS & MOST_STATES:
            step = self.rows[parent * _ROW + _STEP]
            moves.append(step & MOVE_MASK)
        return tuple(reversed(moves))


def _offer(move: int, index: int, heap: list[int]) -> None:
    heappush(heap, move >> MOVE_BITS << SCORE_SHIFT | (index << MOVE_BITS | move & MOVE_MASK))
