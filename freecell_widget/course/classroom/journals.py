"""The learners in a class's files. An entry counts once, for whoever first handed it in."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timezone
from itertools import islice, pairwise
from typing import NamedTuple

from ...base.collector import collector_paused
from ...base.errors import NotationError
from ...language.sentences import all_of, say, say_count
from ...records.journal.lesson_entries import AttemptEntry, LessonEntry, TimeEntry
from ...records.journal.lesson_record import LessonRecord
from ...records.journal.signatures import (
    Signature,
    entry_of,
    is_same_learner,
    is_same_name,
    is_work,
    signatures_in,
)
from ...records.journal.text import Written, entries_in
from .file_names import FileLabel, labels_of, stem_of
from .sources import File, Unreadable, check_file_size, with_zips_opened

_LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)


class LearnerJournal(NamedTuple):
    file: str  # the learner's fullest
    record: LessonRecord


class ClassJournals(NamedTuple):
    learners: dict[str, LearnerJournal]
    unread: dict[str, str]  # the reason for each file that gave nothing
    doubts: list[str]  # what the files leave unexplained, and how it was counted


class _Journal(NamedTuple):
    file: str
    label: FileLabel
    signatures: list[Signature]
    unsigned: list[Written]

    @property
    def is_named_as_signed(self) -> bool:
        return not self.label.name or is_same_name(self.label.name, self.signatures[-1].entry.name)


@dataclass(eq=False)
class _Part:
    """What one file holds of one learner's work. Nearly every file is a single part."""

    file: str
    sender: str
    signatures: list[Signature] = field(default_factory=list)
    entries: set[LessonEntry] = field(default_factory=set)
    name: str | None = None

    @property
    def order(self) -> tuple[object, ...]:
        """By how far the work had come when it was first handed in."""
        first = _lesson_entries(self.signatures[0].signed) if self.signatures else self.entries
        newest = max((it.when for it in first), default=_LONG_AGO)
        return newest, not self.signatures, len(self.file), self.file

    @property
    def authority(self) -> tuple[object, ...]:
        """Of a learner's parts, the latest signature gives the name."""
        if not self.signatures:
            return _LONG_AGO, bool(self.name), len(self.entries)
        last = self.signatures[-1]
        return last.when, self.name == last.entry.name, len(self.entries)

    def is_by_the_learner_of(self, other: "_Part") -> bool:
        if {it.written.text for it in self.signatures} & {
            it.written.text for it in other.signatures
        }:
            return True
        if self.name and other.name:
            is_linked = self.entries & other.entries or (
                self.sender and self.sender == other.sender
            )
            return is_same_name(self.name, other.name) and bool(is_linked)
        return any(map(_is_telling, self.entries & other.entries))


@collector_paused()
def read_class(files: Iterable[File]) -> ClassJournals:
    found = ClassJournals({}, {}, [])
    groups: list[list[_Part]] = []  # each learner's parts
    for part in sorted(_parts(_journals(files, found), found.doubts), key=lambda it: it.order):
        if group := next((it for it in groups if any(map(part.is_by_the_learner_of, it))), None):
            group.append(part)
        else:
            groups.append([part])
    owners: dict[LessonEntry, str] = {}
    held: dict[str, set[LessonEntry]] = {}
    named = dict(zip(_names(groups), groups, strict=True))
    for name, group in named.items():
        held[name] = set().union(*(part.entries for part in group))
        others = sorted(
            {owners.setdefault(it, name) for it in held[name] if _is_telling(it)} - {name}
        )
        fullest = max(group, key=lambda it: (len(it.entries), it.authority))
        if others:
            found.doubts.append(
                say(
                    "{file} has work that {others} handed in first. "
                    "That work does not count for {name}.",
                    file=fullest.file,
                    others=all_of(others),
                    name=name,
                )
            )
        found.doubts.extend(_other_names(name, group))
        if (own := held[name].difference(*map(held.__getitem__, others))) or not others:
            found.learners[name] = LearnerJournal(fullest.file, LessonRecord(own))
        else:
            found.unread[fullest.file] = say(
                "All that it has counts for {others}.", others=all_of(others)
            )
        for part in group:
            if part.file != fullest.file and part.entries <= fullest.entries:
                found.unread[part.file] = say(
                    "All that it has is also in {file}, by the same learner.", file=fullest.file
                )
    for it in found.learners.values():
        found.unread.pop(it.file, None)
    in_order = sorted(found.learners.items(), key=lambda it: (it[0].casefold(), it[0]))
    return ClassJournals(dict(in_order), found.unread, list(dict.fromkeys(found.doubts)))


def _journals(files: Iterable[File], found: ClassJournals) -> list[_Journal]:
    read: dict[str, tuple[list[Signature], list[Written]]] = {}
    for name, data in with_zips_opened(files):
        while name in read or name in found.unread:  # uploads and zips can repeat a name
            name = f"{name.removesuffix('.jsonl')} (1).jsonl"
        try:
            entries = _entries(name, data)
        except (Unreadable, NotationError) as why:
            found.unread[name] = why.args[0]
            continue
        signatures, unsigned = signatures_in(entries)
        read[name] = (
            [it._replace(signed=_needed(it.signed)) for it in signatures],
            _needed(unsigned),
        )
        if damaged := sum(not it.line for it in entries):
            found.doubts.append(
                say_count(
                    "{file} has {count} damaged line, left out here.",
                    "{file} has {count} damaged lines, left out here.",
                    damaged,
                    file=name,
                )
            )
    labels = labels_of(read)
    journals = [_Journal(it, labels[it], *read[it]) for it in sorted(read)]
    for journal in journals:
        found.doubts.extend(_changes_of_name(journal))
    return journals


