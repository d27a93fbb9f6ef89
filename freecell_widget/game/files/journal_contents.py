"""What a journal's lines add up to. That is the same in any order, and with any line repeated."""

from datetime import datetime, timezone
from functools import cached_property
from typing import Any

from ..results import ResultEntry
from .journal_lines import (
    FindingsEntry,
    Line,
    NameEntry,
    SettingsEntry,
    WithdrawalEntry,
    write_line,
)
from .lesson_entries import AttemptEntry, LessonEntry
from .lesson_record import LessonRecord

_LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)


class Contents:
    def __init__(self) -> None:
        self.newest = _LONG_AGO  # the time of the latest line
        self.lessons = LessonRecord()
        # For each of these subjects, the one line that stands.
        self._games: dict[str, Line] = {}
        self._settings: dict[str, Line] = {}
        self._names: dict[str, Line] = {}
        self._findings: dict[str, Line] = {}

    def add(self, line: Line) -> None:
        self.newest = max(self.newest, line.when)
        match entry := line.entry:
            case ResultEntry() | WithdrawalEntry():
                vars(self).pop("results", None)
                _contest(self._games, entry.game, line)
            case LessonEntry():
                self.lessons.add(entry)
            case SettingsEntry(settings):
                for name in settings:
                    _contest(self._settings, name, line)
            case NameEntry():
                _contest(self._names, "learner", line)
            case FindingsEntry(game):
                _contest(self._findings, game, line)

    @cached_property
    def results(self) -> tuple[ResultEntry, ...]:
        """Oldest first."""
        dated = [
            (when, entry.game, entry)
            for when, entry in self._games.values()
            if isinstance(entry, ResultEntry)
        ]
        return tuple(entry for *_, entry in sorted(dated))

    @property
    def attempts(self) -> tuple[AttemptEntry, ...]:
        return self.lessons.attempts

    @property
    def settings(self) -> dict[str, Any]:
        return {
            name: entry.settings[name]
            for name, (_, entry) in self._settings.items()
            if isinstance(entry, SettingsEntry)
        }

    @property
    def name(self) -> str | None:
        """The name that the learner last gave."""
        entry = _standing(self._names, "learner")
        return entry.name if isinstance(entry, NameEntry) else None

    def result_of(self, game: str) -> ResultEntry | None:
        entry = _standing(self._games, game)
        return entry if isinstance(entry, ResultEntry) else None

    def findings_on(self, game: str) -> dict[str, Any] | None:
        entry = _standing(self._findings, game)
        return entry.findings if isinstance(entry, FindingsEntry) else None


def _standing(lines: dict[str, Line], subject: str) -> object:
    return lines[subject].entry if subject in lines else None


def _contest(lines: dict[str, Line], subject: str, line: Line) -> None:
    if (old := lines.get(subject)) is None or _replaces(line, old):
        lines[subject] = line


def _replaces(new: Line, old: Line) -> bool:
    """A game's first win stands. Otherwise the latest line does."""
    is_win = _is_win(new)
    if is_win != _is_win(old):
        return is_win
    if new.when != old.when:
        return new.when < old.when if is_win else new.when > old.when
    return write_line(new) > write_line(old)  # a coarse clock must not leave it to their order


def _is_win(line: Line) -> bool:
    return isinstance(line.entry, ResultEntry) and line.entry.result.won
