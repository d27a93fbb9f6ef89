"""A journal on disk, which several kernels may read and append to at once."""

import errno
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, TypeVar

from ...base.files import (
    IN_A_BROWSER,
    check_size,
    is_there,
    naming_the_file,
    require_file,
    write_atomically,
)
from ...base.words import counted
from .contents import Contents
from .text import Reader

T = TypeVar("T")

MAX_MEGABYTES = 100

# If these last bytes that were read are still in their place, the file has only grown.
_TAIL_BYTES = 400

_unlockable: set[Path] = set()  # those that have had their warning


class JournalFile:
    """It reads only what has been added since it last read."""

    _offset: int
    _lines: int
    _tail: bytes

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self.path, self._report = path, report
        self._start_over()

    def read(self) -> Contents:
        try:
            _with_lock(require_file(self.path), "rb", lambda file, _: self._read_from(file))
        except FileNotFoundError:
            self._start_over()  # so that no later line builds on one that is gone
            raise
        return self.contents

    def append(self, lines: Iterable[bytes]) -> None:
        """The next line is taken only when the last is written. A file that is missing is made."""

        def write(file: IO[bytes], is_locked: bool) -> None:
            if not is_locked and self.path not in _unlockable:
                _unlockable.add(self.path)
                self._report(
                    f"The disk cannot lock {self.path}. Entries are added all the same, "
                    "but two kernels that write at once may damage a line."
                )
            self._read_from(file)  # refuses a file that has become something else
            for line in lines:
                self._append(file, line)
            os.fsync(file.fileno())

        if IN_A_BROWSER and not is_there(self.path):  # `open` would ask for a vanished file's size
            os.close(os.open(self.path, os.O_WRONLY | os.O_CREAT, 0o666))
        _with_lock(self.path, "a+b", write)

    def text(self) -> str:
        if not is_there(self.path):
            return ""
        return _with_lock(self.path, "rb", lambda file, _: file.read()).decode(errors="replace")

    def rewrite(self, change: Callable[[bytes], bytes]) -> None:
        def write(*_: object) -> None:
            write_atomically(self.path, change(self.path.read_bytes()))

        if IN_A_BROWSER:  # it cannot replace a file that is open
            write()
        else:
            _with_lock(self.path, "a+b", write)
        self._start_over()
        self.read()

    def _append(self, file: IO[bytes], line: bytes) -> None:
        if self._tail[-1:] not in (b"", b"\n"):
            line = b"\n" + line
        check_size(file.tell() + len(line), MAX_MEGABYTES)
        if os.write(file.fileno(), line) < len(line):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._read_from(file)

    def _read_from(self, file: IO[bytes]) -> None:
        with naming_the_file(self.path):
            check_size(os.fstat(file.fileno()).st_size, MAX_MEGABYTES)
            file.seek(self._offset - len(self._tail))
            if file.read(len(self._tail)) != self._tail:
                self._start_over()
                file.seek(0)
            damaged = []
            for line in file:
                for entry in self._reader.read(line):
                    if entry.line:
                        self.contents.add(entry.line)
                    else:
                        damaged.append(f"line {self._lines + 1}: {entry.damage}")
                self._offset, self._tail = self._offset + len(line), line[-_TAIL_BYTES:]
                self._lines += line.endswith(b"\n")
        if damaged:
            lost = counted(len(damaged), "damaged line")
            self._report(f"{self.path} has {lost}, left out here. See {damaged[0]}")

    def _start_over(self) -> None:
        self.contents, self._reader = Contents(), Reader(self.path.stem)
        self._offset, self._lines, self._tail = 0, 0, b""


def _with_lock(path: Path, mode: str, action: Callable[[IO[bytes], bool], T]) -> T:
    """`action` is given the file, and False if the disk has no locks.

    This is no context manager, because an interrupt could leave one suspended with the file open.
    Here the file is closed whatever happens, and that frees a lock that was not released.
    """
    with path.open(mode) as file:
        if IN_A_BROWSER:  # a browser has no locks, and no second process
            return action(file, True)
        from ...base.locks import lock, unlock  # here, because a browser lacks its imports

        is_locked = False
        with suppress(OSError):
            lock(file, is_shared=mode == "rb")
            is_locked = True
        try:
            if not is_locked or os.path.samestat(os.fstat(file.fileno()), path.stat()):
                return action(file, is_locked)
        finally:
            if is_locked:
                with suppress(OSError):
                    unlock(file)
    return _with_lock(path, mode, action)  # it was rewritten while we waited for the lock
