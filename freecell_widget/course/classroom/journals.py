"""The journals that a class has handed in, as they lie in a teacher's folder."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from ...engine.errors import NotationError
from ...game.files.journal_contents import Contents
from ...game.files.journal_file import JournalFile
from ...game.files.lesson_record import LessonRecord
from ...game.reporting import warn

# Mail programs and editors change a file's ending, or add a second.
_ENDINGS = re.compile(r"(?<=.)(\.jsonl?)?(\.[a-z0-9]{1,5})?$", re.IGNORECASE)


class HandedIn(NamedTuple):
    file: str
    signature: str | None  # the name that was given at Hand in
    record: LessonRecord


class _Unread(Exception):
    """Its message says why a file gives no row."""


def read_class(folder: Path) -> tuple[dict[str, HandedIn], dict[str, str]]:
    """Each learner's submission, and the reason for each file that gave none."""
    submissions, unread = [], {}
    for path in sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name)):
        try:
            if not (path.name.startswith(".") and path.is_dir()):  # such as Jupyter's checkpoints
                contents = _contents(path)
                submissions.append(HandedIn(_shown(path), contents.name, contents.lessons))
        except _Unread as why:
            unread[_shown(path)] = str(why)
    copies = _earlier_copies(submissions)
    unread |= {
        file: f"All that it has is also in {later}, by the same learner."
        for file, later in copies.items()
    }
    return _by_learner([it for it in submissions if it.file not in copies]), unread


def _shown(path: Path) -> str:
    """A Mac stores accents apart from their letters, and an old zip file has names of no script."""
    return normalize("NFC", path.name.encode(errors="replace").decode())


def _contents(path: Path) -> Contents:
    if path.is_dir():
        raise _Unread("It is a folder. Move its journals out of it to have them read.")
    if not path.is_file():
        raise _Unread("It is not an ordinary file, or it is a link that leads nowhere.")
    try:
        if not path.stat().st_size:
            raise _Unread("It is empty.")
        return JournalFile(path, warn).read()
    except NotationError as error:
        raise _Unread(error.__context__ or error) from None  # the cause, without the file's path
    except OSError as error:
        raise _Unread(f"It cannot be opened: {error.strerror}.") from None


def _earlier_copies(submissions: list[HandedIn]) -> dict[str, str]:
    """For a learner who handed in twice: the file that adds nothing, and the one that stands."""
    standing: defaultdict[object, list[HandedIn]] = defaultdict(list)
    copies = {}
    for it in sorted(submissions, key=lambda it: (-len(it.record.attempts), len(it.file))):
        if it.signature and it.record.attempts:
            others = standing[it.signature, it.record.attempts[0].when]
            if later := next((other for other in others if _times(it) <= _times(other)), None):
                copies[it.file] = later.file
            else:
                others.append(it)
    return copies


def _times(submission: HandedIn) -> set[object]:
    return {attempt.when for attempt in submission.record.attempts}


def _by_learner(submissions: list[HandedIn]) -> dict[str, HandedIn]:
    """A file's name is its learner's. The ending stays where two would otherwise be one."""
    names = {it.file: _ENDINGS.sub("", it.file, count=1) for it in submissions}
    uses = Counter([*names.values(), *(file for file, name in names.items() if file != name)])
    return {names[it.file] if uses[names[it.file]] == 1 else it.file: it for it in submissions}
