"""Everything that a player can reach from a lost position.

The solver's proof leaves out moves that cannot help, and sends safe cards home whatever the rules
say. That settles whether a game can be won, but not which cards can move. So this search takes
the engine's own successors, and leaves nothing out.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from ...engine.cards import Card
from ...engine.legality import home_ranks
from ...engine.moves import Move
from ...engine.position import Position
from ...solver.slices import Search

LONGEST_TRY = 12
MOST_NEAR = 2000  # positions that a try may lead to
SLICE = 32  # positions

# What a card lies on. "floor" is the foot of a column.
Support: TypeAlias = Card | Literal["floor", "cell", "home"]


class Stop(NamedTuple):
    """A position, the fewest moves that reach it, and how many other positions it leads to."""

    position: Position
    moves: tuple[Move, ...]
    exits: int


class Reachable:
    """What is true somewhere among the positions that `start` leads to, itself included.

    What is true nowhere can never happen, provided that the search `is_complete`.
    """

    def __init__(self, start: Position) -> None:
        self.start = start
        self.is_complete = False
        self.count = 0
        self.near: list[Stop] = []  # those within LONGEST_TRY moves, nearest first
        self.places: defaultdict[Card, set[Support]] = defaultdict(set)
        self.on_top: set[Card] = set()  # of a column
        self.carried: set[Card] = set()  # moved as part of a run
        self.best_ranks = home_ranks(start)
        self.has_empty_column = False

    def leaves_its_place(self, card: Card) -> bool:
        return len(self.places[card]) > 1

    def can_move(self, card: Card) -> bool:
        """Whether it ever moves, other than from cell to cell or with its whole column."""
        return self.leaves_its_place(card) or card in self.carried

    def _add_columns(self, columns: Iterable[tuple[Card, ...]]) -> Search[None]:
        beneath: dict[Card, tuple[Card, ...]] = {}
        for number, column in enumerate(columns):
            if number % SLICE == 1:
                yield None
            if not column:
                self.has_empty_column = True
                continue
            self.on_top.add(column[-1])
            self.places[column[0]].add("floor")
            for height, (base, card) in enumerate(pairwise(column), 1):
                self.places[card].add(base)
                if beneath.setdefault(card, column[:height]) != column[:height]:
                    self.carried.add(card)

    def _add_outside_columns(self, position: Position) -> None:
        self.best_ranks = list(map(max, self.best_ranks, home_ranks(position)))
        for card in position.pile("h"):
            self.places[card].add("home")


def explore(start: Position, max_positions: int) -> Search[Reachable]:
    """Search breadth first, through at most `max_positions`."""
    reach = Reachable(start)
    seen = {start.key}
    waiting: deque[tuple[Position, tuple[Move, ...] | None]] = deque([(start, ())])
    # Positions share most of their piles, so each different pile is looked into only once.
    columns: set[tuple[Card, ...]] = set()
    parked: set[Card | None] = set()
    by_foundations: dict[object, Position] = {}
    while waiting and reach.count < max_positions:
        position, moves = waiting.popleft()
        reach.count += 1
        if reach.count % SLICE == 0:
            yield None
        columns.update(position.columns)
        parked.update(position.cells)
        by_foundations[position.foundations] = position
        successors = position.successors()
        if not successors and position.is_won:
            raise ValueError("This position can be won, so there is no loss to explain.")
        if moves is not None:
            reach.near.append(Stop(position, moves, len(successors)))
        for move, child in successors:
            if (key := child.key) not in seen:
                seen.add(key)
                is_near = moves is not None and len(moves) < LONGEST_TRY and len(seen) <= MOST_NEAR
                waiting.append((child, (*(moves or ()), move) if is_near else None))
    reach.is_complete = not waiting
    yield from reach._add_columns(columns)
    for card in filter(None, parked):
        reach.places[card].add("cell")
    for position in by_foundations.values():
        reach._add_outside_columns(position)
    return reach
