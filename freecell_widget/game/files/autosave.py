"""The autosave, which keeps a file current for as long as nobody else writes it."""

import secrets
from contextlib import suppress
from pathlib import Path

from ...engine.files import holds, is_there, read_file, write_atomically
from ...language.sentences import say
from ..round import Round
from ..session import Saved
from .saves import MAX_MEGABYTES, read_save, save_in_parts
from .stored_results import PastWriter


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.found: Saved | None = None
        self.problem: str | None = None
        self._saved: Saved | None = None
        # What the file holds unless another wrote it. Each version is in parts.
        self._own_bytes: tuple[tuple[bytes, ...], ...] = ()
        # Makes this game's bytes differ from any other's, so a takeover always shows.
        self._writer = secrets.token_hex(4)
        self._taken_over = False
        self._past = PastWriter()
        if is_there(path):
            data, self.found = read_file(self.path, MAX_MEGABYTES, lambda it: (it, read_save(it)))
            self._own_bytes = ((data,),)

    @property
    def game(self) -> str | None:
        """The id of the game that was last written."""
        return self._saved.round.id if self._saved else None

    @property
    def handed_over(self) -> str | None:
        """The id of the game that was in the file when another took it over."""
        return self.game if self._taken_over else None

    def keep_up(self, saved: Saved) -> str | None:
        """Write if the game has changed. Returns a problem that has not been reported yet."""
        if self._taken_over or (self._saved and _mark(saved) == _mark(self._saved)):
            return None
        reported = self.problem
        try:
            if self._is_taken_over():
                problem = say(
                    "This game is no longer saved: a newer game or another program "
                    "has taken over {name}.",
                    name=self.path.name,
                )
                self._taken_over, self.problem = True, problem
            else:
                self.write(saved)
        except OSError as error:
            self.problem = say(
                "This game cannot be saved to {path}: {cause}. Play goes on.",
                path=str(self.path),
                cause=error.strerror,
            )
        return None if self.problem == reported else self.problem

    def keep_clock(self, current: Round) -> None:
        """Write the round again, with the time that has passed since its last change."""
        saved = self._saved
        if saved and saved.round.id == current.id and saved.round.clock.running:
            with suppress(OSError):  # the next change reports it
                if self._is_own():
                    self.write(saved._replace(round=current))

    def _is_own(self) -> bool:
        if not self._own_bytes:
            return not is_there(self.path)
        return any(holds(self.path, parts) for parts in self._own_bytes)

    def _is_taken_over(self) -> bool:
        try:
            return not self._is_own()
        except FileNotFoundError:
            return False

    def write(self, saved: Saved) -> None:
        """Write now, and claim the file. Raises OSError if the disk refuses."""
        data = save_in_parts(saved, self._writer, self._past)
        # An interrupt may leave either the old bytes or the new, so both count until it is done.
        self._own_bytes += (data,)
        try:
            write_atomically(self.path, *data)
        except OSError:
            self._own_bytes = self._own_bytes[:-1]
            raise
        self._own_bytes, self._saved, self._taken_over, self.problem = (data,), saved, False, None


def _mark(saved: Saved) -> object:
    current = saved.round
    return current.history, current.status, current.hints, current.clock.running, saved.preferences
