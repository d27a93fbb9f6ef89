"""Puzzles in which only one of the moves that cannot be played back still wins."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import Any

from freecell_widget import Position, solve
from freecell_widget.course.goals.shuffles import are_joined, is_reversible
from freecell_widget.solver.slices import finish

from .looks import promise

FEWEST_TRIES, WALKS = 3, 20
# These keep every proof small enough to be found again, and explained, while a learner waits.
PROOF_BUDGET, MOST_REACHED, MOST_SHUFFLES = 3000, 4000, 300


def escapes(start: Position) -> Iterator[dict[str, Any]]:
    tries = [(move, child) for move, child in start.successors() if not is_reversible(start, child)]
    if len(tries) < FEWEST_TRIES:
        return
    winners, losers = [], []
    for move, child in sorted(tries, key=lambda it: promise(it[1]), reverse=True):
        outlook = solve(child, effort="quick", max_positions=PROOF_BUDGET).outlook
        (winners if outlook == "winnable" else losers).append((move, child))
        if outlook == "unknown" or len(winners) > 1:
            return
    if not winners:
        return
    move, way_out = winners[0]
    if finish(are_joined(start, way_out, MOST_SHUFFLES)) is not False:
        return
    refutations = []
    for _, child in losers:
        if (depth := _depth_of_loss(child)) is None:
            return
        refutations.append((depth, promise(child) >= promise(way_out)))
    yield {
        "theme": "escape",
        "card": None,
        "answer": str(move),
        "refutations": refutations,
        "luck": luck(start),
        "is_obvious": all(promise(child) <= promise(way_out) for _, child in losers),
    }


def luck(start: Position) -> float:
    """The share of random walks that do not lose. A shuffle may open other ways out."""
    chance, wins = Random(0), 0
    outlooks: dict[Hashable, str] = {}
    for _ in range(WALKS):
        before, after = start, chance.choice(start.successors())[1]
        while is_reversible(before, after):
            before, after = after, chance.choice(after.successors())[1]
        if after.key not in outlooks:
            outlooks[after.key] = solve(after, effort="quick", max_positions=PROOF_BUDGET).outlook
        wins += outlooks[after.key] != "unwinnable"
    return wins / WALKS


def _depth_of_loss(lost: Position) -> int | None:
    """For how many moves new positions can still be reached, or None if there are too many."""
    seen, layer, depth = {lost.key}, [lost], 0
    while len(seen) <= MOST_REACHED:
        children = {child.key: child for it in layer for _, child in it.successors()}
        layer = [child for key, child in children.items() if key not in seen]
        if not layer:
            return depth
        seen.update(children)
        depth += 1
    return None
