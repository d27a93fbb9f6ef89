"""Commands of the Moves panel: the game's tree of lines, and writing a study on it.

The page knows a move by its game's id and its node's serial, which hold however the tree changes.
It names neither while it waits to hear where its own commands have led.
"""

from collections.abc import Callable
from typing import Any, TypedDict

from ...base.checks import check_choice
from ...base.errors import GameStateError, NotationError
from ...engine.text.plain import plain
from ...language.sentences import say
from ...play.editing import annotated, promoted, retyped, titled, with_main_line_fixed
from ...play.history import History
from ...play.play import Play
from ...study.comments import Comment, comment_on, joined, tidy, without, without_question
from ...study.cursor import Cursor, cursor_at
from ...study.pages.outline import row_of
from ...study.tree import GLYPHS, Entry, Node, line_from, reading_order
from ..contract import command
from ..fronts import create  # noqa: F401
from ..screen import Screen
from ..travels import Travels

ROWS_EACH_SIDE = 150
LETTERS_IN_A_ROW = 80  # more than a row can show of its comment


class GoesOn(TypedDict):
    next: int
    last: int


class Row(TypedDict):
    """Rows come in reading order: a move, the lines that could replace it, and the next move."""

    id: int
    parent: int | None
    words: str
    number: int | None  # how many moves lead to its position
    depth: int | None  # how many side lines it lies within
    glyph: str | None
    comment: str | None
    beginsLine: bool | None
    goesOn: GoesOn | None  # where its line goes on beyond the rows


class MovesShown(TypedDict):
    game: str
    treeVersion: int
    rows: list[Row]
    earlier: int  # how many rows come before them
    later: int
    current: int
    end: int  # the move at which Last arrives
    played: int
    total: int
    fromHere: int  # how many moves deleting the present one would take
    hasSideLines: bool
    isSideLine: bool
    isMainLineFixed: bool
    title: str
    glyph: str
    intro: Comment | None  # before the move, if it begins a side line
    comment: Comment


@command(fresh=False)
def moves(play: Play, travels: Travels, *, around: int | None) -> MovesShown:
    """The rows around the present move, or around the row that the player has turned to."""
    history = play.round.history.onward
    entries, node = reading_order(history.root), history.node
    here = next(index for index, it in enumerate(entries) if it.node.serial == node.serial)
    middle = here if around is None else min(max(around, 0), len(entries) - 1)
    shown = range(len(entries))[max(middle - ROWS_EACH_SIDE, 0) : middle + ROWS_EACH_SIDE + 1]
    rows = [_row(entries, index) for index in shown]
    listed = {row["id"] for row in rows}
    for row, index in zip(rows, shown, strict=True):
        if (below := entries[index].node.children) and below[0].serial not in listed:
            line = list(line_from(entries[index].node))
            row["goesOn"] = {"next": line[0].serial, "last": line[-1].serial}
    return {
        "game": play.round.id,
        "treeVersion": travels.tree_version,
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
        "intro": node.intro if entries[here].branch else None,
        "comment": node.comment,
    }


def _row(entries: list[Entry], index: int) -> Row:
    node, parent, branch, played, level = entries[index]
    return {
        "id": node.serial,
        "parent": entries[parent].node.serial if node.last_turn else None,
        "words": row_of(entries, index)["words"],
        "number": played or None,
        "depth": level or None,
        "glyph": node.glyph or None,
        "comment": joined([node.intro, node.comment]).text[:LETTERS_IN_A_ROW] or None,
        "beginsLine": bool(branch) or None,
        "goesOn": None,
    }


@command(fresh=True)
def go_to(play: Play, *, move: int) -> None:
    play.go_to_move(move)


@command(fresh=True)
def forward(play: Play) -> None:
    play.forward()


@command(fresh=False)
def fix_main_line(play: Play) -> None:
    play.edit(with_main_line_fixed)


@command(fresh=True)
def promote(play: Play) -> None:
    play.edit(promoted)


@command(fresh=True)
def delete_move(play: Play, *, game: str, move: int) -> None:
    """It names the move, so that a second press cannot take the one before as well."""
    current = play.round
    if (game, move) != (current.id, current.history.node.serial):
        raise GameStateError(say("That move is no longer in the game."))
    play.delete_move()


@command(fresh=False)
def annotate(
    screen: Screen,
    *,
    game: str | None,
    move: int | None,
    text: str | None,
    was: str | None,
    ask: bool | None,
    glyph: str | None,
) -> None:

    def fields(at: Cursor) -> dict[str, Any]:
        node = at.node
        if glyph is not None:
            check_choice("glyph", glyph, ("", *GLYPHS) if node.last_turn else ("",))
        typed = _typed(node.comment.text, was, text)
        comment = node.comment._replace(text=typed)
        if ask is not None:
            comment = comment._replace(ask=True) if ask else without_question(comment)
        return {"comment": comment, "glyph": node.glyph if glyph is None else glyph}

    _annotate(screen, game, move, fields)


@command(fresh=False)
def introduce(
    screen: Screen,
    *,
    game: str | None,
    move: int | None,
    text: str | None,
    was: str | None,
    places: str | None,
) -> None:
    """Change the words before a side line's first move, or remove one of their marks or arrows."""

    def fields(at: Cursor) -> dict[str, Any]:
        if not at.branch:
            raise GameStateError(say("That move no longer begins a side line."))
        intro = at.node.intro._replace(text=_typed(at.node.intro.text, was, text))
        return {
            "intro": intro if places is None else without(intro, _drawn(at.back().node, places))
        }

    _annotate(screen, game, move, fields)


@command(fresh=False)
def draw(screen: Screen, *, game: str | None, move: int | None, places: str) -> None:
    """One card or pile is a mark, and two are an arrow. Drawing the same again removes it."""

    def fields(at: Cursor) -> dict[str, Any]:
        drawn, before = _drawn(at.node, places), at.node.comment
        comment = without(before, drawn)
        return {"comment": joined([before, drawn]) if comment == before else comment}

    _annotate(screen, game, move, fields)


@command(fresh=False)
def set_title(screen: Screen, *, game: str | None, text: str | None, was: str | None) -> None:
    def change(history: History) -> History:
        return titled(history, _typed(history.tags.title, was, text))

    screen.write_on(game or screen.play.round.id, change)


def _annotate(
    screen: Screen, game: str | None, serial: int | None, fields: Callable[[Cursor], dict[str, Any]]
) -> None:
    def change(history: History) -> History:
        is_here = serial is None or serial == history.node.serial
        if (at := history.at if is_here else cursor_at(history.root, serial or 0)) is None:
            raise GameStateError(say("That move is no longer in the game."))
        return annotated(history, at.node.serial, **fields(at))

    screen.write_on(game or screen.play.round.id, change)


def _typed(kept: str, was: str | None, text: str | None) -> str:
    """`was` is what the box held before, so words that its author never saw are not replaced."""
    return kept if text is None else retyped(kept, tidy(was or ""), tidy(text))


def _drawn(node: Node, places: str) -> Comment:
    match plain(places).split():
        case [place]:
            return comment_on(node.position, "", marks=[place])
        case [start, end]:
            return comment_on(node.position, "", arrows=[(start, end)])
    raise NotationError(say("Name one card or pile to mark it, or two for an arrow, such as 8C d."))
