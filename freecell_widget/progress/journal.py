"""Journal: a learner's record, to be read."""

from typing import Any

from ..base.checks import check_count
from ..base.files import FilePath, full_path
from ..base.warnings import warn
from ..play.results import Result
from ..records.journal.contents import Contents
from ..records.journal.file import JournalFile
from ..records.journal.lesson_entries import Attempt
from ..study.study import Study, stored_study
from .examining import LAST_GAMES, examine, finish_with_a_bar
from .insights import Insights, insights_from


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

    @property
    def studies(self) -> tuple[Study, ...]:
        """The latest version of each game that has a comment or a title."""
        return tuple(stored_study(it.text) for _, it in self._file.read().all_studies)

    def insights(self, *, last: int = LAST_GAMES) -> Insights:
        """What has cost this player most in their last games. Each game is searched only once."""
        count, contents = check_count("last", last), contents_of(self)
        return insights_from(finish_with_a_bar(examine(contents.results[-count:], contents)))

    def __fspath__(self) -> str:
        """So whatever takes a journal's path takes a Journal too."""
        return str(self._file.path)

    def __reduce__(self) -> tuple[Any, ...]:
        return Journal, (self._file.path,)

    def __repr__(self) -> str:
        return f"Journal({str(self._file.path)!r})"


def contents_of(journal: Journal) -> Contents:
    return journal._file.read()
