"""The limit on a game's side lines, which keeps an endless script from filling the memory."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from ..study.cursor import Cursor
from ..study.tree import Node, level_order, line_from
from .history import History

# It leaves out the present line, the main line, an opened study and whatever leads to a comment.
MAX_SIDE_MOVES = 20_000


def within_the_limit(history: History) -> History:
    """A trim takes time in proportion to the tree, so it makes room for many moves at once."""
    if history.size - history.length - history.spared <= MAX_SIDE_MOVES:
        return history
    root, line = history.root, history.at_end.line
    main_line = () if history.main_line == "present" else line_from(root)
    spared = {node.serial for node in [*line, *main_line]}
    nodes, parents = level_order(root)
    # A move is as new as the newest that follows it, so it never goes before them.
    newest = [inf if node.is_annotated else node.serial for node in nodes]
    for index in range(len(nodes) - 1, 0, -1):
        newest[parents[index]] = max(newest[parents[index]], newest[index])
    others = [
        index
        for index, node in enumerate(nodes)
        if node.serial > history.opened and node.serial not in spared and newest[index] < inf
    ]
    history = replace(history, spared=history.size - len(others) - history.length)
    if len(others) <= MAX_SIDE_MOVES:
        return history
    dropped = sorted(others, key=newest.__getitem__, reverse=True)[MAX_SIDE_MOVES // 2 :]
    end = Cursor(_pruned(nodes, parents, dropped))
    for node in line:
        end = end.into([child.serial for child in end.node.children].index(node.serial))
    return replace(history, size=history.size - len(dropped)).on_line_to(end)


def _pruned(nodes: Sequence[Node], parents: Sequence[int], dropped: Sequence[int]) -> Node:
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
