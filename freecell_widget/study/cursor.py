"""A place in a tree, from which a step or an edit costs the same however large the tree is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..engine.position import Turn
from .tree import Node, level_order


@dataclass(eq=False, repr=False, slots=True)
class Cursor:
    """It never changes. An edit makes another cursor, and reaches the nodes above on the way back.

    `Cursor(Node(start))` is an empty tree, and `.root` is the whole tree after any edits.
    """

    node: Node
    played: int = 0
    branch: int = 0  # the node's index among its parent's children
    is_main: bool = True  # whether it is on the main line
    _above: Cursor | None = None  # as it was on the way down

    @property
    def root(self) -> Node:
        return self.back(self.played).node

    @property
    def line(self) -> list[Node]:
        """The nodes of the moves that lead here. Their `children` may be out of date."""
        return [cursor.node for cursor in self._upwards()][::-1]

    @property
    def branches(self) -> list[int]:
        """The way here from the root, for `along`."""
        return [cursor.branch for cursor in self._upwards()][::-1]

    def into(self, branch: int) -> Cursor:
        child = self.node.children[branch]
        return Cursor(child, self.played + 1, branch, self.is_main and not branch, self)

    def along(self, branches: Iterable[int]) -> Cursor:
        cursor = self
        for branch in branches:
            cursor = cursor.into(branch)
        return cursor

    def back(self, steps: int = 1) -> Cursor:
        cursor = self
        for _ in range(steps):
            above, branch = cursor._above, cursor.branch
            assert above
            children = above.node.children
            if children[branch] is not cursor.node:
                above = above._with((*children[:branch], cursor.node, *children[branch + 1 :]))
            cursor = above
        return cursor

    def branch_of(self, turn: Turn) -> int | None:
        """The child that makes this move, if there is one."""
        for branch, child in enumerate(self.node.children):
            if child.turn.move == turn.move:
                return branch
        return None

    def after(self, turn: Turn, *, given: bool = False, serial: int = 0) -> Cursor:
        """Follow the move if it is there, or else add it as the last of the children."""
        if (branch := self.branch_of(turn)) is not None:
            return self.into(branch)
        children = self.node.children
        child = Node(turn.position, turn, given=given, serial=serial)
        return self._with((*children, child)).into(len(children))

    def changed(self, **fields: Any) -> Cursor:
        """With other values for the node's `comment`, `glyph`, `intro` or `given`."""
        return self._at(replace(self.node, **fields))

    def made_first(self) -> Cursor:
        """With this move in front of those beside it."""
        if not self.branch:
            return self
        assert self._above
        children = self._above.node.children
        others = children[: self.branch] + children[self.branch + 1 :]
        return self._above._with((self.node, *others)).into(0)

    def moved_to(self, branch: int) -> Cursor:
        """With this move at another index among those beside it."""
        assert self._above
        others = list(self._above.node.children)
        others[self.branch : self.branch + 1] = []
        return self._above._with((*others[:branch], self.node, *others[branch:])).into(branch)

    def with_child(self, child: Node, branch: int) -> Cursor:
        children = self.node.children
        return self._with((*children[:branch], child, *children[branch:]))

    def promoted(self) -> Cursor:
        """With the moves that lead here as the main line."""
        cursor = Cursor(self.root)
        for branch in self.branches:
            cursor = cursor.into(branch).made_first()
        return cursor

    def deleted(self) -> Cursor:
        """At the parent, without this move and all that follows it."""
        assert self._above
        children = self._above.node.children
        return self._above._with(children[: self.branch] + children[self.branch + 1 :])

    def _with(self, children: tuple[Node, ...]) -> Cursor:
        return self._at(self.node.with_children(children))

    def _at(self, node: Node) -> Cursor:
        return Cursor(node, self.played, self.branch, self.is_main, self._above)

    def _upwards(self) -> Iterator[Cursor]:
        cursor = self
        while cursor._above:
            yield cursor
            cursor = cursor._above


def cursor_at(root: Node, serial: int) -> Cursor | None:
    """At the move with that serial, if the tree has one."""
    nodes, parents = level_order(root)
    index = next((index for index, node in enumerate(nodes) if node.serial == serial), None)
    if index is None:
        return None
    branches = []
    while index:
        node, index = nodes[index], parents[index]
        branches.append(nodes[index].children.index(node))
    return Cursor(root).along(reversed(branches))
