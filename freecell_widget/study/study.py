"""Study: the public face of a tree of lines."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import NoReturn

from ..base.errors import NotationError
from ..base.files import FileKind, FilePath, full_path, read_file, replace_own
from ..base.words import quoted
from ..engine.position import Position
from ..language.catalogues import ENGLISH, check_language
from ..language.sentences import say
from .chapter import Chapter, renamed
from .comments import tidy
from .pages.page import PAGE, output_html, page_html, warn_of_unanswered
from .text.chapters import read_study, write_study
from .text.head import begins_with_a_tag
from .text.tags import Tags
from .tree import Node, line_from, notations_to, reading_order

MAX_MEGABYTES = 1
_KIND = FileKind("a study", lambda data: is_a_study(data) and study_in(data))


class Study:
    """Chapters of lines, with comments. Immutable; get one from `parse`, `load` or `game.study`.

    `deal`, `start`, `lines` and `comments` are those of the first chapter.
    """

    __slots__ = ("_chapters", "_language", "_text", "_title")
    _title: str
    _chapters: tuple[Chapter, ...]
    _text: str | None
    _language: str  # of its page's own words

    def __init__(self, *args: NoReturn, **kwargs: NoReturn) -> None:
        raise TypeError("Get a study from Study.parse(text), Study.load(path) or game.study.")

    @staticmethod
    def parse(text: str) -> Study:
        """Read a study's text. A NotationError names the line, the move and the cause."""
        if not isinstance(text, str):
            raise TypeError(f"A study's text must be a str, not {quoted(text)}.")
        if _is_too_large(text):
            raise NotationError(
                say("The study is too large: the limit is {size} MB.", size=MAX_MEGABYTES)
            )
        return study_with(*read_study(text))

    @staticmethod
    def load(path: FilePath) -> Study:
        """Read a study from a file of UTF-8 text."""
        return read_file(full_path(path), MAX_MEGABYTES, study_in)

    @staticmethod
    def join(studies: Iterable[Study], *, title: str = "") -> Study:
        """The studies' chapters in order, under one title."""
        if isinstance(studies, str) or not isinstance(studies, Iterable):
            raise TypeError(f"Give a list of studies, not {quoted(studies)}.")
        if not (parts := list(studies)):
            raise ValueError("Give at least one study to join.")
        for part in parts:
            if not isinstance(part, Study):
                raise TypeError(f"Give studies, such as Study.load(path), not {quoted(part)}.")
        if not isinstance(title, str):
            raise TypeError(f"A title must be text, not {quoted(title)}.")
        chapters = [chapter for part in parts for chapter in named_chapters(part)]
        return study_with(tidy(title), chapters, parts[0]._language)

    def save(self, path: FilePath) -> None:
        """Write the study's text. It replaces only a study."""
        if _is_too_large(str(self)):
            raise ValueError(
                f"This study could not be opened again: its text is over {MAX_MEGABYTES} MB."
            )
        replace_own(full_path(path), _KIND, str(self).encode())

    def save_page(self, path: FilePath, *, language: str | None = None) -> None:
        """Write one HTML file on which a reader steps through it, with no kernel or network.

        Its controls are in `language`, or else in that of the game that the study came from.
        """
        language = self._language if language is None else check_language(language)
        page = page_html(self._title, self._chapters, language)
        replace_own(full_path(path), PAGE, page.encode())
        warn_of_unanswered(self._chapters)

    @property
    def title(self) -> str:
        """Empty if the study has none."""
        return self._title

    @property
    def chapters(self) -> tuple[Study, ...]:
        """Studies of one chapter each. A plain study is its own only chapter."""
        return tuple(study_of(it.root, it.tags, self._language) for it in named_chapters(self))

    @property
    def deal(self) -> int | None:
        """The deal's number, or None for a study of a position."""
        return tags_of(self).deal

    @property
    def start(self) -> Position:
        """The opening position, with the study's rules."""
        return tree_of(self).position

    @property
    def lines(self) -> tuple[str, ...]:
        """The notation from the start to each end. The main line is first."""
        entries = reading_order(root := tree_of(self))
        firsts = (entry.node for entry in entries if entry.branch or not entry.played)
        ends = [[first, *line_from(first)][-1] for first in firsts]
        return tuple(notations_to(root, ends))

    @property
    def comments(self) -> tuple[tuple[str, str], ...]:
        """For each comment in reading order, the notation of the moves before it, and its text."""
        entries = reading_order(root := tree_of(self))
        found = [
            (entries[place].node, comment.text)
            for index, entry in enumerate(entries)
            for place, comment in ((entry.parent, entry.node.intro), (index, entry.node.comment))
            if comment.text
        ]
        ways = notations_to(root, [node for node, _ in found])
        return tuple((way, text) for way, (_, text) in zip(ways, found, strict=True))

    def __str__(self) -> str:
        if self._text is None:
            self._text = write_study(self._title, self._chapters)
        return self._text

    def __repr__(self) -> str:
        return f"Study.parse({str(self)!r})"

    def _repr_html_(self) -> str:
        return output_html(self._title, self._chapters, self._language)

    # The text says all that a study holds, and it is flat however deep the tree is.
    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Study) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> dict[str, str]:
        return {"text": str(self), "language": self._language}

    def __setstate__(self, state: dict[str, str]) -> None:
        _fill(self, *read_study(state["text"]), state["language"])


def study_with(title: str, chapters: Sequence[Chapter], language: str = ENGLISH) -> Study:
    _fill(study := object.__new__(Study), title, chapters, language)
    return study


def study_of(root: Node, tags: Tags, language: str = ENGLISH) -> Study:
    """A plain study, of one chapter."""
    return study_with(tags.title, [Chapter(root, tags._replace(title=""))], language)


def is_a_study(data: bytes) -> bool:
    """Whether a file is meant as one. It may still have a fault."""
    return begins_with_a_tag(data.decode(json.detect_encoding(data), errors="replace"))


def study_in(data: bytes) -> Study:
    """From a file's bytes."""
    try:
        return Study.parse(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise NotationError(say("It is not UTF-8 text. Save it again as UTF-8.")) from None


def stored_study(text: str) -> Study:
    """From a record of ours, which may hold a larger study than a file can."""
    return study_with(*read_study(text))


def shown_in(study: Study, language: str) -> Study:
    return study_with(study._title, study._chapters, language)


def chapters_of(study: Study) -> tuple[Chapter, ...]:
    return study._chapters


def named_chapters(study: Study) -> tuple[Chapter, ...]:
    """As they stand among others: an only chapter with no title takes that of its study."""
    first, *others = study._chapters
    return study._chapters if others or first.tags.title else (renamed(first, study._title),)


def tree_of(study: Study) -> Node:
    """That of its first chapter."""
    return study._chapters[0].root


def tags_of(study: Study) -> Tags:
    """Those of its first chapter, with the study's title."""
    return study._chapters[0].tags._replace(title=study._title)


def _fill(study: Study, title: str, chapters: Sequence[Chapter], language: str) -> None:
    if title and len(chapters) == 1 and chapters[0].tags.title == title:
        chapters = [renamed(chapters[0], "")]  # that is a plain study
    study._title, study._chapters = title, tuple(chapters)
    study._text, study._language = None, language


def _is_too_large(text: str) -> bool:
    limit = MAX_MEGABYTES * 10**6
    return len(text) > limit or len(text.encode(errors="replace")) > limit
