"""A tree of lines. It never changes, and it can be any depth, so nothing here recurses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.position import Position, Turn
from .comments import NO_COMMENT, Comment, joined

GLYPHS = ("!", "?", "!!", "??", "!?", "?!")


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A position, and the turn that led to it. Make another with `replace`; never assign.

    Two nodes are equal only if they are one object. Studies are what is compared and pickled.
    """

    position: Position
    last_turn: Turn | None = None  # None at the root
    children: tuple[Node, ...] = ()  # the first goes on with this line, and the rest replace it
    comment: Comment = NO_COMMENT
    glyph: str = ""  # one of GLYPHS
    intro: Comment = NO_COMMENT  # before a side line's first move, so on the parent's position
    # What only a game knows. It is no part of a study's text or of its equality.
    given: bool = False  # the player did not find this move
    serial: int = 0  # higher for a move that was added later
    reach: int = field(init=False)  # how many moves this line goes on for

    def __post_init__(self) -> None:
        self.reach = self.children[0].reach + 1 if self.children else 0

    @property
    def turn(self) -> Turn:
        assert self.last_turn, "The root has no turn."
        return self.last_turn

    @property
    def is_annotated(self) -> bool:
        is_bare = self.comment is self.intro is NO_COMMENT  # most are, and this is quick to see
        return bool(self.glyph or (not is_bare and (self.comment or self.intro)))

    def with_children(self, children: tuple[Node, ...]) -> Node:
        """A side line that comes to be first leaves its introduction on this position."""
        comment = self.comment
        if children and (intro := children[0].intro) is not NO_COMMENT and intro:
            comment = joined([comment, intro])
            children = (replace(children[0], intro=NO_COMMENT), *children[1:])
        # A game's every move comes here, and `replace` takes several times as long.
        return Node(
            self.position,
            self.last_turn,
            children,
            comment,
            self.glyph,
            self.intro,
            self.given,
            self.serial,
        )


class Entry(NamedTuple):
    """A node's place in the reading order."""

    node: Node
    parent: int  # the parent's index in that order, or -1
    branch: int  # its index among the parent's children; from 1 up, it opens a side line
    played: int  # how many moves lead to it
    level: int  # how many brackets it stands in


def reading_order(root: Node) -> list[Entry]:
    """As in the text: the root, and then each move followed by the lines that replace it."""
    entries: list[Entry] = []
    waiting: list[Entry | int] = [0, Entry(root, -1, 0, 0, 0)]  # an index stands for its children
    while waiting:
        item = waiting.pop()
        if not isinstance(item, int):
            if item.branch:
                waiting.append(len(entries))
            entries.append(item)
            continue
        node, _, _, played, level = entries[item]
        if children := node.children:
            waiting.append(len(entries))
            entries.append(Entry(children[0], item, 0, played + 1, level))
            for branch in range(len(children) - 1, 0, -1):
                waiting.append(Entry(children[branch], item, branch, played + 1, level + 1))
    return entries


def level_order(root: Node) -> tuple[list[Node], list[int]]:
    """The nodes, each after its parent, and their parents' indexes. It is the quickest walk."""
    nodes, parents = [root], [-1]
    for index, node in enumerate(nodes):
        for child in node.children:
            nodes.append(child)
            parents.append(index)
    return nodes, parents


def way_to(entries: Sequence[Entry], index: int) -> list[Entry]:
    """The entries of the moves that lead to one of them, itself included."""
    way = []
    while index > 0:
        way.append(entries[index])
        index = entries[index].parent
    return way[::-1]


def notations_to(root: Node, nodes: Sequence[Node]) -> list[str]:
    """For each of these nodes, the moves that lead to it. No move is written twice."""
    found, way = dict.fromkeys(nodes, ""), bytearray()
    waiting = [(child, 0) for child in root.children]  # with the length of the way before it
    while waiting:
        node, length = waiting.pop()
        way[length:] = f"{' ' if length else ''}{node.turn.move}".encode()
        if node in found:
            found[node] = way.decode()
        waiting += [(child, len(way)) for child in node.children]
    return [found[node] for node in nodes]


def line_from(node: Node) -> Iterator[Node]:
    """The nodes with which its line goes on. From the root, that is the main line."""
    while node.children:
        node = node.children[0]
        yield node


def rebuilt(entries: Sequence[Entry], change: Callable[[int, Node], Node | None]) -> Node:
    """The tree with each node changed, given its index. None drops it, with all that follows."""
    children: list[list[Node]] = [[] for _ in entries]
    for index in range(len(entries) - 1, 0, -1):
        if node := change(index, entries[index].node):
            below = tuple(children[index][::-1])
            kept = node if below == node.children else node.with_children(below)
            children[entries[index].parent].append(kept)
    root = change(0, entries[0].node)
    assert root
    return root.with_children(tuple(children[0][::-1]))


def has_all_of(root: Node, other: Node) -> bool:
    """Whether a tree has each move, comment and glyph of another, in any order of lines."""
    ways: dict[tuple[int, object], int] = {}  # numbers each way from the start

    def contents(tree: Node) -> set[object]:
        numbers, found = [0], set[object]()
        for node, parent in zip(*level_order(tree), strict=True):
            if node.last_turn:
                numbers.append(ways.setdefault((numbers[parent], node.turn.move), len(ways) + 1))
            parts = enumerate((True, node.glyph, node.comment, node.intro))
            found.update((numbers[-1], kind, part) for kind, part in parts if part)
        return found

    return contents(other) <= contents(root)
