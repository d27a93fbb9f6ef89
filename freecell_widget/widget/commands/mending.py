"""Commands that rearrange a study's lines and chapters. What they remove can be brought back.

Each names the chapter by its game, and the move, so that a second press cannot take another too.
"""

from dataclasses import replace
from functools import partial

from ...base.errors import GameStateError
from ...language.sentences import say, say_count
from ...play.authoring import chapters
from ...play.authoring.removals import (
    CutChapter,
    DeletedChapter,
    DeletedLine,
    Removal,
    removal_from,
)
from ...play.editing import promoted, side_line_moved
from ...play.history import History
from ...play.play import Play
from ...play.round import Round
from ...study.tree import reading_order
from ..contract import command
from ..stack import Stack
from .writing import round_at, typed


@command(fresh=True)
def promote(play: Play) -> None:
    play.edit(promoted)


@command(fresh=True)
def move_side_line(play: Play, *, places: int) -> None:
    play.edit(partial(side_line_moved, places=places))


@command(fresh=True)
def delete_move(play: Play, *, game: str, move: int) -> None:
    round_at(play, game, move)
    play.delete_move()


@command(fresh=True)
def start_chapter_here(stack: Stack, *, game: str, move: int) -> None:
    before = round_at(play := stack.writable, game, move)
    play.change_chapters(chapters.started_from_here)
    if (after := play.round).id != before.id:
        play.note_removal(removal_from(before, CutChapter(after.history.chapter(after.deal))))


@command(fresh=True)
def bring_back_part(play: Play, *, count: int) -> None:
    """The latest of so many."""
    if count == len(play.removed) > 0:
        play.undo_removal()


@command(fresh=True)
def open_chapter(play: Play, *, index: int) -> None:
    play.change_chapters(partial(chapters.at_chapter, index=index))


@command(fresh=True)
def move_chapter(play: Play, *, game: str, places: int) -> None:
    index = chapters.present_chapter(_in_chapter(play, game).history)
    if 0 <= index + places < len(chapters.chapter_titles(play.round.history)):
        play.change_chapters(partial(chapters.chapter_moved, index=index, to=index + places))


@command(fresh=True)
def delete_chapter(play: Play, *, game: str) -> None:
    removal = removal_from(_in_chapter(play, game), DeletedChapter())
    play.change_chapters(partial(chapters.chapter_deleted, index=removal.place))
    play.note_removal(removal)


@command(fresh=False)
def name_chapter(stack: Stack, *, game: str | None, text: str | None, was: str | None) -> None:
    def change(history: History) -> History:
        title = typed(history.chapters.title, was, text)
        return replace(history, chapters=history.chapters._replace(title=title))

    stack.write_on(game or stack.play.round.id, change)


def removal_text(removal: Removal) -> str:
    match removal.what:
        case DeletedLine(at):
            moves = len(reading_order(at.node))
            return say_count("You deleted {count} move.", "You deleted {count} moves.", moves)
        case DeletedChapter():
            return say("You deleted chapter {number}.", number=removal.place + 1)
        case CutChapter():
            return say("You cut off the start of chapter {number}.", number=removal.place + 1)


def _in_chapter(play: Play, game: str) -> Round:
    if game != play.round.id:
        raise GameStateError(say("That chapter is no longer in the study."))
    return play.round
