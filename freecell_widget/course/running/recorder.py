"""Notes what a learner does in lessons. The logbook is the only place where that is counted."""

from datetime import datetime, timedelta
from math import inf
from pathlib import Path

from ...play import clock
from ...records.journal.lesson_entries import (
    AttemptEntry,
    AttemptOutcome,
    HintEntry,
    StepEntry,
    Task,
    TimeEntry,
)
from ...records.journal.logbook import JournalWriter, Logbook
from ..known_lesson import KnownLesson
from ..work import LessonWork

# Many boards may be open on one journal. For each journal: which last saw an action, and when.
_last_actions: dict[Path, tuple[object, float]] = {}


class Recorder:
    """Hints and time are noted at once, so that they count if the step is solved another day."""

    def __init__(self, logbook: Logbook) -> None:
        self._logbook, self._token = logbook, object()
        self._actions = _last_actions if isinstance(logbook, JournalWriter) else {}
        self._path = logbook.path if isinstance(logbook, JournalWriter) else Path()

    def acted(self) -> None:
        self._actions[self._path] = self._token, clock.now()

    def since_acting_elsewhere(self) -> float:
        """Seconds, if the learner's last action was on another board of their journal."""
        token, moment = self._actions.get(self._path, (self._token, 0.0))
        return inf if token is self._token else clock.now() - moment

    def now(self) -> datetime:
        return self._logbook.now()

    def work_on(self, known: KnownLesson) -> LessonWork:
        return known.work_in(self._logbook.last_read.lessons)

    def came_to(self, known: KnownLesson, number: int) -> None:
        task, when = known.tasks[number - 1], self.now()
        if last := self._logbook.last_read.lessons.place_in(task.lesson):
            if (last.task, last.edition) == (task, known.edition):
                return
            when = max(when, last.when + timedelta.resolution)  # even if that one's clock was fast
        self._logbook.add(StepEntry(task, when, known.edition))

    def hinted(self, task: Task) -> None:
        self._logbook.add(HintEntry(task, self.now()))

    def spent(self, task: Task, elapsed: float) -> None:
        self._logbook.add(TimeEntry(task, self.now(), elapsed))

    def attempted(
        self,
        known: KnownLesson,
        number: int,
        outcome: AttemptOutcome,
        notation: str,
        elapsed: float,
        is_retry: bool,
    ) -> AttemptEntry:
        """`elapsed` is the time that has not been noted yet."""
        logbook = self._logbook
        # Hints and time from before `since` also wait for an attempt to count them.
        whole = KnownLesson(known.lesson) if known.since else known
        before = self.work_on(whole).steps[number - 1]
        entry = AttemptEntry(
            task=known.tasks[number - 1],
            when=self.now(),
            outcome=outcome,
            notation=notation,
            hints=before.later_hints,
            elapsed=before.later_elapsed + elapsed,
            is_retry=is_retry,
            learner=logbook.learner,
        )
        if outcome == "done":
            known.note_solution(number, notation)
        logbook.add(entry)
        return entry
