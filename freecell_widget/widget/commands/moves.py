"""Commands of the Moves panel: the game's tree of lines, and going to any move of it."""

from typing import TypedDict

from ...play.authoring.chapters import chapter_titles, present_chapter
from ...play.editing import can_move_side_line
from ...play.play import Play
from ...study.comments import Comment, joined
from ...study.pages.outline import row_of
from ...study.tree import Entry, line_from, reading_order
from ..contract import command
from ..travels import Travels
from .mending import removal_text
from .questions import GoalShown, describe_goal, question_before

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
    asks: bool | None
    beginsLine: bool | None
    goesOn: GoesOn | None  # where its line goes on beyond the rows


class Removed(TypedDict):
    text: str  # about the latest
    count: int  # how many can be brought back, one after another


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
    hasSideLines: bool
    isSideLine: bool
    isMainLineFixed: bool
    canMoveUp: bool  # its side line, among those beside it
    canMoveDown: bool
    removed: Removed | None
    chapters: list[str]  # their titles
    chapter: int
    glyph: str
    intro: Comment | None  # before the move, if it begins a side line
    comment: Comment
    goal: GoalShown
    asked: int | None  # the last question on the way here
    leavesAnswer: bool  # a side line lies between that and here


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
    removed, asked = play.removed, question_before(history.at)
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
        "hasSideLines": any(entry.branch for entry in entries),
        "isSideLine": not history.is_on_main_line,
        "isMainLineFixed": history.main_line != "present",
        "canMoveUp": can_move_side_line(history, -1),
        "canMoveDown": can_move_side_line(history, 1),
        "removed": {"text": removal_text(removed[-1]), "count": len(removed)} if removed else None,
        "chapters": chapter_titles(history),
        "chapter": present_chapter(history),
        "glyph": node.glyph,
        "intro": node.intro if entries[here].branch else None,
        "comment": node.comment,
        "goal": describe_goal(node.comment),
        "asked": asked.node.serial if asked else None,
        "leavesAnswer": asked is not None and any(history.at.branches[asked.played :]),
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
        "asks": node.comment.ask or None,
        "beginsLine": bool(branch) or None,
        "goesOn": None,
    }


@command(fresh=True)
def go_to(play: Play, travels: Travels, *, move: int) -> None:
    play.go_to_move(move)
    travels.go_straight_to(play.round)


@command(fresh=True)
def forward(play: Play) -> None:
    play.forward()
