"""The limit on a game's side lines, which keeps an endless script from filling the memory."""

from dataclasses import replace

from ..study.cursor import Cursor
from ..study.tree import level_order, line_from
from ..study.trimming import least_worth, pruned
from .history import History

# It leaves out the present line, the main line and the moves of an opened study.
MAX_SIDE_MOVES = 20_000


def within_the_limit(history: History) -> tuple[History, int]:
    """Also gives the number of comments that had to go.

    A trim takes time in proportion to the tree, so it makes room for many moves at once.
    """
    if history.size - history.length - history.spared <= MAX_SIDE_MOVES:
        return history, 0
    root, line = history.root, history.at_end.line
    main_line = () if history.main_line == "present" else line_from(root)
    spared = {node.serial for node in [*line, *main_line]}
    nodes, parents = level_order(root)
    others = [
        index
        for index, node in enumerate(nodes)
        if node.serial > history.opened and node.serial not in spared
    ]
    history = replace(history, spared=history.size - len(others) - history.length)
    if len(others) <= MAX_SIDE_MOVES:
        return history, 0
    dropped = least_worth(nodes, parents, others, len(others) - MAX_SIDE_MOVES // 2)
    end = Cursor(pruned(nodes, parents, dropped))
    for node in line:
        end = end.into([child.serial for child in end.node.children].index(node.serial))
    smaller = replace(history, size=history.size - len(dropped)).on_line_to(end)
    return smaller, sum(nodes[index].is_annotated for index in dropped)
