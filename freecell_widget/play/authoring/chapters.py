"""Changes to a study's chapters, for `Play.change_chapters`. Chapters are counted from 0.

Each chapter is played in a round of its own, so a change of chapter gives a round with a new id.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...base.errors import GameStateError
from ...language.sentences import say
from ...solver.levels import grade
from ...study.chapter import Chapter
from ...study.cursor import Cursor
from ...study.study import Study, named_chapters
from ...study.tree import Node
from ..history import Chapters, History, OtherChapter, history_among, place_among
from ..round import Round, new_id


def chapter_titles(history: History) -> list[str]:
    title, before, after = history.chapters
    earlier, later = ([it.chapter.tags.title for it in part] for part in (before, after))
    return [*earlier, title, *later]


def present_chapter(history: History) -> int:
    return len(history.chapters.before)


def chapters_in(current: Round) -> list[Chapter]:
    return [it.chapter for it in _all(current)]


def at_chapter(current: Round, index: int) -> Round:
    """At that chapter's start, unless it is on the board already."""
    if index == present_chapter(current.history):
        return current
    return _opened(current, _all(current, index), index)


def chapters_added(current: Round, study: Study, index: int | None = None) -> Round:
    """With the study's chapters at the end, or from that index, and at the first of them."""
    chapters = _all(current)
    index = len(chapters) if index is None else min(max(index, 0), len(chapters))
    chapters[index:index] = map(OtherChapter, named_chapters(study))
    return _opened(current, chapters, index)


def chapter_put(current: Round, chapter: Chapter, index: int, *, replaces: bool) -> Round:
    """At the start of that chapter, which stands before the one at the index or in its place."""
    chapters = _all(current)
    index = min(index, len(chapters))
    chapters[index : index + replaces] = [OtherChapter(chapter)]
    return _opened(current, chapters, index)


def chapter_moved(current: Round, index: int, to: int) -> Round:
    chapters = _all(current, index, to)
    chapters.insert(to, chapters.pop(index))
    return _among(current, chapters)


def chapter_deleted(current: Round, index: int) -> Round:
    """If it was on the board, the next one takes its place, or else the last."""
    chapters = _all(current, index)
    if len(chapters) == 1:
        raise GameStateError(say("A study's only chapter cannot be deleted."))
    if chapters.pop(index).game != current.id:
        return _among(current, chapters)
    return _opened(current, chapters, min(index, len(chapters) - 1))


def started_from_here(current: Round) -> Round:
    """Without the moves that lead here, or any line that parts from them."""
    node, index = current.history.node, present_chapter(current.history)
    if not node.last_turn:
        return current
    if node.position.is_won:
        raise GameStateError(say("A chapter cannot start from a game that is won."))
    chapters = _all(current)
    root = Node(node.position, None, node.children, node.comment)
    chapters[index] = OtherChapter(Chapter(root, chapters[index].chapter.tags._replace(deal=None)))
    return _opened(current, chapters, index)


def written_in_chapter(
    history: History, game: str, change: Callable[[History], History]
) -> History | None:
    """With words that were typed in a chapter which has since been left. None if no chapter was
    left by that game."""
    title, before, after = history.chapters
    others = [*before, *after]
    for index, (chapter, left_by) in enumerate(others):
        if left_by == game:
            tags = chapter.tags._replace(title=history.tags.title)
            root, place = chapter.root, Chapters(chapter.tags.title)
            there = change(History(root.position, Cursor(root), tags=tags, chapters=place))
            tags = chapter.tags._replace(title=there.chapters.title)
            others[index] = OtherChapter(Chapter(there.root, tags), game)
            chapters = Chapters(title, tuple(others[: len(before)]), tuple(others[len(before) :]))
            return replace(
                history, chapters=chapters, tags=history.tags._replace(title=there.tags.title)
            )
    return None


def _all(current: Round, *indexes: int) -> list[OtherChapter]:
    """Every chapter, of which those indexes must name some."""
    _, before, after = current.history.chapters
    chapters = [*before, OtherChapter(current.history.chapter(current.deal), current.id), *after]
    if not all(0 <= index < len(chapters) for index in indexes):
        raise GameStateError(say("That chapter is no longer in the study."))
    return chapters


def _among(current: Round, chapters: Sequence[OtherChapter]) -> Round:
    """The same round, with its chapter among these."""
    place = place_among(chapters, [it.game for it in chapters].index(current.id))
    return current._replace(history=replace(current.history, chapters=place))


def _opened(current: Round, chapters: Sequence[OtherChapter], index: int) -> Round:
    deal = chapters[index].chapter.tags.deal
    return Round(
        new_id(),
        history_among(current.history.tags.title, chapters, index),
        deal,
        grade(deal) if deal else None,
        current.time_limit,
        by_hand=False,
        past_game=current.origin,
        first_round=current.first_round or current.id,
    )
