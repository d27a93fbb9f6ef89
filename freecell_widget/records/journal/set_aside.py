"""Other learners' work, which waits in a folder beside the journal until they come back."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...base.errors import NotationError
from ...base.files import is_there, read_file, write_new
from .contents import Contents
from .file import MAX_MEGABYTES
from .text import Written, contents_in, entries_in, text_of

# In bytes, so that the file's name fits every disk.
LONGEST_NAME = 200

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f\ud800-\udfff]')


def as_file_name(name: str) -> str:
    return " ".join(_NOT_IN_FILE_NAMES.sub(" ", name).split()).lstrip(". ")


def set_aside(journal: Path, entries: Sequence[Written]) -> None:
    """In a new file, which is a journal like any other."""
    if not is_there(folder := _folder(journal)):
        folder.mkdir()
    name = as_file_name(contents_in(entries).name or "") or "journal"
    write_new(folder / f"{name}.jsonl", text_of(entries).encode())


def set_aside_after(journal: Path, handover: str | None) -> tuple[Path | None, Contents]:
    """The work that was done after that handover, if it still waits there."""
    for path, entries in journals_set_aside(journal).items():
        if (contents := contents_in(entries)).handover == handover:
            return path, contents
    return None, Contents()


def journals_set_aside(journal: Path) -> dict[Path, list[Written]]:
    found = {}
    for path in sorted(folder.iterdir()) if is_there(folder := _folder(journal)) else ():
        with suppress(OSError, NotationError):  # someone has put another file there
            if path.suffix == ".jsonl" and (entries := read_file(path, MAX_MEGABYTES, entries_in)):
                found[path] = entries
    return found


def _folder(journal: Path) -> Path:
    return journal.with_name(f"{journal.stem}-set-aside")
