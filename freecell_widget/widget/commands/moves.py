"""Commands of the Moves panel: the game's tree of lines, and writing a study on it.

The page knows a move by its node's serial, which holds however the tree changes.
"""

from ...engine.errors import GameStateError, NotationError
from ...engine.text.plain import plain
from ...engine.words import check_choice
from ...game.editing import annotated, promoted, titled
from ...language.sentences import say
from ...study.comments import Comment, comment_on, joined, tidy, without
from ...study.cursor import cursor_at
from ...study.outline import row_of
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
        "round": screen.round_number,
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
    if _node(screen, request) is screen.play.round.history.node:
        screen.play.delete_move()


@command(fresh=False)
def annotate(screen: Screen, request: Request) -> None:
    """Words reach the move that they were typed for, even if the game has gone on meanwhile."""
    node = _node(screen, request)
    text, ask = request.get("text", str, None), request.get("ask", bool, None)
    comment = node.comment._replace(
        text=node.comment.text if text is None else tidy(text),
        ask=node.comment.ask if ask is None else ask,
    )
    if (glyph := request.get("glyph", str, None)) is None:
        glyph = node.glyph
    check_choice("glyph", glyph, ("", *GLYPHS) if node.last_turn else ("",))
    screen.play.edit(lambda history: annotated(history, node.serial, comment=comment, glyph=glyph))


@command(fresh=False)
def introduce(screen: Screen, request: Request) -> None:
    """Change the words before a side line's first move, or remove one of their marks or arrows."""
    node = _node(screen, request)
    at = cursor_at(screen.play.round.history.root, node.serial)
    if not (at and at.branch):
        raise GameStateError(say("That move no longer begins a side line."))
    text, places = request.get("text", str, None), request.get("places", str, None)
    intro = node.intro if text is None else node.intro._replace(text=tidy(text))
    if places is not None:
        intro = without(intro, _drawn(at.back().node, places))
    screen.play.edit(lambda history: annotated(history, node.serial, intro=intro))


@command(fresh=False)
def draw(screen: Screen, request: Request) -> None:
    """One card or pile is a mark, and two are an arrow. Drawing the same again removes it."""
    node = _node(screen, request)
    drawn = _drawn(node, request.get("places", str))
    if (comment := without(node.comment, drawn)) == node.comment:
        comment = joined([comment, drawn])
    screen.play.edit(lambda history: annotated(history, node.serial, comment=comment))


@command(fresh=False)
def set_title(screen: Screen, request: Request) -> None:
    _node(screen, request)
    title = tidy(request.get("title", str))
    screen.play.edit(lambda history: titled(history, title))


def _drawn(node: Node, places: str) -> Comment:
    match plain(places).split():
        case [place]:
            return comment_on(node.position, "", marks=[place])
        case [start, end]:
            return comment_on(node.position, "", arrows=[(start, end)])
    raise NotationError(say("Name one card or pile to mark it, or two for an arrow, such as 8C d."))


def _node(screen: Screen, request: Request) -> Node:
    is_same_game = request.get("round", int) == screen.round_number
    node = screen.play.round.history.node_at(request.get("move", int)) if is_same_game else None
    if node is None:
        raise GameStateError(say("That move is no longer in the game."))
    return node
