"""Study: the public face of a tree of lines."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from ..base.errors import NotationError
from ..base.files import FileKind, FilePath, full_path, read_file, replace_own
from ..base.words import quoted
from ..engine.moves import notation_of
from ..engine.position import Position
from ..language.catalogues import ENGLISH, check_language
from ..language.sentences import say
from .comments import with_plain_line_ends
from .pages.page import PAGE, output_html, page_html
from .text.faults import located_in
from .text.reading import read_lines
from .text.tags import Tags, read_tags, was_stored_with_rules_astray, write_tags
from .text.writing import write_lines
from .tree import Entry, Node, line_from, reading_order, way_to

MAX_MEGABYTES = 1
_KIND = FileKind("a study", lambda data: Study.parse(_decoded(data)))


class Study:
    """A game's lines, with comments. Immutable; get one from `parse`, `load` or `game.study`."""

    __slots__ = ("_language", "_root", "_tags", "_text")
    _root: Node
    _tags: Tags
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
        return study_of(*_read(text))

    @staticmethod
    def load(path: FilePath) -> Study:
        """Read a study from a file of UTF-8 text."""
        return read_file(full_path(path), MAX_MEGABYTES, lambda data: Study.parse(_decoded(data)))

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
        replace_own(full_path(path), PAGE, page_html(self._root, self._tags, language).encode())

    @property
    def title(self) -> str:
        """Empty if the study has none."""
        return self._tags.title

    @property
    def deal(self) -> int | None:
        """The deal's number, or None for a study of a position."""
        return self._tags.deal

    @property
    def start(self) -> Position:
        """The opening position, with the study's rules."""
        return self._root.position

    @property
    def lines(self) -> tuple[str, ...]:
        """The notation from the start to each end. The main line is first."""
        entries = reading_order(self._root)
        return tuple(
            notation_of(
                node.turn.move for node in [*_nodes(entries, index), *line_from(entry.node)]
            )
            for index, entry in enumerate(entries)
            if entry.branch or not index
        )

    @property
    def comments(self) -> tuple[tuple[str, str], ...]:
        """For each comment in reading order, the notation of the moves before it, and its text."""
        entries = reading_order(self._root)
        return tuple(
            (notation_of(node.turn.move for node in _nodes(entries, place)), comment.text)
            for index, entry in enumerate(entries)
            for place, comment in ((entry.parent, entry.node.intro), (index, entry.node.comment))
            if comment.text
        )

    def __str__(self) -> str:
        if self._text is None:
            lines = write_lines(reading_order(self._root))
            self._text = write_tags(self._tags, self.start) + (lines and f"\n{lines}\n")
        return self._text

    def __repr__(self) -> str:
        return f"Study.parse({str(self)!r})"

    def _repr_html_(self) -> str:
        return output_html(self._root, self._tags, self._language)

    # The text says all that a study holds, and it is flat however deep the tree is.
    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Study) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> dict[str, str]:
        return {"text": str(self), "language": self._language}

    def __setstate__(self, state: dict[str, str]) -> None:
        (self._root, self._tags), self._text = _read(state["text"]), None
        self._language = state["language"]


def study_of(root: Node, tags: Tags, language: str = ENGLISH) -> Study:
    study = object.__new__(Study)
    study._root, study._tags, study._text, study._language = root, tags, None, language
    return study


def stored_study(text: str) -> Study:
    """From a record of ours, which may hold a larger study than a file can."""
    return study_of(*_read(text))


def shown_in(study: Study, language: str) -> Study:
    return study_of(study._root, study._tags, language)


def tree_of(study: Study) -> Node:
    return study._root


def tags_of(study: Study) -> Tags:
    return study._tags


def _read(typed: str) -> tuple[Node, Tags]:
    text = with_plain_line_ends(typed)
    try:
        tags, start, offset = read_tags(text)
        return read_lines(start, text, offset), tags
    except NotationError as error:
        with suppress(NotationError):
            if was_stored_with_rules_astray(text):
                tags, start, offset = read_tags(text, as_written=True)
                return read_lines(start, text, offset), tags
        raise located_in(typed, error) from None


def _is_too_large(text: str) -> bool:
    limit = MAX_MEGABYTES * 10**6
    return len(text) > limit or len(text.encode(errors="replace")) > limit


def _decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise NotationError("It is not UTF-8 text. Save it again as UTF-8.") from None


def _nodes(entries: Sequence[Entry], index: int) -> list[Node]:
    return [entry.node for entry in way_to(entries, index)]
