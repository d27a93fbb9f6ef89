"""Which of a journal's lines on one game stands. A result may have been copied from a save."""

from collections.abc import Collection
from datetime import datetime, timezone
from typing import Any

from ...play.results import ResultEntry
from ..stored_results import lines_of
from .lines import JournalLine, write_line

LONG_AGO = datetime.min.replace(tzinfo=timezone.utc)


def standing_line(lines: Collection[JournalLine]) -> JournalLine:
    """The game's first win, or else its latest line. A copy has the time of its original."""
    if len(lines) == 1:
        return next(iter(lines))
    by_ending: dict[object, list[JournalLine]] = {}
    for line in lines:
        by_ending.setdefault(_ending(line), []).append(line)
    fullest = [
        JournalLine(min(it.when for it in copies), max(copies, key=_fullness).entry)
        for copies in by_ending.values()
    ]
    wins = [it for it in fullest if isinstance(it.entry, ResultEntry) and it.entry.result.won]
    dated = [it for it in wins or fullest if _ending(it)] or wins or fullest
    # A coarse clock must not leave it to the order of the lines.
    return (min if wins else max)(dated, key=lambda line: (line.when, write_line(line)))


def adds_to(entry: ResultEntry, lines: Collection[JournalLine]) -> bool:
    """Whether a save's copy of a result says more than these lines do."""
    copy = JournalLine(LONG_AGO, entry)
    known = [line for line in lines if _ending(copy) in (None, _ending(line))]
    return not known or _fullness(copy)[0] > max(map(_fullness, known))[0]


def _ending(line: JournalLine) -> object:
    """None for a result from a save that kept no dates."""
    return line.entry.result.when if isinstance(line.entry, ResultEntry) else line


def _fullness(line: JournalLine) -> tuple[Any, ...]:
    has_moves = isinstance(line.entry, ResultEntry) and lines_of(line.entry.result) is not None
    return has_moves, write_line(line)
