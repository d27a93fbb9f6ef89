"""The built-in course."""

from functools import cache

from ..engine.words import listed, quoted
from .lesson import Lesson
from .rules_lessons import rules_lessons
from .strategy_lessons import strategy_lessons
from .whole_game import whole_game


@cache
def lessons() -> tuple[Lesson, ...]:
    """The built-in lessons, in the order to take them: the rules, then strategy."""
    return (*rules_lessons(), *strategy_lessons(), whole_game())


def lesson_named(name: str) -> Lesson:
    for lesson in lessons():
        if lesson.name == name:
            return lesson
    names = listed(repr(lesson.name) for lesson in lessons())
    raise ValueError(f"There is no lesson {quoted(name)}. The lessons are {names}.")
