"""Reads the bytes of a journal as its entries."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...base.errors import NotationError
from ...base.json_objects import JsonObject, check_version
from ...language.sentences import say
from .contents import Contents
from .lines import FORMAT, VERSION, JournalLine, read_line

_START = json.dumps({"format": FORMAT})[:-1]
_DECODER = json.JSONDecoder()


class Written(NamedTuple):
    """An entry with its text, which stays the same in every copy of the journal."""

    text: str
    line: JournalLine | None
    damage: str | None = None  # why it has no line


class Reader:
    """It takes a file's lines in order, since the first says whether the file is a journal."""

    def __init__(self, learner: str | None = None) -> None:
        self._learner, self.is_journal = learner, False

    def read(self, line: bytes) -> Iterator[Written]:
        """Joining a copy to a file that ends in a torn line puts two entries on one line."""
        text = line.decode(errors="replace").removeprefix("\ufeff")
        is_joined = text.find(_START, 1) > 0
        pieces = text.replace(_START, f"\n{_START}").split("\n") if is_joined else (text,)
        return map(self._entry, filter(None, map(str.strip, pieces)))

    def _entry(self, text: str) -> Written:
        try:
            content, end = _DECODER.raw_decode(text)
        except (ValueError, RecursionError):
            content = None
        if not (isinstance(content, dict) and content.get("format") == FORMAT):
            is_torn = content is None and _START.startswith(text[: len(_START)].rstrip("\0"))
            if self.is_journal or is_torn:
                return Written(text, None, "It is not a whole entry.")
            raise NotationError(
                say(
                    'It is not a journal, which is UTF-8 text with "format": "{format}" on each '
                    "line. If an editor has saved it in another encoding, save it again as UTF-8.",
                    format=FORMAT,
                )
            )
        self.is_journal = True
        stored = JsonObject(content, "the line")
        check_version(stored, VERSION)
        try:
            return Written(text[:end], read_line(stored, self._learner))
        except (ValueError, OverflowError) as error:
            return Written(text, None, str(error))


def entries_in(data: bytes) -> list[Written]:
    """Each once, in the order of the file. A NotationError if the bytes are no journal."""
    reader = Reader()
    return list({it.text: it for line in data.split(b"\n") for it in reader.read(line)}.values())


def text_of(entries: Iterable[Written]) -> str:
    return "".join(f"{it.text}\n" for it in entries)


def contents_in(entries: Iterable[Written]) -> Contents:
    contents = Contents()
    for it in entries:
        if it.line:
            contents.add(it.line)
    return contents
