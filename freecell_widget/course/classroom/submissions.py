"""What each learner's record holds on one lesson."""

from typing import NamedTuple

from ...engine.words import listed
from ...game.files.lesson_entries import Attempt
from ...game.files.lesson_record import LessonRecord
from ..lesson import Lesson
from ..recorder import task_in

_MOST_LESSONS_NAMED = 3


class Submission(NamedTuple):
    attempts: list[Attempt]
    later_hints: list[int]  # for each step, those that no attempt has counted yet


def submission_in(record: LessonRecord, lesson: Lesson) -> Submission | str:
    """Or else the reason why the record gives no row."""
    tasks = [task_in(lesson, number) for number in range(1, len(lesson.steps) + 1)]
    on_lesson = [it.attempt for it in record.attempts if it.task.lesson == lesson.name]
    if attempts := [it for it in on_lesson if 1 <= it.step <= len(tasks)]:
        return Submission(attempts, list(map(record.hints_waiting, tasks)))
    if on_lesson:
        return "It has attempts only at steps that this lesson no longer has."
    why = "It is a journal, but it has no attempt at this lesson."
    if latest := list(dict.fromkeys(it.task.lesson for it in reversed(record.attempts))):
        why += f" Its latest are at {listed(map(repr, latest[:_MOST_LESSONS_NAMED]))}."
    return why
