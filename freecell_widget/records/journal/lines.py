"""The lines of a journal, as described in docs/formats.md."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from ...base.errors import NotationError
from ...base.json_objects import JsonObject
from ...play.results import Advice, ResultEntry
from ..kept_studies import StudyEntry, read_study_entry
from ..stored_results import read_entry, without_long_words, write_entry
from .board_entries import DraftEntry, read_advice, read_draft, write_advice, write_draft
from .lesson_entries import LESSON_KINDS, LessonEntry, read_lesson_entry

FORMAT = "freecell-widget-journal"
VERSION = 3


class WithdrawalEntry(NamedTuple):
    game: str


class SettingsEntry(NamedTuple):
    settings: dict[str, Any]


class NameEntry(NamedTuple):
    """A signature. Before version 3 it had no `signs`, and signed every earlier line."""

    name: str
    signs: tuple[str, ...] | None = None
    corrects: str | None = None  # the misspelt name that it replaces


class FindingsEntry(NamedTuple):
    """What the coach has proven about a game, kept to spare another search."""

    game: str
    findings: dict[str, Any]


class OpenedEntry(NamedTuple):
    """A lesson that was opened from a file or a link, and so stays on the menu."""

    name: str
    text: str | None  # that of its lesson file, or None once it is taken off the menu


class HandoverEntry(NamedTuple):
    """The journal has gone to another learner, which tells its other boards and autosaves."""

    id: str


JournalEntry = (
    ResultEntry
    | WithdrawalEntry
    | StudyEntry
    | LessonEntry
    | SettingsEntry
    | NameEntry
    | FindingsEntry
    | OpenedEntry
    | HandoverEntry
    | Advice
    | DraftEntry
)

_KINDS: dict[type, str] = {
    ResultEntry: "result",
    WithdrawalEntry: "withdrawal",
    StudyEntry: "study",
    **LESSON_KINDS,
    SettingsEntry: "settings",
    NameEntry: "name",
    FindingsEntry: "findings",
    OpenedEntry: "opened",
    HandoverEntry: "handover",
    Advice: "advice",
    DraftEntry: "draft",
}
_KIND_NAMES = tuple(_KINDS.values())


class JournalLine(NamedTuple):
    when: datetime
    entry: JournalEntry


def write_line(line: JournalLine) -> bytes:
    """Each line names its format and its time, so none depends on another's place in the file."""
    kind = _KINDS[type(line.entry)]
    head = {"format": FORMAT, "version": VERSION, "kind": kind, "when": line.when.isoformat()}
    return json.dumps(head | _fields(line.entry)).encode() + b"\n"


def _fields(entry: JournalEntry) -> dict[str, Any]:
    match entry:
        case ResultEntry():
            return without_long_words(write_entry(entry))
        case LessonEntry():
            return entry.fields()
        case Advice():
            return write_advice(entry)
        case DraftEntry():
            return write_draft(entry)
    return entry._asdict()


def read_line(stored: JsonObject, learner: str | None) -> JournalLine:
    when = stored.time("when")
    match kind := stored.choice("kind", _KIND_NAMES):
        case _ if kind in LESSON_KINDS.values():
            return JournalLine(when, read_lesson_entry(kind, stored, learner, when))
        case "result":
            return JournalLine(
                when, read_entry(stored, when if stored.get("version") == 1 else None)
            )
        case "withdrawal":
            return JournalLine(when, WithdrawalEntry(stored.text("game")))
        case "study":
            return JournalLine(when, read_study_entry(stored))
        case "settings":
            return JournalLine(when, SettingsEntry(stored.of_type("settings", dict, "an object")))
        case "name":
            return JournalLine(when, _read_name(stored))
        case "handover":
            return JournalLine(when, HandoverEntry(stored.text("id")))
        case "advice":
            return JournalLine(when, read_advice(stored))
        case "draft":
            return JournalLine(when, read_draft(stored))
        case "opened":
            return JournalLine(when, OpenedEntry(stored.text("name"), stored.text_or_none("text")))
    findings = stored.of_type("findings", dict, "an object")
    return JournalLine(when, FindingsEntry(stored.text("game"), findings))


def _read_name(stored: JsonObject) -> NameEntry:
    signs = tuple(stored.of_type("signs", list, "a list")) if "signs" in stored else None
    if not all(isinstance(it, str) for it in signs or ()):
        raise NotationError('"signs" must be a list of texts.')
    return NameEntry(stored.text("name"), signs, stored.text_or_none("corrects"))
