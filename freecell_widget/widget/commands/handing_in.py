"""Hand in: a learner takes their journal away, clears the board, and brings it back another day."""

import re
from contextlib import suppress
from hashlib import sha256

from traitlets import TraitError

from ...engine.errors import GameStateError, NotationError
from ...game.files.journal_contents import Contents
from ...game.files.journal_lines import NameEntry
from ...game.files.journal_text import contents_in, entries_in
from ...game.files.logbook import JournalWriter
from ...language.sentences import say
from ..screen import Screen
from ..settings import DEFAULTS
from ..snapshot import Json
from .registry import Request, command

# In bytes, so that the file's name fits every disk.
LONGEST_NAME = 200

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f\ud800-\udfff]')


@command(fresh=False)
def journal_owner(screen: Screen, request: Request) -> Json:
    return _describe(_journal(screen).contents)


@command(fresh=False)
def hand_in(screen: Screen, request: Request) -> Json:
    journal = _journal(screen)
    name = " ".join(_NOT_IN_FILE_NAMES.sub(" ", request.get("name", str)).split()).lstrip(". ")
    if not name:
        raise NotationError(say("Type your name first."))
    if len(name.encode()) > LONGEST_NAME:
        raise NotationError(say("That name is too long for a file."))
    if name != journal.contents.name:
        journal.add(NameEntry(name))
    text = journal.text()
    return {**_describe(journal.contents), "text": text, "receipt": _receipt(text)}


@command(fresh=False)
def start_afresh(screen: Screen, request: Request) -> None:
    journal = _journal(screen)
    if request.get("receipt", str) != _receipt(journal.text()):
        raise GameStateError(
            say("Your journal has changed since you handed it in. Download it again.")
        )
    screen.settings._restore_given()  # first, because the journal notes it
    journal.clear()
    screen.start_afresh()


@command(fresh=False)
def bring_journal_back(screen: Screen, request: Request) -> Json:
    journal, text = _journal(screen), request.get("text", str)
    try:
        entries = [it for it in entries_in(text.encode(errors="replace")) if it.line]
    except NotationError:
        entries = []
    if not entries:
        raise NotationError(
            say("That file cannot be read as a journal. Choose the file that Hand in gave you.")
        )
    brought = contents_in(entries)
    owner = journal.contents.name
    if owner and brought.name and owner.casefold() != brought.name.casefold():
        raise GameStateError(
            say(
                "That journal is from {name}, and the work here is from {owner}. "
                "First use Hand in, and then Start afresh.",
                name=brought.name,
                owner=owner,
            )
        )
    journal.join(text)
    for setting in DEFAULTS.keys() & brought.settings.keys():
        with suppress(TraitError):
            setattr(screen.settings, setting, journal.last_read.settings[setting])
    screen.forget_lessons()
    return _describe(journal.contents)


def _journal(screen: Screen) -> JournalWriter:
    if screen.journal is None:
        raise GameStateError(say("This board keeps no journal."))
    return screen.journal


def _describe(contents: Contents) -> Json:
    done = {it.task for it in contents.attempts if it.attempt.outcome == "done"}
    return {
        "name": contents.name,
        "hasWork": bool(contents.attempts or contents.results),
        "steps": len(done),
        "games": len(contents.results),
    }


def _receipt(text: str) -> str:
    return sha256(text.encode()).hexdigest()
