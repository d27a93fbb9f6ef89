"""One chapter of a study: an opening position with its tree."""

from dataclasses import dataclass
from functools import cached_property

from .text.tags import Tags, write_chapter_tags
from .text.writing import write_lines
from .tree import Node, level_order, reading_order


@dataclass(frozen=True, eq=False, repr=False)
class Chapter:
    """It remembers its text, so an edit of another chapter does not write this one again."""

    root: Node
    tags: Tags  # their title is the chapter's own

    @cached_property
    def text(self) -> str:
        """Without the tags Format, Title and Chapter, which depend on the rest of the study."""
        lines = write_lines(reading_order(self.root))
        return write_chapter_tags(self.tags, self.root.position) + (lines and f"\n{lines}\n")

    @cached_property
    def version(self) -> int:
        """The earliest version of the text that can hold it."""
        return 2 if any(it.comment.has_terms for it in level_order(self.root)[0]) else 1


def renamed(chapter: Chapter, title: str) -> Chapter:
    return Chapter(chapter.root, chapter.tags._replace(title=title))
