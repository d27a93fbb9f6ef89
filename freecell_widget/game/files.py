"""Saved games on disk, and the autosave that keeps one current."""

import os
import secrets
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..engine.errors import NotationError
from .reporting import warn
from .saves import Saved, read_save, write_save
from .table import Table

MAX_MEGABYTES = 50

FilePath = str | os.PathLike[str]


def full_path(path: FilePath) -> Path:
    """Resolved now, so that a later change of directory cannot move the file."""
    return Path(path).expanduser().resolve()


def load_file(path: Path) -> Saved:
    return _read(path)[1]


def _read(path: Path) -> tuple[bytes, Saved]:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise NotationError(f"It is too large: the limit is {MAX_MEGABYTES} MB.")
        data = path.read_bytes()
        return data, read_save(data)
    except NotationError as error:
        raise NotationError(f"Cannot open {path}. {error}") from None


def write_atomically(path: Path, data: bytes) -> None:
    """At every moment the path holds either the old content or all of the new."""
    draft = path.with_name(f".freecell-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def saved_state(table: Table) -> Saved:
    return Saved(table.own_round, table.preferences, table.past)


class Autosave:
    """Writes a table to its file for as long as nobody else does."""

    def __init__(self, path: FilePath) -> None:
        self.path = full_path(path)
        self.found: Saved | None = None
        self._on_disk: bytes | None = None
        # Makes this game's bytes differ from any other's, so a takeover always shows.
        self._writer = secrets.token_hex(4)
        self._taken_over = False
        self._saved_mark: object = None
        if self.path.exists():
            self._on_disk, self.found = _read(self.path)

    def write(self, table: Table) -> None:
        """Write now, and claim the file. Raises OSError if the disk refuses."""
        data = write_save(saved_state(table), self._writer)
        write_atomically(self.path, data)
        self._on_disk, self._taken_over, table.save_problem = data, False, None

    def keep_up(self, table: Table) -> None:
        game = table.own_round
        mark = (table.version, game.status, game.hints, game.time_limit, game.clock.running)
        if self._taken_over or mark == self._saved_mark:
            return
        problem = None
        try:
            self._taken_over = self.path.exists() and self.path.read_bytes() != self._on_disk
            if self._taken_over:
                problem = (
                    f"This game is no longer saved: a newer game or another program "
                    f"has taken over {self.path.name}."
                )
            else:
                self.write(table)
                self._saved_mark = mark
        except OSError as error:
            problem = f"This game cannot be saved to {self.path}: {error.strerror}. Play goes on."
        if problem and problem != table.save_problem:
            table.later(partial(warn, problem))
        table.save_problem = problem
