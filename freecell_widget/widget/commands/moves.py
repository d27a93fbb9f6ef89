"""Commands of the Moves panel: the game's tree of lines, and writing a study on it.

The page knows a move by its game's id and its node's serial, which hold however the tree changes.
It names neither while it waits to hear where its own commands have led.
"""

from collections.abc import Callable
from typing import Any

from ...base.checks import check_choice
from ...base.errors import GameStateError, NotationError
from ...engine.text.plain import plain
from ...language.sentences import say
from ...play.editing import annotated, promoted, retyped, titled
from ...play.history import History
from ...study.comments import Comment, comment_on, joined, tidy, without
from ...study.cursor import Cursor, cursor_at
from ...study.pages.outline import row_of
from ...study.tree import GLYPHS, Entry, Node, line_from, reading_order
from ..screen import Screen
from ..snapshot import Json
from .registry import Request, command

ROWS_EACH_SIDE = 150
LETTERS_IN_A_ROW = 80  # more than a row can show of its comment


@command(fresh=False)
def moves(screen: Screen, request: Request) -> Json:
    """The rows around the present move, or around the row that the player has turned to."""
    history = screen.play.round.history
    entries, node = reading_order(history.root), history.node
    here = next(index for index, it in enumerate(entries) if it.node.serial == node.serial)
    around = request.get("around", int, None)
    middle = here if around is None else min(max(around, 0), len(entries) - 1)
    shown = range(len(entries))[max(middle - ROWS_EACH_SIDE, 0) : middle + ROWS_EACH_SIDE + 1]
    rows = [_row(entries, index) for index in shown]
    listed = {row["id"] for row in rows}
    for row, index in zip(rows, shown, strict=True):
        if (below := entries[index].node.children) and below[0].serial not in listed:
            line = list(line_from(entries[index].node))
            row["goesOn"] = {"next": line[0].serial, "last": line[-1].serial}
    return {
        "game": screen.play.round.id,
        "treeVersion": screen.tree_version,
        "rows": rows,
        "earlier": shown.start,
        "later": len(entries) - shown.stop,
        "current": node.serial,
        "end": history.end.serial,
        "played": history.played,
        "total": history.length,
        "fromHere": len(reading_order(node)),
        "hasSideLines": any(entry.branch for entry in entries),
        "isSideLine": not history.is_on_main_line,
        "isMainLineFixed": history.main_line != "present",
        "title": history.tags.title,
        "glyph": node.glyph,
        "intro": node.intro._asdict() if entries[here].branch else None,
        **node.comment._asdict(),
    }


def _row(entries: list[Entry], index: int) -> Json:
    node, parent = entries[index].node, entries[index].parent
    row = row_of(entries, index) | {"id": node.serial}
    if node.last_turn:
        row["parent"] = entries[parent].node.serial
    if entries[index].branch:
        row["beginsLine"] = True
    if node.intro or node.comment:
        row["comment"] = joined([node.intro, node.comment]).text[:LETTERS_IN_A_ROW]
    return row


@command(fresh=True)
def go_to(screen: Screen, request: Request) -> None:
    screen.play.go_to_move(request.get("move", int))


@command(fresh=True)
def promote(screen: Screen, request: Request) -> None:
    screen.play.edit(promoted)


@command(fresh=True)
def delete_move(screen: Screen, request: Request) -> None:
    """It names the move, so that a second press cannot take the one before as well."""
    current = screen.play.round
    named = request.get("game", str), request.get("move", int)
    if named != (current.id, current.history.node.serial):
        raise GameStateError(say("That move is no longer in the game."))
    screen.play.delete_move()


@command(fresh=False)
def annotate(screen: Screen, request: Request) -> None:
    ask, glyph = request.get("ask", bool, None), request.get("glyph", str, None)

    def fields(at: Cursor) -> dict[str, Any]:
        node = at.node
        if glyph is not None:
            check_choice("glyph", glyph, ("", *GLYPHS) if node.last_turn else ("",))
        text = _typed(request, node.comment.text)
        comment = node.comment._replace(text=text, ask=node.comment.ask if ask is None else ask)
        return {"comment": comment, "glyph": node.glyph if glyph is None else glyph}

    _annotate(screen, request, fields)


@command(fresh=False)
def introduce(screen: Screen, request: Request) -> None:
    """Change the words before a side line's first move, or remove one of their marks or arrows."""
    places = request.get("places", str, None)

    def fields(at: Cursor) -> dict[str, Any]:
        if not at.branch:
            raise GameStateError(say("That move no longer begins a side line."))
        intro = at.node.intro._replace(text=_typed(request, at.node.intro.text))
        return {
            "intro": intro if places is None else without(intro, _drawn(at.back().node, places))
        }

    _annotate(screen, request, fields)


@command(fresh=False)
def draw(screen: Screen, request: Request) -> None:
    """One card or pile is a mark, and two are an arrow. Drawing the same again removes it."""

    def fields(at: Cursor) -> dict[str, Any]:
        drawn, before = _drawn(at.node, request.get("places", str)), at.node.comment
        comment = without(before, drawn)
        return {"comment": joined([before, drawn]) if comment == before else comment}

    _annotate(screen, request, fields)


@command(fresh=False)
def set_title(screen: Screen, request: Request) -> None:
    def change(history: History) -> History:
        return titled(history, _typed(request, history.tags.title))

    screen.write_on(request.get("game", str, None) or screen.play.round.id, change)


def _annotate(screen: Screen, request: Request, fields: Callable[[Cursor], dict[str, Any]]) -> None:
    serial = request.get("move", int, None)

    def change(history: History) -> History:
        is_here = serial in (None, history.node.serial)
        if (at := history.at if is_here else cursor_at(history.root, serial)) is None:
            raise GameStateError(say("That move is no longer in the game."))
        return annotated(history, at.node.serial, **fields(at))

    screen.write_on(request.get("game", str, None) or screen.play.round.id, change)


def _typed(request: Request, kept: str) -> str:
    """`was` is what the box held before, so words that its author never saw are not replaced."""
    text, was = request.get("text", str, None), request.get("was", str, None)
    return kept if text is None else retyped(kept, tidy(was or ""), tidy(text))


def _drawn(node: Node, places: str) -> Comment:
    match plain(places).split():
        case [place]:
            return comment_on(node.position, "", marks=[place])
        case [start, end]:
            return comment_on(node.position, "", arrows=[(start, end)])
    raise NotationError(say("Name one card or pile to mark it, or two for an arrow, such as 8C d."))
