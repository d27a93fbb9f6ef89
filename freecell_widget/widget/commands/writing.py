"""Commands that write on a study's moves: words, signs, arrows and marks.

The page knows a move by its game's id and its node's serial, which hold however the tree changes.
It names neither while it waits to hear where its own commands have led.
"""

from collections.abc import Callable
from typing import Any

from ...base.checks import check_choice
from ...base.errors import GameStateError, NotationError
from ...engine.text.plain import plain
from ...language.sentences import say
from ...play.editing import annotated, retyped, titled, with_main_line_fixed
from ...play.history import History
from ...play.play import Play
from ...play.round import Round
from ...study.comments import Comment, comment_on, joined, tidy, without, without_question
from ...study.cursor import Cursor, cursor_at
from ...study.tree import GLYPHS, Node
from ..contract import command
from ..stack import Stack


@command(fresh=False)
def fix_main_line(play: Play) -> None:
    play.edit(with_main_line_fixed)


@command(fresh=False)
def annotate(
    stack: Stack,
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
        comment = node.comment._replace(text=typed(node.comment.text, was, text))
        if ask is not None:
            # A hint is its author's words, so it outlasts the question.
            unasked = without_question(comment)._replace(hint=comment.hint)
            comment = comment._replace(ask=True) if ask else unasked
        return {"comment": comment, "glyph": node.glyph if glyph is None else glyph}

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def introduce(
    stack: Stack,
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
        intro = at.node.intro._replace(text=typed(at.node.intro.text, was, text))
        return {
            "intro": intro if places is None else without(intro, _drawn(at.back().node, places))
        }

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def draw(stack: Stack, *, game: str | None, move: int | None, places: str) -> None:
    """One card or pile is a mark, and two are an arrow. Drawing the same again removes it."""

    def fields(at: Cursor) -> dict[str, Any]:
        drawn, before = _drawn(at.node, places), at.node.comment
        comment = without(before, drawn)
        return {"comment": joined([before, drawn]) if comment == before else comment}

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def set_title(stack: Stack, *, game: str | None, text: str | None, was: str | None) -> None:
    def change(history: History) -> History:
        return titled(history, typed(history.tags.title, was, text))

    stack.write_on(game or stack.play.round.id, change)


def round_at(play: Play, game: str, move: int) -> Round:
    """For a command that must act on the move that its view showed."""
    if (game, move) != (play.round.id, play.round.history.node.serial):
        raise GameStateError(say("That move is no longer in the game."))
    return play.round


def annotate_move(
    stack: Stack, game: str | None, serial: int | None, fields: Callable[[Cursor], dict[str, Any]]
) -> None:
    def change(history: History) -> History:
        is_here = serial is None or serial == history.node.serial
        if (at := history.at if is_here else cursor_at(history.root, serial or 0)) is None:
            raise GameStateError(say("That move is no longer in the game."))
        return annotated(history, at.node.serial, **fields(at))

    stack.write_on(game or stack.play.round.id, change)


def typed(kept: str, was: str | None, text: str | None) -> str:
    """`was` is what the box held before, so words that its author never saw are not replaced."""
    return kept if text is None else retyped(kept, tidy(was or ""), tidy(text))


def _drawn(node: Node, places: str) -> Comment:
    match plain(places).split():
        case [place]:
            return comment_on(node.position, "", marks=[place])
        case [start, end]:
            return comment_on(node.position, "", arrows=[(start, end)])
    raise NotationError(say("Name one card or pile to mark it, or two for an arrow, such as 8C d."))
