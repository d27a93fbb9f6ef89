"""The studies in a record. Each version is known by its text, and names the one that it replaces.

So two boards that edit one study never overwrite each other: both of their latest versions stand.
"""

from bisect import bisect_left
from collections import ChainMap
from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from ..base.errors import NotationError
from ..base.json_objects import JsonObject


class StudyText(NamedTuple):
    game: str  # the id of the game that it was written on
    text: str


class StudyEntry(NamedTuple):
    """With `same`, the text is only what lies between so many characters at the two ends of the
    replaced version. That keeps a line short, however long the study is."""

    game: str
    study: str | None  # the version's id, or None if the study has no words left
    replaces: str | None = None
    text: str = ""
    same: tuple[int, int] | None = None


def version_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def shortened(entry: StudyEntry, replaced_text: str) -> StudyEntry:
    text = entry.text
    head = _shared_start(replaced_text, text)
    tail = _shared_start(replaced_text[head:][::-1], text[head:][::-1])
    return entry._replace(text=text[head : len(text) - tail], same=(head, tail))


def _shared_start(one: str, other: str) -> int:
    places = range(min(len(one), len(other)))
    return bisect_left(places, True, key=lambda last: one[: last + 1] != other[: last + 1])


def read_study_entry(stored: JsonObject) -> StudyEntry:
    study, replaces = stored.text_or_none("study"), stored.text_or_none("replaces")
    same: Any = tuple(stored.of_type("same", list, "a list")) if "same" in stored else None
    if same is not None and list(map(type, same)) != [int, int]:
        raise NotationError('"same" must be two whole numbers.')
    return StudyEntry(stored.text("game"), study, replaces, stored.text("text"), same)


class _Dated(NamedTuple):
    when: datetime
    entry: StudyEntry


class KeptStudies:
    """What the lines add up to, in any order and with any line repeated."""

    def __init__(self) -> None:
        # By version. Its first line can only build on versions that are older still.
        self._first: dict[str, _Dated] = {}
        self._last: dict[str, _Dated] = {}
        self._replaced_by: dict[str, _Dated] = {}
        self._by_game: dict[str, _Dated] = {}
        self._texts: dict[str, str] = {}  # of the versions that stood when last asked
        self._latest: dict[str, str] = {}  # the one that was worked out last

    def add(self, when: datetime, entry: StudyEntry) -> None:
        line = _Dated(when, entry)
        if entry.study and (entry.study not in self._first or when < self._first[entry.study].when):
            self._first[entry.study] = line
        subjects = entry.study, entry.replaces, entry.game
        for lines, key in zip(
            (self._last, self._replaced_by, self._by_game), subjects, strict=True
        ):
            if key and (key not in lines or _order(line) > _order(lines[key])):
                lines[key] = line

    def __contains__(self, version: object) -> bool:
        return version in self._last

    def has_game(self, game: str) -> bool:
        return game in self._by_game

    def latest_on(self, game: str) -> str | None:
        return self._by_game[game].entry.study if self.has_game(game) else None

    def is_an_edit(self, version: str) -> bool:
        return version in self and self._last[version].entry.replaces is not None

    def stands(self, version: str) -> bool:
        replaced = self._replaced_by.get(version)
        return version in self and not (replaced and replaced.when >= self._last[version].when)

    def standing(self, among: Iterable[str] | None = None) -> list[tuple[datetime, StudyText]]:
        """Each with the time of its latest change, oldest first."""
        versions = filter(self.stands, self._last if among is None else among)
        found = {version: text for version in versions if (text := self.text_of(version))}
        self._texts = found
        return sorted(
            (self._last[version].when, StudyText(self._last[version].entry.game, text))
            for version, text in found.items()
        )

    def grown_from(self, game: str, version: str) -> str | None:
        """The latest text of what was written on a game, which ended as that version."""
        latest = self.latest_on(game) if self.has_game(game) else version
        while latest and latest in self and not self.stands(latest):
            replacement = self._replaced_by[latest]
            if replacement.when == self._last[latest].when:
                return None
            latest = replacement.entry.study
        return self.text_of(latest) if latest else None

    def text_of(self, version: str) -> str | None:
        """None if a line that it builds on is missing."""
        changes: list[_Dated] = []
        base: str | None = version
        known = ChainMap(self._texts, self._latest)
        while base and base not in known:
            line = self._first.get(base)
            if line is None or (changes and line.when >= changes[-1].when):
                return None
            changes.append(line)
            base = line.entry.replaces if line.entry.same else None
        text = known[base] if base else ""
        for _, entry in reversed(changes):
            head, tail = entry.same or (0, 0)
            text = text[:head] + entry.text + text[len(text) - tail :]
        self._latest = {version: text}
        return text


def _order(line: _Dated) -> tuple[datetime, str, str]:
    """A coarse clock must not leave it to the order of the lines."""
    return line.when, line.entry.study or "", line.entry.game
