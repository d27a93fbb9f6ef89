"""The lessons that a learner has opened from files and links, which their journal keeps."""

import json
from contextlib import suppress
from functools import cache

from ...base.errors import NotationError
from ...records.journal.lines import OpenedEntry
from ...records.journal.logbook import Logbook
from ..files.writing import write_lesson
from ..lesson import Lesson, lesson_or_study_in


class OpenedLessons:
    """Of a study, only what its lesson file would hold is kept."""

    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._read = cache(lambda text: lesson_or_study_in(text.encode(errors="replace")))

    @property
    def by_name(self) -> dict[str, Lesson]:
        """Newest first."""
        lessons = []
        for text in self._logbook.last_read.opened_lessons:
            with suppress(NotationError):  # a newer release wrote it, and its line stays
                lessons.append(self._read(text))
        return {it.name: it for it in lessons}

    def keep(self, lesson: Lesson) -> Lesson:
        """In place of any earlier edition. Returns it as it will be after a restart."""
        for other in self.by_name.values():
            if other.name != lesson.name and _is_an_edition_of(other, lesson):
                self.remove(other.name)
        file = write_lesson(lesson.name, lesson.title, lesson.steps)
        text = json.dumps(json.loads(file), separators=(",", ":"))
        kept = self._read(text)
        if text not in self._logbook.contents.opened_lessons:
            self._logbook.add(OpenedEntry(lesson.name, text))
        return kept

    def remove(self, name: str) -> None:
        if name in self.by_name:
            self._logbook.add(OpenedEntry(name, None))


def _is_an_edition_of(one: Lesson, other: Lesson) -> bool:
    """A study's lesson gets a new name when one of its questions is corrected."""
    starts = {step.position for step in one.steps}
    return one.title == other.title and any(step.position in starts for step in other.steps)
