"""The journals that a class has handed in, as they lie in a teacher's folder."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from ...engine.errors import NotationError
from ...engine.words import listed
from ...game.files.journal_contents import Contents
from ...game.files.journal_file import JournalFile
from ...game.files.journal_lines import Attempt, Task
from ...game.reporting import warn
from ..lesson import Lesson
from ..recorder import task_in

# Mail programs and editors change a file's ending, or add a second.
_ENDINGS = re.compile(r"(?<=.)(\.jsonl?)?(\.[a-z0-9]{1,5})?$", re.IGNORECASE)
_MOST_LESSONS_NAMED = 3


class Submission(NamedTuple):
    """What one file holds on one lesson."""

    file: str
    signature: str | None  # the name that was given at Hand in
    attempts: list[Attempt]
    later_hints: list[int]  # for each step, those that no attempt has counted yet


class _Unread(Exception):
    """Its message says why a file gives no row."""


def read_class(folder: Path, lesson: Lesson) -> tuple[dict[str, Submission], dict[str, str]]:
    """Each learner's submission, and the reason for each file that gave none."""
    submissions, unread = [], {}
    tasks = [task_in(lesson, number) for number in range(1, len(lesson.steps) + 1)]
    for path in sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name)):
        try:
            if not (path.name.startswith(".") and path.is_dir()):  # such as Jupyter's checkpoints
                submissions.append(_submission(_shown(path), _contents(path), tasks))
        except _Unread as why:
            unread[_shown(path)] = str(why)
    copies = _earlier_copies(submissions)
    unread |= {
        file: f"All that it has on this lesson is also in {later}, by the same learner."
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


def _submission(file: str, contents: Contents, tasks: list[Task]) -> Submission:
    name = tasks[0].lesson
    on_lesson = [it for it, *_ in contents.attempts if it.lesson == name]
    attempts = [it for it in on_lesson if 1 <= it.step <= len(tasks)]
    if attempts:
        return Submission(file, contents.name, attempts, list(map(contents.hints_waiting, tasks)))
    if on_lesson:
        raise _Unread("It has attempts only at steps that this lesson no longer has.")
    why = "It is a journal, but it has no attempt at this lesson."
    if latest := list(dict.fromkeys(it.lesson for it, *_ in reversed(contents.attempts))):
        why += f" Its latest are at {listed(map(repr, latest[:_MOST_LESSONS_NAMED]))}."
    raise _Unread(why)


def _earlier_copies(submissions: list[Submission]) -> dict[str, str]:
    """For a learner who handed in twice: the file that adds nothing, and the one that stands."""
    standing: defaultdict[object, list[Submission]] = defaultdict(list)
    copies = {}
    for it in sorted(submissions, key=lambda it: (-len(it.attempts), len(it.file))):
        if it.signature:
            others = standing[it.signature, it.attempts[0].when]
            if later := next((other for other in others if _times(it) <= _times(other)), None):
                copies[it.file] = later.file
            else:
                others.append(it)
    return copies


def _times(submission: Submission) -> set[object]:
    return {attempt.when for attempt in submission.attempts}


def _by_learner(submissions: list[Submission]) -> dict[str, Submission]:
    """A file's name is its learner's. The ending stays where two would otherwise be one."""
    names = {it.file: _ENDINGS.sub("", it.file, count=1) for it in submissions}
    uses = Counter([*names.values(), *(file for file, name in names.items() if file != name)])
    return {names[it.file] if uses[names[it.file]] == 1 else it.file: it for it in submissions}
