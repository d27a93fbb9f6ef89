"""Finds which of a teacher's lessons a class has handed in."""

from collections.abc import Sequence
from contextlib import suppress

from ...solver.slices import Search
from ...study.study import Study, chapters_of
from ...study.tree import reading_order
from ..known_lesson import KnownLesson
from ..lesson import Lesson, lesson_of
from .journals import ClassJournals
from .submissions import submission_in


def has_a_question(study: Study) -> bool:
    return any(
        it.node.comment.ask for each in chapters_of(study) for it in reading_order(each.root)
    )


def as_lesson(source: Lesson | Study) -> Search[Lesson]:
    return source if isinstance(source, Lesson) else (yield from lesson_of(source, pages=True))


def likeliest(handed_in: ClassJournals, sources: Sequence[Lesson | Study]) -> Search[int]:
    """The index of the one that most learners worked on, and of those the first."""
    learners = [0] * len(sources)
    for index, source in enumerate(sources):
        with suppress(ValueError):  # a study with no question, or with one that has no answer
            known = KnownLesson((yield from as_lesson(source)))
            found = (submission_in(it.record, known) for it in handed_in.learners.values())
            learners[index] = sum(not isinstance(it, str) for it in found)
        yield None
        if learners[index] == len(handed_in.learners):
            break
    return learners.index(max(learners))
