"""Journal: a learner's record, to be read."""

from ..engine.files import FilePath, full_path
from .journal_file import JournalFile
from .journal_lines import Attempt
from .logbook import JournalWriter as JournalWriter
from .reporting import warn
from .results import Result


class Journal:
    """What a journal file holds now, oldest first. Reading never changes the file."""

    def __init__(self, path: FilePath) -> None:
        self._file = JournalFile(full_path(path), warn)
        self._file.read()

    @property
    def results(self) -> tuple[Result, ...]:
        """One result for each finished or abandoned game."""
        return tuple(entry.result for entry in self._file.read().results)

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        """One for each time that a step was done, failed or skipped."""
        return tuple(entry.attempt for entry in self._file.read().attempts)

    def __repr__(self) -> str:
        return f"Journal({str(self._file.path)!r})"
