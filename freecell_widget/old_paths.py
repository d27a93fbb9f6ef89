"""Where the classes that released pickles name are now.

A pickle names each class by its module. When a class is moved or renamed, add its old path here.
"""

import sys
from types import ModuleType
from typing import NamedTuple

from .coach.reviews.notes import Note
from .coach.reviews.review import Review
from .course.goals import measured
from .course.goals.escape import Escape
from .course.step import Step
from .game.files.lesson_entries import Attempt


class _Trap(NamedTuple):
    """A step now holds only the first two."""

    moves: str
    text: str
    loses: bool


class _Unneeded:
    """What a Journal had read. It reads its file again, and keeps only the path."""

    def __new__(cls, *_: object) -> "_Unneeded":
        return super().__new__(cls)


OLD_PATHS: dict[str, type] = {
    "coach.notes.Note": Note,
    "coach.review.Review": Review,
    "course.escape.Escape": Escape,
    "course.goals.AllOf": measured.AllOf,
    "course.goals.EmptyCells": measured.EmptyCells,
    "course.goals.EmptyColumn": measured.EmptyColumn,
    "course.goals.Free": measured.Free,
    "course.goals.Home": measured.AtHome,
    "course.goals.InCell": measured.InCell,
    "course.goals.NoMove": measured.NoMove,
    "course.goals.Onto": measured.Onto,
    "course.goals.Win": measured.Win,
    "course.guided.GuidedStep": Step,
    "course.guided.Trap": _Trap,
    "course.lesson.Step": Step,
    "game.files.journal_lines.Attempt": Attempt,
    "game.journal._Reader": _Unneeded,
    "game.journal_lines.Attempt": Attempt,
    "game.journal_lines.AttemptEntry": _Unneeded,
    "game.journal_lines.Contents": _Unneeded,
    "game.journal_lines.ResultEntry": _Unneeded,
}


def lead_to_new_paths() -> None:
    """A module that is gone gets an empty stand-in, which holds only these names."""
    for path, kind in OLD_PATHS.items():
        module, _, name = f"{__package__}.{path}".rpartition(".")
        setattr(sys.modules.setdefault(module, ModuleType(module)), name, kind)
