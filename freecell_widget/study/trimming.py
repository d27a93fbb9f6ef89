"""Which moves go when a tree has grown too large."""

from collections.abc import Sequence

from .tree import Node

_ANNOTATED = 2**62  # worth more than any serial


def least_worth(
    nodes: Sequence[Node], parents: Sequence[int], among: Sequence[int], count: int
) -> list[int]:
    """So many of those indexes in the level order, and none without all that follows it.

    The oldest go first, and those that lead to a comment or a glyph go only after all the rest.
    """
    worth = [node.serial + _ANNOTATED * node.is_annotated for node in nodes]
    for index in range(len(nodes) - 1, 0, -1):
        if worth[index] > worth[parents[index]]:
            worth[parents[index]] = worth[index]
    # The sort is stable, so a move stays ahead of the later moves that it is worth as much as.
    return sorted(among, key=worth.__getitem__, reverse=True)[len(among) - count :]


def pruned(nodes: Sequence[Node], parents: Sequence[int], dropped: Sequence[int]) -> Node:
    """The tree without the moves at those indexes. Only the nodes above them are made anew."""
    gone = set(dropped)
    changed: dict[Node, Node | None] = {nodes[index]: None for index in gone}
    above = {parents[index] for index in gone} - gone
    for index in range(len(nodes) - 1, -1, -1):
        if index in above:
            node = nodes[index]
            children = (changed.get(child, child) for child in node.children)
            changed[node] = node.with_children(tuple(filter(None, children)))
            above.add(parents[index])
    return changed.get(nodes[0]) or nodes[0]
