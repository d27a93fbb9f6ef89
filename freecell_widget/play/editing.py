"""Changes to what a history holds, which leave the player where they are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..engine.position import Turn, with_rules
from ..engine.rules import Rules
from ..study.chapter import Chapter
from ..study.cursor import Cursor, cursor_at
from ..study.study import Study, chapters_of
from ..study.tree import Node, level_order, reading_order, rebuilt
from .history import History, MainLine, OtherChapter, history_in, place_among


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


def with_main_line_fixed(history: History) -> History:
    """With the lines kept in the order of the list, wherever the player is or goes."""
    return replace(history, main_line="promoted") if history.main_line == "present" else history


def made_the_answer(history: History, moves: int) -> History:
    """With each of the last so many moves in front of those beside it."""
    at = history.at.back(moves)
    for branch in history.at.branches[at.played :]:
        at = at.into(branch).made_first()
    return with_main_line_fixed(history).in_tree(at.root, history.end.serial)


def can_move_side_line(history: History, places: int) -> bool:
    first = _first_of_line(history.at)
    return bool(first.branch) and 0 < first.branch + places < len(first.back().node.children)


def side_line_moved(history: History, places: int) -> History:
    """With the player's side line so many places further down among those beside it, or up if
    `places` is negative. Only `promoted` makes it the main line."""
    if not can_move_side_line(history, places):
        return history
    first = _first_of_line(history.at)
    root = first.moved_to(first.branch + places).root
    return with_main_line_fixed(history).in_tree(root, history.end.serial)


def _first_of_line(at: Cursor) -> Cursor:
    while at.played and not at.branch:
        at = at.back()
    return at


def with_line_back(history: History, deleted_at: Cursor) -> History | None:
    """With a line that was deleted in this round, and with all that has been written since.

    `deleted_at` is where the history was just before. None if the move before the line has gone
    too, or if the line's first move has been played again.
    """
    line, parent = deleted_at.node, cursor_at(history.root, deleted_at.back().node.serial)
    if parent is None or parent.branch_of(line.turn) is not None:
        return None
    size = history.size + len(level_order(line)[0])
    root = parent.with_child(line, deleted_at.branch).root
    return replace(history, size=size).in_tree(root, history.end.serial)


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
    chapters = [OtherChapter(it) for it in chapters_of(study)]
    was_at = len(history.chapters.before)
    for index in sorted(range(len(chapters)), key=lambda it: abs(it - was_at)):
        if grown := _in_chapter(history, chapter := chapters[index].chapter):
            tags = chapter.tags._replace(title=study.title)
            return replace(grown, tags=tags, chapters=place_among(chapters, index))
    return history


def _in_chapter(history: History, chapter: Chapter) -> History | None:
    if chapter.root.position != history.start:
        return None
    entries, end = reading_order(chapter.root), history.end.serial
    twins = {0: history.root}  # the game's own node for each of the study's moves that it has
    for index, entry in enumerate(entries):
        for child in twins[entry.parent].children if entry.parent in twins else ():
            if child.turn.move == entry.node.turn.move:
                twins[index] = child
    given = {index for index in range(1, len(entries)) if index not in twins or twins[index].given}
    for index, twin in twins.items():
        if twin.serial == end:
            grown = history_in(chapter.root, given, "promoted", chapter.tags, index)
            return grown.stepped(history.played)
    return None


def under_rules(history: History, rules: Rules) -> History:
    """Only for rules under which every turn stays the same."""

    def change(index: int, node: Node) -> Node:
        position = with_rules(node.position, rules)
        turn = node.last_turn and node.last_turn._replace(position=position)
        return replace(node, position=position, last_turn=turn)

    root = rebuilt(reading_order(history.root), change)
    return replace(history, start=root.position, visit=object()).in_tree(root, history.end.serial)
