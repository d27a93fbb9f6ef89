"""A journal on disk, which several kernels may read and append to at once."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from typing import IO

from ..engine.errors import NotationError
from ..engine.files import FilePath, check_size, full_path, naming_the_file
from ..engine.words import counted
from .journal_lines import FORMAT, VERSION, Attempt, Contents, result_line, withdrawal_line
from .json_objects import JsonObject, check_version
from .reporting import warn
from .results import Result
from .session import Saved

MAX_MEGABYTES = 100

_LINE_START = json.dumps({"format": FORMAT}).encode()[:-1]
# If these last bytes that were read are still in their place, the file has only grown.
_TAIL_BYTES = 400


class Journal:
    """What a journal file holds now, oldest first. Reading never changes the file."""

    def __init__(self, path: FilePath) -> None:
        self._reader = _Reader(full_path(path), warn)
        self._reader.read()

    @property
    def results(self) -> tuple[Result, ...]:
        """One result for each finished or abandoned game."""
        return tuple(entry.result for entry in self._reader.read().results.values())

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        """One for each time that a step was done, failed or skipped."""
        return tuple(entry.attempt for entry in self._reader.read().attempts)

    def __repr__(self) -> str:
        return f"Journal({str(self._reader.path)!r})"


class JournalWriter:
    """A game's journal. Lines that the disk refuses wait here, and go with the next one."""

    def __init__(self, path: FilePath) -> None:
        self.problem: str | None = None
        self.report: Callable[[str], None] = warn
        self._reader = _Reader(full_path(path), lambda message: self.report(message))
        self._waiting: list[bytes] = []
        self._kept: Saved | None = None
        if self.path.exists():
            self._reader.read()

    @property
    def path(self) -> Path:
        return self._reader.path

    @property
    def contents(self) -> Contents:
        """With what other kernels have added, and with the lines that are waiting."""
        with suppress(OSError, NotationError):  # the next line to be written reports it
            self._reader.read()
        contents = self._reader.contents
        if self._waiting:
            contents = Contents(*map(copy, vars(contents).values()))
            for line in self._waiting:
                contents.add(JsonObject(json.loads(line), "the line"))
        return contents

    def keep_up(self, saved: Saved, handed_over: str | None) -> None:
        """Bring the journal in line with a game's results.

        A save can be resumed twice, so one id may go on in two places. A win stands whatever the
        other does, and a game that was `handed_over` is for its new holder to record.
        """
        kept = self._kept
        if kept and kept.past is saved.past and kept.round.result == saved.round.result:
            return
        results = {entry.game: entry for entry in saved.entries}
        written = {entry.game: entry for entry in kept.entries} if kept else {}
        known = self.contents.results
        lines = []
        for game in written | results:
            entry, recorded = results.get(game), known.get(game)
            is_settled = game == handed_over or (recorded and recorded.result.won)
            if not is_settled and entry not in (written.get(game), recorded):
                lines.append(result_line(entry) if entry else withdrawal_line(game))
        self._waiting += lines
        self._kept = saved
        self.append()

    def append(self, *lines: bytes) -> None:
        self._waiting += lines
        try:
            self._write()
            self.problem = None
        except (OSError, NotationError) as error:
            cause = f"{error.strerror or error}." if isinstance(error, OSError) else error
            problem = f"The journal {self.path} cannot be written: {cause} Play goes on."
            if problem != self.problem:
                self.report(problem)
            self.problem = problem

    def _write(self) -> None:
        with _locked(self.path, "a+b") as file:
            self._reader.read_from(file)  # refuses a file that has become something else
            while self._waiting:
                # A line that a crash or a full disk tore must not take this one with it.
                line = (b"" if self._reader.ends_a_line else b"\n") + self._waiting[0]
                check_size(file.tell() + len(line), MAX_MEGABYTES)
                if os.write(file.fileno(), line) < len(line):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                del self._waiting[0]
                self._reader.read_from(file)
            os.fsync(file.fileno())


class _Reader:
    """Reads only what has been added since it last read."""

    _offset: int
    _lines: int
    _tail: bytes

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self.path, self._report = path, report
        self._start_over()

    @property
    def ends_a_line(self) -> bool:
        return self._tail[-1:] in (b"", b"\n")

    def read(self) -> Contents:
        with _locked(self.path, "rb") as file:
            return self.read_from(file)

    def read_from(self, file: IO[bytes]) -> Contents:
        with naming_the_file(self.path):
            check_size(os.fstat(file.fileno()).st_size, MAX_MEGABYTES)
            file.seek(self._offset - len(self._tail))
            if file.read(len(self._tail)) != self._tail:
                self._start_over()
                file.seek(0)
            damaged = []
            for line in file:
                if line.strip() and (cause := self._take(line)):
                    damaged.append(f"line {self._lines + 1}: {cause}")
                self._offset, self._tail = self._offset + len(line), line[-_TAIL_BYTES:]
                self._lines += line.endswith(b"\n")
        if damaged:
            lost = counted(len(damaged), "damaged line")
            self._report(f"{self.path} has {lost}, left out here. See {damaged[0]}")
        return self.contents

    def _start_over(self) -> None:
        self.contents = Contents(self.path.stem)
        self._offset, self._lines, self._tail, self._is_journal = 0, 0, b"", False

    def _take(self, line: bytes) -> str | None:
        """Add a line to the contents, or say what is wrong with it."""
        try:
            content = json.loads(line)
        except (ValueError, RecursionError):
            content = None
        text = line.strip().rstrip(b"\0")  # a crash can leave zeros in place of a line's end
        is_ours = isinstance(content, dict) and content.get("format") == FORMAT
        is_torn = content is None and _LINE_START.startswith(text[: len(_LINE_START)])
        if not (self._is_journal or is_ours or is_torn):
            raise NotationError(
                f'It is not a journal, which is UTF-8 text with "format": "{FORMAT}" on each line.'
            )
        if not is_ours:
            return "It is not a whole entry."
        self._is_journal = True
        stored = JsonObject(content, "the line")
        check_version(stored, VERSION)
        try:
            self.contents.add(stored)
        except (ValueError, OverflowError) as error:
            return str(error)
        return None


@contextmanager
def _locked(path: Path, mode: str) -> Iterator[IO[bytes]]:
    """The lock is on the file itself, so closing frees it, even after an interrupt or a crash."""
    with path.open(mode) as file:
        if sys.platform != "emscripten":  # a browser has no file locks
            # A network disk gives a reader only a shared lock, and Windows needs pywin32 for one.
            _lock(file, is_shared=mode == "rb" and os.name != "nt")
        yield file


def _lock(file: IO[bytes], *, is_shared: bool) -> None:
    import portalocker  # here, because it would slow down importing the package

    try:
        portalocker.lock(file, portalocker.LOCK_SH if is_shared else portalocker.LOCK_EX)
    except portalocker.LockException as error:
        raise OSError(errno.ENOLCK, f"It cannot be locked ({error})", file.name) from None
