"""The states that the Python kernel has searched, and the moves from them that it has not tried.

They are kept in a few flat arrays. As millions of small objects, they would stop the program for
a quarter of a second whenever Python collects garbage, and again when the search is freed.
"""

from array import array
from heapq import heappush

from .state import Column, State
from .tables import MOST_STATES, MOVE_BITS, MOVE_MASK, SCORE_SHIFT

# A state's row holds its three masks, where its columns begin and end, its depth and its waste,
# the step that led to it, and where its untried moves begin and end.
_STEP, _FIRST_MOVE, _END_OF_MOVES, _ROW = 7, 8, 9, 10


class Tree:
    """States are numbered from 0, in the order in which they are added."""

    __slots__ = ("columns", "keys", "moves", "rows")

    def __init__(self) -> None:
        self.rows, self.moves = array("q"), array("q")
        self.columns: list[Column] = []
        self.keys: list[int] = []

    def add(self, state: State, depth: int, waste: int, step: int, moves: list[int]) -> None:
        """`moves` are as the Chooser lists them, with the best one last."""
        columns, cells, in_play, exposed, key = state
        first, first_move = len(self.columns), len(self.moves)
        end, end_of_moves = first + len(columns), first_move + len(moves)
        row = [cells, in_play, exposed, first, end, depth, waste, step, first_move, end_of_moves]
        self.rows.fromlist(row)
        self.moves.fromlist(moves)
        self.columns += columns
        self.keys.append(key)

    def get(self, index: int) -> tuple[State, int, int]:
        """A state, its depth and its waste."""
        row = index * _ROW
        cells, in_play, exposed, first, end, depth, waste = self.rows[row : row + _STEP]
        return (self.columns[first:end], cells, in_play, exposed, self.keys[index]), depth, waste

    def offer(self, index: int, heap: list[int]) -> None:
        """Put a state's best untried move on the heap. Few are ever tried, so the others wait."""
        rows, row = self.rows, index * _ROW
        last = rows[row + _END_OF_MOVES] - 1
        if last >= rows[row + _FIRST_MOVE]:
            rows[row + _END_OF_MOVES], best = last, self.moves[last]
            heappush(heap, best >> MOVE_BITS << SCORE_SHIFT | index << MOVE_BITS | best & MOVE_MASK)

    def line(self, step: int) -> tuple[int, ...]:
        """The moves from the first state, up to and including this step."""
        moves = [step & MOVE_MASK]
        while parent := step >> MOVE_BITS & MOST_STATES:
            step = self.rows[parent * _ROW + _STEP]
            moves.append(step & MOVE_MASK)
        return tuple(reversed(moves))
