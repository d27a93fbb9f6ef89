"""The built-in course."""

from functools import cache
from itertools import pairwise

from ..engine.words import listed, quoted
from .builtin.judgement import judgement_lessons
from .builtin.rules import rules_lessons
from .builtin.strategy import strategy_lessons
from .builtin.whole_game import whole_game
from .lesson import Lesson
from .puzzles.table import Theme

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


@cache
def lessons() -> tuple[Lesson, ...]:
    """The built-in lessons, in the order to take them: the rules, then strategy."""
    return (*rules_lessons(), *strategy_lessons(), whole_game(), *judgement_lessons())


def puzzle_theme(lesson: Lesson) -> Theme | None:
    """The puzzles to offer at the lesson's end. A teacher's lesson has none, whatever its name."""
    return _PUZZLE_THEMES.get(lesson.name) if lesson in lessons() else None


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson of the course."""
    return next((after for before, after in pairwise(lessons()) if before == lesson), None)


def lesson_named(name: str) -> Lesson:
    for lesson in lessons():
        if lesson.name == name:
            return lesson
    names = listed(repr(lesson.name) for lesson in lessons())
    raise ValueError(f"There is no lesson {quoted(name)}. The lessons are {names}.")
