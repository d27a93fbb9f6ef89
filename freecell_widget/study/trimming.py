"""Which moves go when a tree has grown too large."""

from collections.abc import Container

from .tree import Node, reading_order, rebuilt


def trimmed(root: Node, spared: Container[int], others: int) -> tuple[Node, int]:
    """The tree with the moves of these serials and at most so many others, and its size.

    The oldest go first, and those that lead to a comment or a glyph go only after all the rest.
    """
    entries = reading_order(root)
    worth = [(entry.node.is_annotated, entry.node.serial) for entry in entries]
    for index in range(len(entries) - 1, 0, -1):
        parent = entries[index].parent
        worth[parent] = max(worth[parent], worth[index])
    candidates = [i for i in range(1, len(entries)) if entries[i].node.serial not in spared]
    # The sort is stable, so a move stays ahead of the later moves that it is worth as much as.
    dropped = set(sorted(candidates, key=worth.__getitem__, reverse=True)[others:])
    smaller = rebuilt(entries, lambda index, node: None if index in dropped else node)
    return smaller, len(entries) - 1 - len(dropped)
