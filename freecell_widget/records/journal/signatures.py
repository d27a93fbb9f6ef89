"""Whose work a journal's entries are.

Hand in signs the entries that are not signed yet. What is signed is that learner's for good. The
rest is nobody's yet, and whoever is at the board may claim it, piece by piece.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from ...play.results import Advice, ResultEntry
from ..kept_studies import StudyEntry
from .board_entries import DraftEntry
from .lesson_entries import AttemptEntry, HintEntry, LessonEntry, StepEntry, Task, TimeEntry
from .lines import (
    FindingsEntry,
    HandoverEntry,
    JournalEntry,
    JournalLine,
    NameEntry,
    OpenedEntry,
    SettingsEntry,
    WithdrawalEntry,
    write_line,
)
from .text import Written, contents_in, entries_in

_ID_LENGTH = 12
_NEARLY = 0.75  # Anna is nearly Ana, and Dan is not
_OF_A_GAME = (ResultEntry, WithdrawalEntry, FindingsEntry, StudyEntry)
_NO_WORK = (
    SettingsEntry,
    NameEntry,
    FindingsEntry,
    WithdrawalEntry,
    StepEntry,
    OpenedEntry,
    HandoverEntry,
)


class Signature(NamedTuple):
    written: Written
    when: datetime
    entry: NameEntry
    signed: list[Written]  # what it was the first to sign, with itself


def entry_of(it: Written) -> JournalEntry | None:
    return it.line.entry if it.line else None


def is_work(it: Written) -> bool:
    return it.line is not None and not isinstance(it.line.entry, _NO_WORK)


def id_of(it: Written) -> str:
    """A game's lines share its id, so a game and its study stay whole, with whoever began them."""
    if isinstance(entry := entry_of(it), _OF_A_GAME):
        return entry.game
    return sha256(it.text.encode()).hexdigest()[:_ID_LENGTH]


def signatures_in(entries: Sequence[Written]) -> tuple[list[Signature], list[Written]]:
    """The signatures, oldest first, and the entries that have none."""
    names = {
        (it.line.when, it.text): Signature(it, it.line.when, it.line.entry, [it])
        for it in entries
        if it.line and isinstance(it.line.entry, NameEntry)
    }
    if not (order := sorted(names)):
        return [], list(entries)
    by_id = {each: key for key in reversed(order) for each in names[key].entry.signs or ()}
    by_time = [key for key in order if names[key].entry.signs is None]  # before version 3
    unsigned: list[Written] = []
    for it in entries:
        if not isinstance(entry_of(it), NameEntry):
            later = [key for key in by_time if it.line and it.line.when <= key[0]]
            key = later[0] if later else by_id.get(id_of(it))
            (names[key].signed if key else unsigned).append(it)
    return [names[key] for key in order], unsigned


def is_same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def is_same_learner(earlier: NameEntry, later: NameEntry) -> bool:
    """Of two signatures that follow one another in a journal."""
    is_corrected = is_same_name(earlier.name, later.corrects or later.name)
    return is_corrected and _is_respelt(earlier.name, later.name)


def _is_respelt(one: str, other: str) -> bool:
    """Anyone can press Correct the spelling, so the names must be alike, word for word."""
    plain = (normalize("NFKD", it.casefold()) for it in (one, other))
    fewer, more = sorted((it.split() for it in plain), key=len)
    return all(get_close_matches(word, more, cutoff=_NEARLY) for word in fewer)


def pieces_of(entries: Iterable[Written]) -> list[list[Written]]:
    """Work in the smallest parts that one person did: a game, a try with its hints, or the drafts.

    A piece begins with work. Other entries, such as settings, go with the piece before them.
    """
    pieces: list[list[Written]] = []
    by_subject: dict[str, list[Written]] = {}
    unfinished = None  # the task whose hints await their attempt
    for it in entries:
        entry, subject = entry_of(it), _subject_of(it)
        task = entry.task if isinstance(entry, LessonEntry) else None
        if piece := by_subject.get(subject):
            piece.append(it)
        elif is_work(it):
            if task is None or task != unfinished:
                pieces.append([])
            by_subject[subject] = pieces[-1]
            pieces[-1].append(it)
            unfinished = None if isinstance(entry, AttemptEntry) else task
        elif pieces:
            pieces[-1].append(it)
    return pieces


def _subject_of(it: Written) -> str:
    match entry_of(it):
        case Advice(game=game):
            return game
        case DraftEntry():
            return "drafts"
    return id_of(it)


def divided(
    entries: Sequence[Written], own: Collection[str]
) -> tuple[list[Written], list[Written]]:
    """Those with these texts, and the rest. No try counts the other side's hints or time,
    and no study builds on the other side's text.

    A lesson that was opened is nobody's own, and either side may have work on it, so both keep it.
    """
    sides: dict[bool, list[Written]] = {True: [], False: []}
    unsigned = {it.text for it in signatures_in(entries)[1]}
    waiting: defaultdict[Task, list[tuple[bool, LessonEntry]]] = defaultdict(list)
    studies, versions = contents_in(entries).studies, set[tuple[bool, str | None]]()
    for it in entries:
        side, entry = it.text in own, entry_of(it)
        if isinstance(entry, StudyEntry) and it.line:
            is_cut_off = entry.same and (side, entry.replaces) not in versions
            versions.add((side, entry.study))
            if is_cut_off and (text := studies.text_of(entry.study or "")):
                whole = it.line._replace(entry=entry._replace(text=text, same=None))
                sides[side] += entries_in(write_line(whole))
                continue
        if isinstance(entry, HandoverEntry):  # by which more of the others' work finds their file
            side = False
        elif isinstance(entry, OpenedEntry):
            sides[not side].append(it)
        elif isinstance(entry, HintEntry | TimeEntry):
            waiting[entry.task].append((side, entry))
        elif isinstance(entry, AttemptEntry):
            foreign = [each for where, each in waiting.pop(entry.task, ()) if where != side]
            if foreign and it.text in unsigned:
                sides[side] += _without(foreign, entry)
                continue
        sides[side].append(it)
    return sides[True], sides[False]


def _without(foreign: Sequence[LessonEntry], attempt: AttemptEntry) -> list[Written]:
    hints = attempt.hints - sum(isinstance(it, HintEntry) for it in foreign)
    elapsed = attempt.elapsed - sum(it.elapsed for it in foreign if isinstance(it, TimeEntry))
    recounted = replace(attempt, hints=max(hints, 0), elapsed=max(elapsed, 0.0))
    return entries_in(write_line(JournalLine(attempt.when, recounted)))


def open_to(
    entries: Sequence[Written], brought: Sequence[Written]
) -> tuple[list[Written], list[Written]]:
    """For the learner with the journal `brought`: what is theirs here, and what they may claim."""
    (here, unsigned), (theirs, _) = signatures_in(entries), signatures_in(brought)
    known = set(map(id_of, brought))
    own, claimable = [it for it in entries if id_of(it) in known], unsigned
    shared = [index for index, it in enumerate(here) if id_of(it.written) in known]
    if shared:
        own += (it for index in shared for it in here[index].signed)
        for earlier, later in pairwise(here[shared[-1] :]):
            if not is_same_learner(earlier.entry, later.entry):
                break
            own += later.signed
    elif here and theirs and is_same_name(here[-1].entry.name, theirs[-1].entry.name):
        claimable = list(entries)  # the same learner on another computer, or a namesake
    return own, [it for it in claimable if id_of(it) not in known]
