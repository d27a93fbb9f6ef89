"""Changes to what a history holds, which leave the player where they are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..engine.position import Turn, with_rules
from ..engine.rules import Rules
from ..study.cursor import Cursor, cursor_at
from ..study.tree import Node, reading_order, rebuilt
from .history import History, MainLine


def annotated(history: History, serial: int, **fields: Any) -> History:
    """With another `comment`, `intro` or `glyph` for a move of the tree."""
    if serial == history.node.serial:
        return replace(history, at=history.at.changed(**fields))
    at = cursor_at(history.root, serial)
    assert at
    return history.in_tree(at.changed(**fields).root, history.end.serial)


def titled(history: History, title: str) -> History:
    return replace(history, tags=history.tags._replace(title=title))


def promoted(history: History) -> History:
    """With the present line and its redo moves as the main line, from now on."""
    main_line: MainLine = "opened" if history.main_line == "opened" else "promoted"
    fixed, end = replace(history, main_line=main_line), history.at_end.promoted()
    at = end.back(history.length - history.played)
    return replace(fixed, at=at, ahead=None, length=fixed.length_from(end))


def with_side_line(history: History, before: Sequence[Turn], turns: Sequence[Turn]) -> History:
    """With given turns beside the others, after those that lead to them from the start.

    Turns that go on from the very end of the present line become moves to redo.
    """
    at, added, end = Cursor(history.root), 0, history.end.serial
    for number, turn in enumerate([*before, *turns]):
        goes_on = at.node.serial == end and not at.node.children
        serial = history.newest + added + 1
        at = at.after(turn, given=number >= len(before), serial=serial)
        added += at.node.serial == serial
        if goes_on:
            end = serial
    grown = replace(history, size=history.size + added, newest=history.newest + added)
    return grown.in_tree(at.root, end)


def under_rules(history: History, rules: Rules) -> History:
    """Only for rules under which every turn stays the same."""

    def change(index: int, node: Node) -> Node:
        position = with_rules(node.position, rules)
        turn = node.last_turn and node.last_turn._replace(position=position)
        return replace(node, position=position, last_turn=turn)

    root = rebuilt(reading_order(history.root), change)
    return replace(history, start=root.position, visit=object()).in_tree(root, history.end.serial)
