"""Changes to what a history holds, which leave the player where they are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..engine.position import Turn, with_rules
from ..engine.rules import Rules
from ..study.cursor import Cursor, cursor_at
from ..study.study import Study, tags_of, tree_of
from ..study.tree import Node, reading_order, rebuilt
from .history import History, MainLine, history_in


def annotated(history: History, serial: int, **fields: Any) -> History:
    """With another `comment`, `intro` or `glyph` for a move of the tree."""
    history = replace(history, is_blank=False)
    if serial == history.node.serial:
        return replace(history, at=history.at.changed(**fields))
    at = cursor_at(history.root, serial)
    assert at
    return history.in_tree(at.changed(**fields).root, history.end.serial)


def retyped(kept: str, was: str, typed: str) -> str:
    """A text after its author has changed `was` to `typed`. Any other words in it stay."""
    if kept in (was, typed):
        return typed
    if was and kept.endswith(f" {was}"):  # it was added to other words a moment ago
        kept = kept.removesuffix(f" {was}")
    return f"{kept} {typed}".strip()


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


def grown_into(history: History, study: Study) -> History:
    """At the same place in a study that grew from this game, unless its line was deleted there."""
    if study.start != history.start:
        return history
    entries, end = reading_order(tree_of(study)), history.end.serial
    twins = {0: history.root}  # the game's own node for each of the study's moves that it has
    for index, entry in enumerate(entries):
        for child in twins[entry.parent].children if entry.parent in twins else ():
            if child.turn.move == entry.node.turn.move:
                twins[index] = child
    given = {index for index in range(1, len(entries)) if index not in twins or twins[index].given}
    for index, twin in twins.items():
        if twin.serial == end:
            grown = history_in(tree_of(study), given, "promoted", tags_of(study), index)
            return grown.stepped(history.played)
    return history


def under_rules(history: History, rules: Rules) -> History:
    """Only for rules under which every turn stays the same."""

    def change(index: int, node: Node) -> Node:
        position = with_rules(node.position, rules)
        turn = node.last_turn and node.last_turn._replace(position=position)
        return replace(node, position=position, last_turn=turn)

    root = rebuilt(reading_order(history.root), change)
    return replace(history, start=root.position, visit=object()).in_tree(root, history.end.serial)
