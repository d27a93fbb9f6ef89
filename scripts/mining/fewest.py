"""Puzzles that ask for a goal in the fewest moves: dig, column and finish."""

from collections.abc import Callable, Hashable, Iterator
from math import log2
from typing import Any, NamedTuple

from freecell_widget import Move, Position, solve
from freecell_widget.course.goals.measured import AtHome, EmptyColumn, MeasuredGoal, Win
from freecell_widget.engine.cards import DECK
from freecell_widget.engine.legality import empty_columns, needed_cards

from .ideas import KeyMove, key_move
from .looks import looks

# These keep every proof small enough to be found again while a learner waits.
MOST_EXPANDED, MOST_ENDS, PROOF_BUDGET = 1200, 12, 3000
MOST_MOVES = 8
PLAIN_LENGTH = 2  # an ending this short is worth having even if it is obvious


class Layer(NamedTuple):
    """The positions that take so many moves to reach, each with those that it follows."""

    positions: dict[Hashable, Position]
    parents: dict[Hashable, list[Hashable]]


class Rest(NamedTuple):
    """What is known of the answers from one position on."""

    effort: float  # of the easiest answer
    decoys: list[int]  # for each of its moves, the wrong ones that look at least as good
    winning: list[Move] | None  # an answer after which the game can be won
    shared: set[KeyMove]  # what every answer does


def digs_and_columns(start: Position) -> Iterator[dict[str, Any]]:
    """One plain breadth-first search serves for every card, and for an empty column."""
    near = {(card.suit, card.rank + ahead) for card in needed_cards(start) for ahead in (0, 1)}
    goals: list[MeasuredGoal] = [AtHome(card) for card in DECK if (card.suit, card.rank) in near]
    goals += [EmptyColumn()] * all(start.columns)
    for layers in _layers(start, lambda position, depth: True):
        samples = {(it.foundations, all(it.columns)): it for it in layers[-1].positions.values()}
        for goal in [goal for goal in goals if any(map(goal, samples.values()))]:
            goals.remove(goal)
            if found := _puzzle(start, goal, layers):
                card = str(goal.card) if isinstance(goal, AtHome) else None
                yield {"theme": "dig" if card else "column", "card": card, **found}
        if not goals:
            return


def finishes(start: Position) -> Iterator[dict[str, Any]]:
    """Try ever more moves, and leave out the positions that are proven to need more."""
    goal = Win()
    if goal.least_moves(start) > PLAIN_LENGTH and _is_won_at_a_glance(start):
        return
    for most in range(max(goal.least_moves(start), 1), MOST_MOVES + 1):

        def is_in_time(position: Position, depth: int, most: int = most) -> bool:
            return position.is_won or depth + max(goal.least_moves(position), 1) <= most

        layers: list[Layer] = []
        for layers in _layers(start, is_in_time):
            if any(map(goal, layers[-1].positions.values())):
                if found := _puzzle(start, goal, layers):
                    yield {"theme": "finish", "card": None, **found}
                return
        if not layers or layers[-1].positions:
            return  # the search was cut short, so it proves nothing


def _is_won_at_a_glance(position: Position) -> bool:
    """Whether the obvious moves win in the least that is possible. This spares most searches."""
    goal = Win()
    for left in reversed(range(goal.least_moves(position))):
        near = [it for _, it in position.successors() if goal.least_moves(it) <= left]
        if not near:
            return False
        position = max(near, key=lambda it: looks(it, goal))
    return position.is_won


def _layers(start: Position, is_kept: Callable[[Position, int], bool]) -> Iterator[list[Layer]]:
    """Yields the layers so far, whenever another is complete."""
    layers, seen, expanded = [Layer({start.key: start}, {})], {start.key}, 0
    for depth in range(1, MOST_MOVES + 1):
        expanded += len(layers[-1].positions)
        if expanded > MOST_EXPANDED or not layers[-1].positions:
            return
        layer = Layer({}, {})
        for parent, position in layers[-1].positions.items():
            for _, child in position.successors():
                if (key := child.key) not in seen:
                    seen.add(key)
                    if is_kept(child, depth):
                        layer.positions[key], layer.parents[key] = child, []
                if key in layer.parents:
                    layer.parents[key].append(parent)
        layers.append(layer)
        yield layers


def _puzzle(start: Position, goal: MeasuredGoal, layers: list[Layer]) -> dict[str, Any] | None:
    ends = {key: end for key, end in layers[-1].positions.items() if goal(end)}
    if len(layers) <= 2 or len(ends) > MOST_ENDS:
        return None
    on_the_way = [set(ends)]
    for layer in reversed(layers[1:]):
        on_the_way.insert(0, {parent for key in on_the_way[0] for parent in layer.parents[key]})
    outlooks = {
        key: solve(end, effort="quick", max_positions=PROOF_BUDGET).outlook
        for key, end in ends.items()
    }
    if "unknown" in outlooks.values() or "winnable" not in outlooks.values():
        return None
    known: dict[Position, Rest] = {}

    def rest_from(position: Position, depth: int) -> Rest:
        if position.key in ends:
            return Rest(0, [], [] if outlooks[position.key] == "winnable" else None, set())
        if position not in known:
            known[position] = _rest(
                position, goal, on_the_way[depth + 1], lambda child: rest_from(child, depth + 1)
            )
        return known[position]

    rest = rest_from(start, 0)
    assert rest.winning is not None
    position, shared = start, []
    for move in rest.winning:
        shared += {key_move(position, move)} & rest.shared
        position = position.after(move)
    seen_first = [(looks(child, goal), child.key) for _, child in start.successors()]
    best = max(look for look, _ in seen_first)
    return {
        "answer": " ".join(map(str, rest.winning)),
        "decoys": rest.decoys,
        "is_obvious": any(look == best and key in on_the_way[1] for look, key in seen_first),
        "shared": shared,
        "emptied": sorted({n for end in ends.values() for n in empty_columns(end)}),
    }


def _rest(
    position: Position,
    goal: MeasuredGoal,
    right: set[Hashable],
    rest_from: Callable[[Position], Rest],
) -> Rest:
    children = {child.key: child for _, child in position.successors()}
    wrong = [looks(child, goal) for key, child in children.items() if key not in right]
    ways = []
    # Two moves may differ and yet leave one position, so each move is looked at.
    for move in position.legal_moves():
        if (key := position.after(move).key) in right and key in children:
            child = children[key]
            rest, look = rest_from(child), looks(child, goal)
            decoys = sum(other >= look for other in wrong)
            is_this_child = position.after(move) == child and rest.winning is not None
            ways.append(
                Rest(
                    rest.effort + log2(1 + decoys),
                    [decoys, *rest.decoys],
                    [move, *(rest.winning or ())] if is_this_child else None,
                    rest.shared | {key_move(position, move)},
                )
            )
    ways.sort(key=lambda way: way.effort)
    winning = next((way.winning for way in ways if way.winning is not None), None)
    return ways[0]._replace(winning=winning, shared=set.intersection(*(w.shared for w in ways)))
