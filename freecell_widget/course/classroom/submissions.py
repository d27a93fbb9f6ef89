"""What each learner's record holds on one lesson."""

from ...language.sentences import all_of, paragraph, say
from ...records.journal.lesson_record import LessonRecord
from ..known_lesson import KnownLesson
from ..work import LessonWork

_MOST_LESSONS_NAMED = 3


def submission_in(record: LessonRecord, known: KnownLesson) -> LessonWork | str:
    """Or else the reason why the record gives no row."""
    work = known.work_in(record)
    if any(step.has_entries for step in work.steps):
        return work
    latest = list(dict.fromkeys(it.task.lesson for it in reversed(record.attempts)))
    if known.lesson.name in latest:
        return say(
            "Its work on {lesson} is only at steps that this lesson does not have.",
            lesson=repr(known.lesson.name),
        )
    named = list(map(repr, latest[:_MOST_LESSONS_NAMED]))
    return paragraph(
        say("It is a journal, but it has no attempt at this lesson."),
        say("Its latest are at {lessons}.", lessons=all_of(named)) if named else None,
    )
