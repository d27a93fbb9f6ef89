"""The autosave, which keeps a file current for as long as nobody else writes it."""

import secrets
import weakref
from contextlib import suppress
from pathlib import Path

from ..engine.files import FilePath, full_path, read_file, write_atomically
from .saves import MAX_MEGABYTES, read_save, write_save
from .session import Saved

# The newest autosave of each file in this process.
_holders: "weakref.WeakValueDictionary[Path, Autosave]" = weakref.WeakValueDictionary()


class Autosave:
    """It holds no reference to its game, so that it can keep the clock when that game is gone."""

    def __init__(self, path: FilePath) -> None:
        self.path = full_path(path)
        self.found: Saved | None = None
        self.problem: str | None = None
        self._saved: Saved | None = None
        self._own_bytes: tuple[bytes, ...] = ()  # what the file holds unless another wrote it
        # Makes this game's bytes differ from any other's, so a takeover always shows.
        self._writer = secrets.token_hex(4)
        self._taken_over = False
        if holder := _holders.get(self.path):
            holder.keep_clock()
        if self.path.exists():
            data, self.found = read_file(self.path, MAX_MEGABYTES, lambda it: (it, read_save(it)))
            self._own_bytes = (data,)
        _holders[self.path] = self

    @property
    def handed_over(self) -> str | None:
        """The id of the game that was in the file when another took it over."""
        return self._saved.round.id if self._taken_over and self._saved else None

    def write(self, saved: Saved) -> None:
        """Write now, and claim the file. Raises OSError if the disk refuses."""
        self._write(saved)
        _holders[self.path] = self

    def keep_up(self, saved: Saved) -> str | None:
        """Write if the game has changed. Returns a problem that has not been reported yet."""
        if self._taken_over or (self._saved and _mark(saved) == _mark(self._saved)):
            return None
        reported = self.problem
        try:
            if self._is_taken_over():
                self._taken_over, self.problem = (
                    True,
                    (
                        f"This game is no longer saved: a newer game or another program "
                        f"has taken over {self.path.name}."
                    ),
                )
            else:
                self._write(saved)
        except OSError as error:
            self.problem = (
                f"This game cannot be saved to {self.path}: {error.strerror}. Play goes on."
            )
        return None if self.problem == reported else self.problem

    def keep_clock(self) -> None:
        """Write the time that has passed since the last change."""
        saved = self._saved
        with suppress(OSError):  # the next change reports it
            if saved and saved.round.clock.running and self.path.read_bytes() in self._own_bytes:
                self._write(saved._replace(round=saved.round.settled()))

    def _is_taken_over(self) -> bool:
        try:
            return self.path.read_bytes() not in self._own_bytes
        except FileNotFoundError:
            return False

    def _write(self, saved: Saved) -> None:
        data = write_save(saved, self._writer)
        # An interrupt may leave either the old bytes or the new, so both count until it is done.
        self._own_bytes += (data,)
        try:
            write_atomically(self.path, data)
        except OSError:
            self._own_bytes = self._own_bytes[:-1]
            raise
        self._own_bytes, self._saved, self._taken_over, self.problem = (data,), saved, False, None


def _mark(saved: Saved) -> object:
    current = saved.round
    return current.history, current.status, current.hints, current.clock.running, saved.preferences
