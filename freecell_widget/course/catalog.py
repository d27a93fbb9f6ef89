"""The built-in course."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

from ..base.files import FilePath, full_path, is_there
from ..base.words import listed, quoted
from ..language.catalogues import ENGLISH, check_language, translated
from ..study.study import Study
from .builtin.judgement import judgement_lessons
from .builtin.rules import rules_lessons
from .builtin.strategy import strategy_lessons
from .builtin.whole_game import whole_game
from .lesson import Lesson, load_lesson_or_study
from .puzzles.table import Theme, puzzle_of

# The puzzles that practise a strategy lesson's idea, by the lesson's name.
_PUZZLE_THEMES: dict[str, Theme] = {
    "read-the-deal": "dig",
    "low-cards": "dig",
    "cell-loans": "escape",
    "win-a-column": "column",
    "holding-back": "escape",
    "reversible-moves": "escape",
    "level-foundations": "finish",
    "kings": "column",
    "twins": "dig",
    "long-runs": "dig",
    "lost-games": "escape",
    "whole-game": "finish",
}


def lessons(*, language: str = ENGLISH) -> tuple[Lesson, ...]:
    """The built-in lessons, in the order to take them: the rules, then strategy."""
    return _course(check_language(language))


@cache
def _course(language: str) -> tuple[Lesson, ...]:
    if language != ENGLISH:
        return translated(lessons(), language)
    return (*rules_lessons(), *strategy_lessons(), whole_game(), *judgement_lessons())


@cache
def course_puzzles() -> set[tuple[str, str]]:
    """The course's steps that are also puzzles: the lesson's name, and the puzzle's id."""
    return {(it.name, found.id) for it in lessons() for found in map(puzzle_of, it.steps) if found}


def is_built_in(lesson: Lesson) -> bool:
    return lesson in lessons(language=lesson._language)


def puzzle_theme(lesson: Lesson) -> Theme | None:
    """The puzzles to offer at the lesson's end. A teacher's lesson has none, whatever its name."""
    return _PUZZLE_THEMES.get(lesson.name) if is_built_in(lesson) else None


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson of the course."""
    course = lessons(language=lesson._language)
    return next((after for before, after in pairwise(course) if before == lesson), None)


def find_lesson(lesson: Lesson | Study | FilePath) -> Lesson:
    """The lesson itself, the built-in one of this name, or the one in this study or file."""
    if isinstance(lesson, Lesson):
        return lesson
    if isinstance(lesson, Study):
        return Lesson.from_study(lesson, pages=True)
    if not isinstance(lesson, str | PathLike):
        raise TypeError(f"Give a Lesson, a Study, a lesson's name or a path, not {quoted(lesson)}.")
    by_name = {it.name: it for it in lessons()}
    if isinstance(lesson, str) and lesson in by_name:
        return by_name[lesson]
    if isinstance(lesson, str) and not (Path(lesson).suffix or is_there(full_path(lesson))):
        names = listed(map(repr, by_name))
        raise ValueError(f"There is no lesson {quoted(lesson)}. The lessons are {names}.")
    return load_lesson_or_study(lesson)


def find_lessons(given: Iterable[Lesson | Study | FilePath] | FilePath) -> tuple[Lesson, ...]:
    """One alone stands for a list of one."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    items: Iterable[Any] = given if is_list else [given]  # type: ignore[assignment]
    by_name: dict[str, Lesson] = {}
    for lesson in map(find_lesson, items):
        if by_name.setdefault(lesson.name, lesson) != lesson:
            raise ValueError(
                f"Two lessons have the same name, {quoted(lesson.name)}, so the menu could not "
                "tell them apart. Give each its own."
            )
    return tuple(by_name.values())