def _entries(name: str, data: bytes | Unreadable) -> list[Written]:
    if isinstance(data, Unreadable):
        raise data
    if not data:
        raise Unreadable(say("It is empty."))
    check_file_size(name, len(data))
    return entries_in(data)


def _needed(entries: list[Written]) -> list[Written]:
    """Of other work than lessons, a report asks only whether there is any. Holding a whole class's
    games would fill the memory."""
    lessons = [it for it in entries if it.line and isinstance(it.line.entry, LessonEntry)]
    return [*lessons, *islice(filter(is_work, entries), 1)]


def _parts(journals: list[_Journal], doubts: list[str]) -> Iterator[_Part]:
    holders: dict[str, _Journal] = {}  # for a signature, the file that was handed in under it
    signed = (it for it in journals if it.signatures)
    for it in sorted(signed, key=lambda it: (not it.is_named_as_signed, len(it.unsigned))):
        holders.setdefault(it.signatures[-1].written.text, it)
    for journal in journals:
        parts = [_Part(journal.file, journal.label.sender)]
        for signature in journal.signatures:
            if (earlier := parts[-1].signatures) and _is_new(signature, earlier[-1], holders):
                parts.append(_Part(journal.file, journal.label.sender))
            parts[-1].signatures.append(signature)
            parts[-1].entries |= _lesson_entries(signature.signed)
            parts[-1].name = signature.entry.name
        if journal.signatures and _went_on_as_another(journal, holders):
            doubts.append(
                say(
                    "{file} begins with work that {other} handed in. "
                    "Only the rest counts for {name}.",
                    file=journal.file,
                    other=parts[-1].name,
                    name=journal.label.name,
                )
            )
            parts.append(_Part(journal.file, journal.label.sender))
        last = parts[-1]
        last.entries |= _lesson_entries(journal.unsigned)
        if not last.name or (journal.label.is_chosen and not _ends_with(journal.label, last.name)):
            last.name = journal.label.name
        yield from parts


def _is_new(signature: Signature, earlier: Signature, holders: dict[str, _Journal]) -> bool:
    """A name that is unlike the last, or was given before version 3, may be another learner's.

    It is taken for a correction if it came before any more work, and no file has the earlier name.
    """
    if is_same_learner(earlier.entry, signature.entry):
        return False
    return any(map(is_work, signature.signed)) or earlier.written.text in holders


def _went_on_as_another(journal: _Journal, holders: dict[str, _Journal]) -> bool:
    """Whether its unsigned work follows a hand-in that arrived in someone else's file."""
    holder = holders[journal.signatures[-1].written.text]
    is_apart = holder.label.name != journal.label.name and not journal.is_named_as_signed
    return is_apart and any(map(is_work, journal.unsigned))


def _ends_with(label: FileLabel, name: str) -> bool:
    """As where a school's system has put its own words before the file's name."""
    return (label.name or "").endswith((f"_{name}", f"-{name}"))


def _is_telling(entry: LessonEntry) -> bool:
    """Two learners may open a step in the same millisecond, but will not also take equally long."""
    return isinstance(entry, (AttemptEntry, TimeEntry))


def _lesson_entries(entries: Iterable[Written]) -> set[LessonEntry]:
    return {entry for entry in map(entry_of, entries) if isinstance(entry, LessonEntry)}


def _names(groups: list[list[_Part]]) -> list[str]:
    """Namesakes are told apart by as much of their files' names as that takes."""
    parts = [max(group, key=lambda it: it.authority) for group in groups]
    names = [it.name or stem_of(it.file) for it in parts]
    for fuller in (
        [stem_of(it.file) for it in parts],
        [it.file for it in parts],
        [f"{it.file} ({number})" for number, it in enumerate(parts, 1)],
    ):
        uses = Counter(names)
        names = [new if uses[it] > 1 else it for it, new in zip(names, fuller, strict=True)]
    return names


def _changes_of_name(journal: _Journal) -> Iterator[str]:
    for earlier, later in pairwise(it.entry for it in journal.signatures):
        if not is_same_learner(earlier, later):
            yield say(
                "A journal was handed in as {earlier} and later as {later}, and does "
                "not say whether they are one learner. Its work counts once.",
                earlier=earlier.name,
                later=later.name,
            )


def _other_names(name: str, group: list[_Part]) -> Iterator[str]:
    """Copies of a journal that arrived under names which nobody signed."""
    signed = {it.entry.name for part in group for it in part.signatures}
    known = {*signed, max(group, key=lambda it: it.authority).name}
    for part in group:
        if part.name and not any(it and is_same_name(it, part.name) for it in known):
            yield say(
                "{file} is a copy of the journal of {name}, and counts only for {name}.",
                file=part.file,
                name=name,
            )
