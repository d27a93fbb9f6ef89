"""The autosave, which keeps a file current. Of two games that opened it, the first to change it
has it, and the other goes on in a file beside it."""

import json
from contextlib import suppress
from pathlib import Path

from ...base.files import (
    BESIDE,
    first_free,
    holds,
    is_there,
    read_file,
    write_atomically,
    write_new,
)
from ...language.sentences import paragraph, say
from ...play.round import Round
from ..stored_results import PastWriter
from .save import MAX_MEGABYTES, Save, read_save, save_in_parts


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = self.named_path = path
        self.found: Save | None = None
        self.handed_over: str | None = None  # the id of the game that goes on in another board
        self.failure: str | None = None  # why the file is out of date
        self._written: Save | None = None
        # What the file holds unless another wrote it. Each version is in parts.
        self._own_bytes: tuple[tuple[bytes, ...], ...] = ()
        self._past = PastWriter()
        if is_there(path):
            data, found = read_file(self.path, MAX_MEGABYTES, lambda it: (it, read_save(it)))
            self.found, self._written, self._own_bytes = found, found, ((data,),)

    @property
    def game(self) -> str | None:
        """The id of the game that the file holds."""
        return self._written.saved.round.id if self._written else None

    @property
    def problem(self) -> str | None:
        if self.path == self.named_path:
            return self.failure
        moved = say(
            "Another game or program has changed {name}, so this game is now saved in {other}.",
            name=self.named_path.name,
            other=self.path.name,
        )
        return paragraph(moved, self.failure)

    def keep_up(self, save: Save) -> str | None:
        """Write if the game has changed. Returns a problem that has not been reported yet."""
        if self._written and not self.failure and _mark(save) == _mark(self._written):
            if save.saved.round.clock.running != self._written.saved.round.clock.running:
                self.keep_clock(save.saved.round)
            return None
        return self.try_to_write(save)

    def try_to_write(self, save: Save, *, claims: bool = False) -> str | None:
        """If it `claims` the file, it does not move aside for what another has written there."""
        reported = self.problem
        try:
            if not claims and self._is_taken_over():
                self._move_aside()
            self.write(save)
        except (OSError, ValueError) as error:
            self.failure = say(
                "This game cannot be saved to {path}: {cause}. Play goes on.",
                path=str(self.path),
                cause=error.strerror if isinstance(error, OSError) else str(error).rstrip("."),
            )
        return None if self.problem == reported else self.problem

    def keep_clock(self, current: Round) -> None:
        """Write the round again, with the time that has passed. That claims no file."""
        written = self._written
        if not (written and written.saved.round.history is current.history):
            return
        save = written._replace(saved=written.saved._replace(round=current))
        with suppress(OSError, ValueError):  # the next change reports it
            if not written.saved.round.clock.running:
                self._written = save
            elif is_there(self.path) and self._is_own():
                self.write(save)

    def write(self, save: Save) -> None:
        """Write now, and claim the file."""
        data = save_in_parts(save, self._past)
        # An interrupt may leave either the old bytes or the new, so both count until it is done.
        self._own_bytes += (data,)
        try:
            write_atomically(self.path, *data)
        except OSError:
            self._own_bytes = self._own_bytes[:-1]
            raise
        self._own_bytes, self._written, self.failure = (data,), save, None

    def write_beside(self, save: Save) -> Path:
        return write_new(self.path, b"".join(save_in_parts(save, self._past)), BESIDE)

    def _is_own(self) -> bool:
        if any(holds(self.path, parts) for parts in self._own_bytes):
            return True
        found = _apart_from_the_clock(self.path.read_bytes())
        return any(found == _apart_from_the_clock(b"".join(it)) for it in self._own_bytes)

    def _is_taken_over(self) -> bool:
        return is_there(self.path) and not self._is_own()

    def _move_aside(self) -> None:
        self.path = first_free(self.named_path, BESIDE)
        self.handed_over, self._written, self._own_bytes = self.game, None, ()


def _mark(save: Save) -> object:
    current, preferences, _, replaced, _ = save.saved
    return current.history, current.status, current.hints, preferences, replaced, save[1:]


def _apart_from_the_clock(data: bytes) -> object:
    try:
        return json.loads(data) | {"elapsed": 0}
    except (ValueError, TypeError, RecursionError):
        return data
