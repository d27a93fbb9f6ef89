"""What a player spends on one deal, and how it is stopped when that is too much."""

import threading
from collections.abc import Sequence
from math import inf

from ..engine.meter import current_meter
from ..engine.moves import Move
from ..engine.position import Position, Turn


class OverBudget(BaseException):
    """Not an Exception, so that a player's own `except Exception` lets it through."""


class Budget:
    """A Meter. Its counts stand still once it is overspent, whatever the player does next."""

    def __init__(self, max_positions: float = inf) -> None:
        self.max_positions, self.searched, self.hints = max_positions, 0, 0
        self.ended = threading.Event()  # the player has returned, or has overspent
        self._is_closed = False
        self._left_behind: threading.Thread | None = None

    @property
    def is_overspent(self) -> bool:
        return self.searched > self.max_positions

    def room(self) -> float:
        return inf if self._is_closed else max(self.max_positions - self.searched, 0)

    def made(self, parent: Position, children: Sequence[tuple[Move, Position]]) -> None:
        self.add(len(children))

    def played(self, turn: Turn) -> None:
        """The game goes on with a move that the player chose, which costs nothing."""
        self.add()

    def add(self, positions: int = 0, hints: int = 0) -> None:
        if self._is_closed:
            if threading.current_thread() is self._left_behind:
                threading.Event().wait()  # it catches everything, and would slow the later deals
            return
        if self.searched <= self.max_positions:
            self.searched += positions
            self.hints += hints
        if self.searched > self.max_positions:
            self.searched = int(self.max_positions) + 1
            self.ended.set()
            raise OverBudget

    def close(self, left_behind: threading.Thread | None = None) -> None:
        """The deal is over. A thread that the player started may live on, and do other work."""
        self._left_behind, self._is_closed = self._left_behind or left_behind, True


def allowed(max_positions: int | None) -> float:
    """A player that makes a survey or a trace of its own cannot give it more than it has left."""
    outer = current_meter()
    return min(max_positions or inf, outer.room() if outer else inf)
