"""What a journal's lines add up to. That is the same in any order, and with any line repeated."""

from datetime import datetime
from functools import cached_property
from typing import Any

from ...play.results import Advice, ResultEntry
from ..kept_studies import KeptStudies, StudyEntry, StudyText, version_of
from ..stored_results import studies_in_results
from ..tally import with_advice
from .board_entries import DraftEntry
from .endings import LONG_AGO, adds_to, standing_line
from .lesson_entries import AttemptEntry, LessonEntry
from .lesson_record import LessonRecord
from .lines import (
    FindingsEntry,
    HandoverEntry,
    JournalLine,
    NameEntry,
    OpenedEntry,
    SettingsEntry,
    WithdrawalEntry,
    write_line,
)


class Contents:
    def __init__(self) -> None:
        self.newest = LONG_AGO  # the time of the latest line
        self.lessons = LessonRecord()
        self.studies = KeptStudies()
        self.advice: dict[Advice, None] = {}  # in the order in which it came
        self._games: dict[str, list[JournalLine]] = {}
        # For each of these subjects, the one line that stands.
        self._settings: dict[str, JournalLine] = {}
        self._latest: dict[str, JournalLine] = {}
        self._findings: dict[str, JournalLine] = {}
        self._opened: dict[str, JournalLine] = {}

    def add(self, line: JournalLine) -> None:
        self.newest = max(self.newest, line.when)
        match entry := line.entry:
            case ResultEntry() | WithdrawalEntry():
                vars(self).pop("results", None)
                lines = self._games.setdefault(entry.game, [])
                lines += [] if any(line is known for known in lines) else [line]
            case Advice():
                vars(self).pop("results", None)
                self.advice[entry] = None
            case DraftEntry():
                _contest(self._latest, "draft", line)
            case StudyEntry():
                self.studies.add(line.when, entry)
            case LessonEntry():
                self.lessons.add(entry)
            case SettingsEntry(settings):
                for name in settings:
                    _contest(self._settings, name, line)
            case NameEntry():
                _contest(self._latest, "learner", line)
            case HandoverEntry():
                _contest(self._latest, "handover", line)
            case FindingsEntry(game):
                _contest(self._findings, game, line)
            case OpenedEntry(name):
                _contest(self._opened, name, line)

    @cached_property
    def results(self) -> tuple[ResultEntry, ...]:
        """Oldest first."""
        dated = [
            (entry.result.when or LONG_AGO, when, entry.game, entry)
            for when, entry in map(standing_line, self._games.values())
            if isinstance(entry, ResultEntry)
        ]
        return with_advice((entry for *_, entry in sorted(dated)), self.advice)

    @property
    def all_studies(self) -> list[tuple[datetime, StudyText]]:
        """Oldest first, with those that an older journal has only among its results."""
        kept = self.studies
        older = studies_in_results(it for it in self.results if not kept.has_game(it.game))
        others = {
            study.text: (entry.result.when or LONG_AGO, study)
            for entry, study in older
            if version_of(study.text) not in kept
        }
        return sorted([*kept.standing(), *others.values()])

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
        entry = _standing(self._latest, "learner")
        return entry.name if isinstance(entry, NameEntry) else None

    @property
    def handover(self) -> str | None:
        """The id of the latest."""
        entry = _standing(self._latest, "handover")
        return entry.id if isinstance(entry, HandoverEntry) else None

    @property
    def draft(self) -> DraftEntry | None:
        entry = _standing(self._latest, "draft")
        return entry if isinstance(entry, DraftEntry) else None

    def has_game(self, game: str) -> bool:
        return game in self._games or self.studies.has_game(game)

    @property
    def opened_lessons(self) -> list[str]:
        """The text of each one's lesson file, newest first."""
        lines = self._opened.values()
        dated = [(when, it.text) for when, it in lines if isinstance(it, OpenedEntry) and it.text]
        return [text for _, text in sorted(dated, reverse=True)]

    def result_of(self, game: str) -> ResultEntry | None:
        entry = standing_line(self._games[game]).entry if game in self._games else None
        return entry if isinstance(entry, ResultEntry) else None

    def lacks(self, copy: ResultEntry) -> bool:
        """Whether a save's copy of a result would add anything."""
        return adds_to(copy, self._games.get(copy.game, ()))

    def findings_on(self, game: str) -> dict[str, Any] | None:
        entry = _standing(self._findings, game)
        return entry.findings if isinstance(entry, FindingsEntry) else None


def _standing(lines: dict[str, JournalLine], subject: str) -> object:
    return lines[subject].entry if subject in lines else None


def _contest(lines: dict[str, JournalLine], subject: str, line: JournalLine) -> None:
    if (old := lines.get(subject)) is None or _replaces(line, old):
        lines[subject] = line


def _replaces(new: JournalLine, old: JournalLine) -> bool:
    if new.when != old.when:
        return new.when > old.when
    return write_line(new) > write_line(old)  # a coarse clock must not leave it to their order
