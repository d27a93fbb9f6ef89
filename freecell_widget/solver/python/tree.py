"""The states that the Python kernel has searched, and the moves from them that it has not tried.

All but the latest are packed into a few flat arrays. As millions of small objects, they would stop
the program for a quarter of a second whenever Python collects garbage, and again when the search
is freed. Most searches end before any has to be packed.
"""

from array import array
from collections.abc import Container, MutableSequence
from heapq import heappush
from struct import Struct

from ..tables import MOST_STATES, MOVE_BITS, MOVE_MASK, SCORE_SHIFT
from .state import Column, State, key_after

MOST_UNPACKED = 256

# A state's row holds its three masks, where its columns begin and end, its depth and its waste,
# and where its untried moves begin and end.
_END_OF_MOVES, _ROW = 8, 9
_LAYOUT = Struct(f"{_ROW}q")
_pack, _unpack, _ROW_BYTES = _LAYOUT.pack, _LAYOUT.unpack_from, _LAYOUT.size
# Python works out a product faster than a shift.
_SCORE_FACTOR, _INDEX_FACTOR = 1 << SCORE_SHIFT - MOVE_BITS, 1 << MOVE_BITS


class Tree:
    """States are numbered from 0, in the order in which they are added.

    Few moves are ever tried, so only each state's best untried one waits on a heap. A move that
    leads straight to one of the keys in `seen` is passed over, which spares building its state.
    """

    __slots__ = ("columns", "keys", "latest", "moves", "rows", "seen", "steps")

    def __init__(self, seen: Container[int] = ()) -> None:
        self.seen = seen
        self.steps = array("q")  # for each state, the one that led to it
        self.latest: list[tuple[State, int, int, list[int]]] = []
        self.rows, self.moves = array("q"), array("q")
        self.columns: list[Column] = []
        self.keys: list[int] = []

    def add(
        self, state: State, depth: int, waste: int, step: int, moves: list[int], heap: list[int]
    ) -> None:
        """`moves` are as the Chooser lists them, with the best one last."""
        self._offer(moves, len(self.steps), state[4], heap)
        self.steps.append(step)
        if len(self.latest) == MOST_UNPACKED:
            self._pack_latest()
        self.latest.append((state, depth, waste, moves))

    def visit(self, index: int, heap: list[int]) -> tuple[State, int, int]:
        """A state whose move has just left the heap, with its depth and its waste."""
        if index >= len(self.keys):
            state, depth, waste, moves = self.latest[index - len(self.keys)]
            self._offer(moves, index, state[4], heap)
            return state, depth, waste
        row, key = _unpack(self.rows, index * _ROW_BYTES), self.keys[index]
        cells, in_play, exposed, first, end, depth, waste, first_move, end_of_moves = row
        if end_of_moves > first_move:
            untried = self.moves[first_move:end_of_moves]
            self._offer(untried, index, key, heap)
            self.rows[index * _ROW + _END_OF_MOVES] = first_move + len(untried)
        return (self.columns[first:end], cells, in_play, exposed, key), depth, waste

    def line(self, step: int) -> tuple[int, ...]:
        """The moves from the first state, up to and including this step."""
        moves = [step & MOVE_MASK]
        while parent := step >> MOVE_BITS & MOST_STATES:
            step = self.steps[parent]
            moves.append(step & MOVE_MASK)
        return tuple(reversed(moves))

    def _offer(self, moves: MutableSequence[int], index: int, key: int, heap: list[int]) -> None:
        while moves:
            scored = moves.pop()
            move = scored & MOVE_MASK
            if not self.seen or key_after(key, move) not in self.seen:
                heappush(heap, (scored - move) * _SCORE_FACTOR + (index * _INDEX_FACTOR + move))
                return

    def _pack_latest(self) -> None:
        for (columns, cells, in_play, exposed, key), depth, waste, moves in self.latest:
            first, first_move = len(self.columns), len(self.moves)
            end, end_of_moves = first + len(columns), first_move + len(moves)
            self.rows.frombytes(
                _pack(cells, in_play, exposed, first, end, depth, waste, first_move, end_of_moves)
            )
            self.moves.fromlist(moves)
            self.columns += columns
            self.keys.append(key)
        self.latest.clear()
