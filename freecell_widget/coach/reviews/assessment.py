"""What a game cost its player, without words: losses, detours and habits."""

from collections.abc import Iterable
from typing import NamedTuple

from ...solver.slices import Search
from ..knowledge.knowledge import Knowledge
from ..turning_point import TurningPoint
from .habits import Habits, habits_in
from .mistakes import LossFinder, ProvenLoss
from .reviewed import Reviewed
from .shortcuts import Shortcut, shortcuts_in


class Assessment(NamedTuple):
    own_moves: int
    habits: Habits
    point: TurningPoint
    losses: tuple[ProvenLoss, ...] = ()  # that of the present line first
    shortcuts: tuple[Shortcut, ...] = ()

    @property
    def saved(self) -> int:
        """How many of the player's own moves the shortcuts save."""
        return sum(shortcut.saved for shortcut in self.shortcuts)


def assess(
    reviewed: Reviewed, side_lines: Iterable[Reviewed] = (), knowledge: Knowledge | None = None
) -> Search[Assessment]:
    """`side_lines` were left behind, the newest first. The news is the Assessment so far."""
    finder = LossFinder(knowledge or Knowledge())
    point = yield from finder.turning_point(reviewed)
    found = Assessment(len(reviewed.own), habits_in(reviewed), point)
    yield found
    if point.losing_move:
        found = found._replace(losses=((yield from finder.loss_at(reviewed, point.losing_move)),))
        yield found
    if undone := (yield from finder.undone(reviewed, side_lines)):
        found = found._replace(losses=(*found.losses, *undone))
        yield found
    if point.last_winnable:
        found = found._replace(shortcuts=(yield from shortcuts_in(reviewed, point.last_winnable)))
    return found
