"""Lines that begin with the same move are one line, however a text wrote them."""

from dataclasses import replace

from ...engine.moves import Move
from ..comments import NO_COMMENT, Comment, joined
from ..tree import Node, level_order


def has_repeated_moves(root: Node) -> bool:
    forks = (node.children for node in level_order(root)[0] if len(node.children) > 1)
    return any(len({child.turn.move for child in fork}) < len(fork) for fork in forks)


def merged(root: Node) -> tuple[Node, dict[Node, list[Node]]]:
    """The tree with each such line once, and for each of its nodes those that it was made of."""
    groups, below = [[root]], list[range]()
    for group in groups:
        # Most lines go on alone, and need no look at their moves.
        is_alone = len(group) == 1 == len(group[0].children)
        following = [list(group[0].children)] if is_alone else _by_move(group)
        below.append(range(len(groups), len(groups) + len(following)))
        groups += following
    nodes: dict[int, Node] = {}
    for index in reversed(range(len(groups))):
        nodes[index] = _as_one(groups[index], [nodes.pop(child) for child in below[index]])
    # The groups were made in level order.
    return nodes[0], dict(zip(level_order(nodes[0])[0], groups, strict=True))


def _by_move(parents: list[Node]) -> list[list[Node]]:
    same: dict[Move, list[Node]] = {}
    for node in parents:
        for child in node.children:
            same.setdefault(child.turn.move, []).append(child)
    return list(same.values())


def _as_one(same: list[Node], children: list[Node]) -> Node:
    if len(same) == 1 and not (only := same[0]).comment.ask:
        return only if tuple(children) == only.children else only.with_children(tuple(children))
    glyph, *others = dict.fromkeys(node.glyph for node in same if node.glyph) or [""]
    # A move has one sign, so any other is kept in words.
    signs = [Comment(f"{same[0].turn.move}{other}") for other in others]
    comment = _each_once([*(node.comment for node in same), *signs])
    if comment.ask and children and (first := children[0]).intro:
        # In the question, the words that introduce the answer would give it away.
        words = joined([first.intro, first.comment])
        children[0] = replace(first, intro=NO_COMMENT, comment=words)
    intro = _each_once([node.intro for node in same])
    return replace(same[0], comment=comment, glyph=glyph, intro=intro).with_children(
        tuple(children)
    )


def _each_once(comments: list[Comment]) -> Comment:
    return joined(dict.fromkeys(comments)) or NO_COMMENT
