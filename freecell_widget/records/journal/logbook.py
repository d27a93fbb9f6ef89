"""Where a game or a board notes what happens: in memory, and in its journal if it has one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path

from ...base.errors import NotationError
from ...base.files import BESIDE, is_there, write_new
from ...base.warnings import warn
from ...language.sentences import say
from .contents import Contents
from .file import JournalFile
from .lesson_entries import LessonEntry
from .lines import JournalEntry, JournalLine, write_line
from .text import Written, entries_in, text_of

_TICK = timedelta(microseconds=1)


class Logbook:
    """Adding an entry is one step, so an interrupt leaves it either noted or not."""

    learner: str | None = None

    def __init__(self) -> None:
        self._lines: list[JournalLine] = []
        self._taken = 0  # the lines after so many still wait
        self._contents = Contents()
        self._time: datetime = datetime.now(timezone.utc)

    @property
    def entries(self) -> list[JournalEntry]:
        """Those that were added here, oldest first."""
        return [line.entry for line in self._lines]

    @property
    def contents(self) -> Contents:
        """With a journal, this includes other boards and other days."""
        return self.last_read

    @property
    def last_read(self) -> Contents:
        """The contents, without asking the disk what others have added."""
        while self._taken < len(self._lines):
            self._contents.add(self._lines[self._taken])
            self._taken += 1
        return self._contents

    def now(self) -> datetime:
        """Later each time, even on a coarse clock."""
        self._time = max(datetime.now(timezone.utc), self._time + _TICK)
        return self._time

    def add(self, entry: JournalEntry) -> None:
        """A lesson entry's `when` comes from `now`."""
        when = entry.when if isinstance(entry, LessonEntry) else self.next_time()
        self._lines.append(JournalLine(when, entry))

    def next_time(self) -> datetime:
        return self.now()


class JournalWriter(Logbook):
    """A logbook with a file. Entries wait until `write` succeeds."""

    def __init__(self, path: Path, report: Callable[[str], None] = warn) -> None:
        super().__init__()
        self.path, self.learner, self.report = path, path.stem, report
        self.problem: str | None = None
        self._file = JournalFile(path, lambda message: self.report(message))
        self._was_there, self._has_tried = is_there(path), False
        if self._was_there:
            self._file.read()

    @property
    def waiting(self) -> int:
        return len(self._lines) - self._taken

    @property
    def contents(self) -> Contents:
        self.read()
        return self.last_read

    def read(self) -> None:
        with suppress(OSError, NotationError):  # the next line to be written reports it
            self._file.read()

    @property
    def last_read(self) -> Contents:
        for line in self._lines[self._taken :]:
            self._file.contents.add(line)
        return self._file.contents

    def write(self) -> None:
        """A line that an interrupt makes us write twice still counts once."""
        if self._has_tried and not self.waiting:
            return
        self._has_tried, reported = True, self.problem
        try:
            self.problem = self._write()
        except (OSError, NotationError) as error:
            cause = f"{error.strerror or error}." if isinstance(error, OSError) else str(error)
            self.problem = say(
                "The journal {path} cannot be written: {cause} Play goes on.",
                path=str(self.path),
                cause=cause,
            )
        if self.problem and self.problem != reported:
            self.report(self.problem)

    def text(self) -> str:
        """All of it, even the entries that the disk refuses."""
        self.write()
        return self._file.text() + self._unwritten().decode()

    def write_beside(self) -> Path:
        """The entries that wait, as a journal of their own."""
        return write_new(self.path, self._unwritten(), BESIDE)

    def replace(self, old: Sequence[Written], new: Sequence[Written]) -> None:
        """`old` is all that it held. Lines that another kernel has added since then stay."""
        before, after = ({it.text: it for it in entries} for entries in (old, new))

        def replaced(data: bytes) -> bytes:
            since = (it for it in entries_in(data) if it.text not in before)
            return text_of([*after.values(), *since]).encode()

        if before.keys() <= after.keys():
            self._file.append(
                [text_of(it for it in after.values() if it.text not in before).encode()]
            )
        else:
            self._file.rewrite(replaced)
            self._lines = [it for it in self._lines if write_line(it).decode().strip() in after]
            self._taken = len(self._lines)

    def clear(self, first: JournalEntry) -> None:
        """Leave only that entry, or else raise and change nothing."""
        line = write_line(JournalLine(self.now(), first))
        self._file.rewrite(lambda _: line)
        self.forget()

    def forget(self) -> None:
        """The entries that were added here. Those that still wait are never written."""
        self._lines, self._taken, self.problem = [], 0, None

    def _unwritten(self) -> bytes:
        return b"".join(map(write_line, self._lines[self._taken :]))

    def _write(self) -> str | None:
        has_vanished = self._was_there and not is_there(self.path)
        self._file.append(self._waiting_lines())
        if not has_vanished:
            return None
        return say(
            "The journal {name} was deleted or moved, so a new one has been started. "
            "It lacks the earlier games and lessons.",
            name=self.path.name,
        )

    def _waiting_lines(self) -> Iterator[bytes]:
        self._was_there = True
        while self.waiting:
            yield write_line(self._lines[self._taken])
            self._taken += 1

    def next_time(self) -> datetime:
        """The latest line on a subject stands, so a new one must follow even a fast clock's."""
        return max(self.now(), self.last_read.newest + _TICK)
