"""A reviewed game as a study: notes as comments, and better lines beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...engine.position import Turn
from ...language.sentences import paragraph
from ...study.comments import NO_COMMENT
from ...study.cursor import Cursor
from ...study.study import Study, study_of, tags_of, tree_of
from ...study.tree import Node
from ..lines import played
from .notes import Note

_GLYPHS = {"loss": "??", "narrow": "?!", "slow": "?!"}


def annotated(
    game: Study, line: Sequence[Turn], notes: Iterable[tuple[Sequence[Turn], Note]]
) -> Study:
    """`line` becomes the main line. Each note comes with the line whose moves it counts."""
    root = _along(tree_of(game), line).promoted().root
    # With no move to put others beside, every note is on the start.
    if not line:
        texts = (note.text for _, note in notes)
        return study_of(_commented(Cursor(root.with_children(())), *texts).root, tags_of(game))
    for turns, note in notes:
        at = _commented(_along(root, turns[: note.number]), note.text)
        if note.number:
            at = at.changed(glyph=at.node.glyph or _GLYPHS.get(note.kind, "")).back()
        for turn in played(at.node.position, note.line):
            at = at.after(turn, given=True)
        root = at.root
    return study_of(_ending_at(_along(root, line)), tags_of(game))


def _along(root: Node, turns: Iterable[Turn]) -> Cursor:
    at = Cursor(root)
    for turn in turns:
        at = at.after(turn)
    return at


def _commented(at: Cursor, *texts: str) -> Cursor:
    comment = at.node.comment
    return at.changed(comment=comment._replace(text=paragraph(comment.text, *texts)))


def _ending_at(end: Cursor) -> Node:
    """What went on from the end of the main line now follows a side line that repeats its move."""
    last, above = end.node, end.back()
    if not last.children:
        return above.root
    again = replace(last, comment=NO_COMMENT, glyph="")
    return above.changed(children=(last.with_children(()), again, *above.node.children[1:])).root
