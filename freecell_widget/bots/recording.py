"""The tree that a search grows, noted down as it calls `after` and `successors`."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from ..engine.moves import Move
from ..engine.position import Position, Turn
from .budget import Budget


@dataclass(eq=False, repr=False, slots=True)
class Reached:
    """A position, by one way from the start."""

    position: Position
    parent: Reached | None = None
    move: Move | None = None
    number: int | None = None  # its place in the order of expansion, from 1
    children: dict[Move, Reached] = field(default_factory=dict)


class Recording(Budget):
    """It follows the first `most` expansions and only counts the rest, which bounds its memory."""

    def __init__(self, start: Position, most: int, max_positions: float) -> None:
        super().__init__(max_positions)
        root = Reached(start)
        self.reached = [root]  # in the order in which they were made
        self.line = [root]  # the moves that were played
        self.expanded: list[Reached] = []
        self.expansions = 0
        self.is_cut = False
        self.strays = 0  # expansions of positions that no known move led to
        self.numbers: dict[Hashable, int] = {}  # of each key's first expansion
        self._most = most
        # A position may be reached in several ways. The object that a search kept tells which.
        self._by_identity = {id(start): root}
        self._latest = {start: root}

    def made(self, parent: Position, children: Sequence[tuple[Move, Position]]) -> None:
        super().made(parent, children)
        node = self._by_identity.get(id(parent)) or self._latest.get(parent)
        if node and not node.number and len(self.expanded) == self._most:
            self.is_cut = True
        if node and not self.is_cut:
            if not node.number:
                node.number = self._count(parent)
                self.expanded.append(node)
            for move, child in children:
                self._reach(node, move, child)
        elif parent.key not in self.numbers:
            self._count(parent)
            self.strays += not self.is_cut

    def played(self, turn: Turn) -> None:
        super().played(turn)
        self.line.append(self._reach(self.line[-1], turn.move, turn.position))

    def _count(self, position: Position) -> int:
        self.expansions += 1
        self.numbers.setdefault(position.key, self.expansions)
        return self.expansions

    def _reach(self, parent: Reached, move: Move, position: Position) -> Reached:
        if not (node := parent.children.get(move)):
            node = parent.children[move] = Reached(position, parent, move)
            self.reached.append(node)
            self._by_identity[id(position)] = node
        self._latest[position] = node
        return node
