"""Moves that can be played back, and the positions that chains of them join."""

from collections import deque
from collections.abc import Hashable
from itertools import pairwise

from ...engine.cards import Card, builds_on
from ...engine.position import Position
from ...solver.slices import Search

SLICE = 8  # positions


def is_reversible(before: Position, after: Position) -> bool:
    """Whether one move from `after` restores the key of `before`."""
    return fixtures(before) == fixtures(after) and any(
        child.key == before.key for _, child in after.successors()
    )


def are_joined(start: Position, position: Position, budget: int) -> Search[bool | None]:
    """Whether reversible moves lead from one to the other. None if `budget` positions don't say."""
    if position.key == start.key:
        return True
    if fixtures(position) != fixtures(start):
        return False
    # The relation is symmetric, so it is enough for the search from either end to run dry.
    ends = [({end.key}, deque([end])) for end in (start, position)]
    for number in range(budget):
        if number % SLICE == 0:
            yield None
        (seen, waiting), (others, _) = ends[number % 2], ends[1 - number % 2]
        here = waiting.popleft()
        for _, child in here.successors():
            if child.key not in seen and is_reversible(here, child):
                if child.key in others:
                    return True
                seen.add(child.key)
                waiting.append(child)
        if not waiting:
            return False
    return None


def fixtures(position: Position) -> tuple[Hashable, set[tuple[Card, Card]]]:
    """What no reversible move changes: the cards at home, and those that lie on a misfit."""
    links = (link for column in position.columns for link in pairwise(column))
    misfits = {(base, card) for base, card in links if not builds_on(card, base)}
    return None if position.rules.take_back else position.foundations, misfits
