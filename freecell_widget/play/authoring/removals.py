"""What an author has taken out of a study. It comes back beside all that was written since."""

from dataclasses import dataclass
from typing import NamedTuple

from ...base.errors import GameStateError
from ...language.sentences import say
from ...study.chapter import Chapter
from ...study.cursor import Cursor
from ..editing import with_line_back
from ..round import Round
from .chapters import chapter_put, chapters_in, present_chapter


@dataclass(frozen=True)
class DeletedLine:
    at: Cursor  # at its first move
    game: str  # the round that it was deleted in


@dataclass(frozen=True)
class DeletedChapter:
    pass


@dataclass(frozen=True)
class CutChapter:
    """It was started from a later move."""

    rest: Chapter


class Removal(NamedTuple):
    what: DeletedLine | DeletedChapter | CutChapter
    study: str
    chapter: Chapter  # as it was before
    place: int  # among the chapters


def removal_from(before: Round, what: DeletedLine | DeletedChapter | CutChapter) -> Removal:
    history = before.history
    return Removal(what, study_id(before), history.chapter(before.deal), present_chapter(history))


def study_id(current: Round) -> str:
    """It stays the same from one chapter to the next."""
    return current.first_round or current.id


def brought_back(current: Round, removal: Removal) -> Round:
    what, _, chapter, index = removal
    if isinstance(what, DeletedLine):
        return _with_line(current, removal, what)
    # What is left of a cut chapter stays beside the whole, if it has been written in since.
    if isinstance(what, CutChapter) and (found := _place_of(what.rest, index, current)) is not None:
        is_untouched = chapters_in(current)[found].text == what.rest.text
        return chapter_put(current, chapter, found, replaces=is_untouched)
    return chapter_put(current, chapter, index, replaces=False)


def _with_line(current: Round, removal: Removal, line: DeletedLine) -> Round:
    if current.id == line.game:
        if history := with_line_back(current.history, line.at):
            return current._replace(history=history)
    elif (index := _place_of(removal.chapter, removal.place, current)) is not None:
        # The chapter was opened afresh, so its moves have other serials.
        chapter, (*way, first) = chapters_in(current)[index], line.at.line
        parent = Cursor(chapter.root)
        for node in way:
            parent = parent.after(node.turn)
        if parent.branch_of(first.turn) is None:
            root = parent.with_child(line.at.node, line.at.branch).root
            return chapter_put(current, Chapter(root, chapter.tags), index, replaces=True)
    raise GameStateError(say("That line's first move has been played again. Delete that first."))


def _place_of(chapter: Chapter, was_at: int, current: Round) -> int | None:
    """A chapter keeps the very same opening position through every edit."""
    chapters = chapters_in(current)
    same = [at for at, it in enumerate(chapters) if it.root.position is chapter.root.position]
    return min(same, key=lambda at: abs(at - was_at), default=None)
