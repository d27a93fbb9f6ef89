"""The goal of making real progress without losing the game."""

from dataclasses import dataclass
from typing import Literal

from ..engine.position import Position
from ..solver.efforts import Outlook
from ..solver.slices import Search, finish
from ..solver.solve import search
from .shuffles import are_joined

SHUFFLE_BUDGET = 3000  # positions


@dataclass(frozen=True, repr=False)
class Escape:
    """Proven winnable, and not joined to `start` by any chain of reversible moves."""

    start: Position

    def _standing(self, position: Position) -> Search[Outlook | Literal["shuffled"]]:
        """It is "winnable" only at the goal."""
        is_joined = yield from are_joined(self.start, position, SHUFFLE_BUDGET)
        if is_joined:
            return "shuffled"
        outlook = (yield from search(position, "quick")).outlook
        return "unknown" if is_joined is None and outlook == "winnable" else outlook

    def __call__(self, position: Position) -> bool:
        return finish(self._standing(position)) == "winnable"

    def __repr__(self) -> str:
        return f"Goal.escape({self.start!r})"
