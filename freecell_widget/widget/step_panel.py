"""A lesson as its panel and the menu show it. js/course/lesson.js draws the panel."""

from collections.abc import Sequence
from typing import Any

from ..course.catalog import following, puzzle_theme
from ..course.judging.verdicts import Thinking
from ..course.judging.words import verdict_text
from ..course.lesson import Lesson
from ..course.running.tutor import Tutor
from ..course.step import is_to_read


def describe_lesson(tutor: Tutor) -> dict[str, Any] | None:
    if (run := tutor.run) is None:
        return None
    progress, verdict, onward = run.progress, run.verdict, following(run.lesson)
    return {
        "name": run.lesson.name,
        "title": run.lesson.title,
        "step": progress.step,
        "steps": progress.steps,
        "text": run.step.text,
        "maxMoves": run.step.max_moves,
        "isToRead": is_to_read(run.step),
        "state": progress.state,
        "verdict": verdict_text(verdict),
        "isThinking": verdict == Thinking(),
        "preface": run.preface,
        "news": run.news,
        "outcomes": "".join(outcome[0] for outcome in run.outcomes),
        "left": progress.steps - progress.completed,
        "isReplay": run.is_replay,
        "kind": run.kind,
        "choice": run.choice,
        "isTeachers": tutor.is_on_a_teachers_lesson,
        "hasPuzzles": puzzle_theme(run.lesson) is not None,
        "next": onward and onward.name,
    }


def describe_given(tutor: Tutor, given: Sequence[Lesson]) -> list[dict[str, Any]]:
    return [
        {"name": it.name, "title": it.title, "done": work.completed, "steps": len(it.steps)}
        for it, work in zip(given, tutor.work_on(given), strict=True)
    ]


def describe_lessons(tutor: Tutor) -> list[list[object]]:
    """For the menu: each lesson's name and title, and whether it is finished."""
    offered = tutor.lessons
    return [
        [lesson.name, lesson.title, work.is_finished]
        for lesson, work in zip(offered, tutor.work_on(offered), strict=True)
    ]
