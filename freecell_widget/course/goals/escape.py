"""The goal of making real progress without losing the game."""

from dataclasses import dataclass

from ...engine.position import Position
from ...solver.slices import Search, finish
from ...solver.solve import search
from .base import BaseGoal, Reach, cards_in
from .shuffles import are_joined

SHUFFLE_BUDGET = 3000  # positions


@dataclass(frozen=True, repr=False)
class Escape(BaseGoal):
    """Proven winnable, and not joined to `start` by any chain of reversible moves."""

    start: Position
    needs_a_win = comes_with_a_win = is_a_choice = True
    cost = 2000

    def __call__(self, position: Position) -> bool:
        return finish(self.reach(position)) == "reached"

    def reach(self, position: Position) -> Search[Reach]:
        is_joined = yield from are_joined(self.start, position, SHUFFLE_BUDGET)
        if is_joined:
            return "shuffled"
        outlook = (yield from search(position, "quick")).outlook
        if outlook == "unwinnable":
            return "lost"
        return "reached" if outlook == "winnable" and is_joined is False else "unknown"

    def at_a_glance(self, position: Position) -> bool | None:
        return False if position.key == self.start.key else position.is_won or None

    def essence(self) -> str:
        return f"escape {cards_in(self.start, in_any_order=True)}"

    def written(self, start: Position) -> object:
        return "escape" if start == self.start else {"escape": str(self.start).splitlines()}

    def __repr__(self) -> str:
        return f"Goal.escape({self.start!r})"
