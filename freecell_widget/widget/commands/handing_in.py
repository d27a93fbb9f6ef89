"""Hand in, and a computer that several learners share."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from traitlets import TraitError

from ...base.errors import GameStateError, NotationError
from ...base.files import discard
from ...language.sentences import say
from ...play.round import new_id
from ...records.journal.contents import Contents
from ...records.journal.lines import HandoverEntry, NameEntry
from ...records.journal.logbook import JournalWriter
from ...records.journal.set_aside import LONGEST_NAME, as_file_name, journals_set_aside
from ...records.journal.signatures import id_of, is_work, signatures_in
from ...records.journal.text import Written, contents_in, entries_in
from ..claiming import BoardWork, WhoseWork
from ..contract import command
from ..fronts.opening import Arrival
from ..settings import DEFAULTS, Settings
from ..stack import Stack


class Held(TypedDict):
    name: str | None
    steps: int
    games: int


class OwnerShown(Held):
    hasWork: bool
    hasUnsigned: bool


class HandedIn(Held):
    text: str
    receipt: str


class WaitingJournal(TypedDict):
    file: str
    name: str | None
    when: str


class WaitingJournals(TypedDict):
    journals: list[WaitingJournal]


class AskedFirst(TypedDict):
    question: WhoseWork


@command(fresh=False)
def journal_owner(stack: Stack, journal: JournalWriter) -> OwnerShown:
    work = BoardWork(stack, journal)
    return {
        **_describe(journal.contents),
        "hasWork": any(map(is_work, work.entries)),
        "hasUnsigned": any(map(is_work, signatures_in(work.entries)[1])),
    }


@command(fresh=False)
def hand_in(stack: Stack, journal: JournalWriter, *, name: str, corrects: str | None) -> HandedIn:
    name = as_file_name(name)
    if not name:
        raise NotationError(say("Type your name first."))
    if len(name.encode()) > LONGEST_NAME:
        raise NotationError(say("That name is too long for a file."))
    owner = journal.contents.name
    former = owner if owner and name != owner else None
    if former and corrects != former:
        raise _someone_elses(former)
    stack.tutor.note_absence()  # so that leaving to send the file adds nothing to the journal
    _, unsigned = signatures_in(BoardWork(stack, journal).entries)
    if unsigned or name != owner:
        journal.add(NameEntry(name, tuple(dict.fromkeys(map(id_of, unsigned))), former))
        stack.session.changes.touch()
    text = journal.text()
    return {**_describe(journal.contents), "text": text, "receipt": _receipt(text)}


@command(fresh=False)
def start_afresh(stack: Stack, journal: JournalWriter, settings: Settings, *, receipt: str) -> None:
    if receipt != _receipt(journal.text()):
        raise GameStateError(
            say("Your journal has changed since you handed it in. Download it again.")
        )
    try:
        journal.clear(HandoverEntry(new_id()))  # first, because the disk may refuse
    except OSError as error:
        raise GameStateError(
            say(
                "Nothing was cleared, because the journal cannot be written: {cause}. The disk "
                "may be full or read-only, or another program may have the file open.",
                cause=error.strerror or str(error),
            )
        ) from None
    settings._restore_given()
    journal.forget()  # that the settings have changed
    stack.start_afresh()


@command(fresh=False)
def work_to_claim(stack: Stack, journal: JournalWriter, *, learner: str | None) -> WhoseWork:
    work = BoardWork(stack, journal)
    return work.question(_signed_by_asker(journal, work, learner))


@command(fresh=False)
def claim_work(
    stack: Stack,
    journal: JournalWriter,
    settings: Settings,
    *,
    learner: str | None,
    claimed: list[str],
    receipt: str,
) -> OwnerShown:
    work = BoardWork(stack, journal)
    own = _signed_by_asker(journal, work, learner)
    work.keep_only(own, claimed, receipt)
    work.note_settings(settings)
    return journal_owner(stack, journal)


@command(fresh=False)
def set_aside_journals(journal: JournalWriter) -> WaitingJournals:
    found = journals_set_aside(journal.path)
    waiting = {path.name: contents_in(entries) for path, entries in found.items()}
    return {
        "journals": [
            {"file": file, "name": it.name, "when": it.newest.isoformat()}
            for file, it in waiting.items()
        ]
    }


@command(fresh=False)
def bring_journal_back(
    stack: Stack,
    journal: JournalWriter,
    settings: Settings,
    *,
    file: str | None,
    text: str | None,
    claimed: list[str] | None,
    receipt: str | None,
) -> Held | AskedFirst:
    """It first answers with a question, if there is work here that may be the learner's."""
    brought, path = _chosen(stack, journal, file, text)
    question = (work := BoardWork(stack, journal)).question(brought)
    if claimed is not None:
        work.keep_only(brought, claimed, receipt or "")
    elif question["pieces"]:
        return {"question": question}
    else:
        work.keep_only(brought, (), question["receipt"])
    if path:
        with suppress(OSError):  # then it is offered again, which does no harm
            discard(path)
    kept = settings._given | journal.last_read.settings
    for setting in DEFAULTS.keys() & kept.keys():
        with suppress(TraitError):
            setattr(settings, setting, kept[setting])
    return _describe(journal.contents)


def _chosen(
    stack: Stack, journal: JournalWriter, file: str | None, text: str | None
) -> tuple[list[Written], Path | None]:
    """One that was uploaded or opened as a file, or one that was set aside, with its file."""
    if file is text is None and isinstance(front := stack.front, Arrival):
        if isinstance(front.content, list):
            return front.content, None
    elif file is not None:
        for path, entries in journals_set_aside(journal.path).items():
            if path.name == file:
                return entries, path
    else:
        with suppress(NotationError):
            entries = entries_in((text or "").encode(errors="replace"))
            if any(it.line for it in entries):
                return entries, None
    raise NotationError(
        say("That file cannot be read as a journal. Choose the file that Hand in gave you.")
    )


def _signed_by_asker(journal: JournalWriter, work: BoardWork, learner: str | None) -> list[Written]:
    """All that is signed if the journal's own learner asks, and nothing for a newcomer."""
    if learner is None:
        return []
    if (owner := journal.last_read.name) and learner != owner:
        raise _someone_elses(owner)
    return work.signed


def _someone_elses(owner: str) -> GameStateError:
    return GameStateError(say("The work here is from {name}.", name=owner))


def _describe(contents: Contents) -> Held:
    done = {it.task.id or it.task for it in contents.attempts if it.outcome == "done"}
    return {"name": contents.name, "steps": len(done), "games": len(contents.results)}


def _receipt(text: str) -> str:
    return sha256(text.encode()).hexdigest()
