"""An author's way through their own lesson, as a learner would meet it. None of it is recorded."""

from ...coach.coach import Coach
from ...play.changes import Changes
from ...records.journal.logbook import Logbook
from ..known_lesson import KnownLesson
from ..lesson import Lesson
from .recorder import Recorder
from .run import LessonRun, RunKind


class Preview(LessonRun):
    def __init__(self, changes: Changes, coach: Coach, lesson: Lesson) -> None:
        super().__init__(changes, coach, KnownLesson(lesson), 1, Recorder(Logbook()))

    @property
    def kind(self) -> RunKind:
        return "preview"
