"""Where the classes that released pickles name are now.

A pickle names each class by its module. When a class is moved or renamed, add its old path here.
"""

import sys
from types import ModuleType

from .coach.reviews.notes import Note
from .coach.reviews.review import Review
from .course.step import Step

OLD_PATHS: dict[str, type] = {
    "coach.notes.Note": Note,
    "coach.review.Review": Review,
    "course.lesson.Step": Step,
}


def lead_to_new_paths() -> None:
    """A module that is gone gets an empty stand-in, which holds only these names."""
    for path, kind in OLD_PATHS.items():
        module, _, name = f"{__package__}.{path}".rpartition(".")
        setattr(sys.modules.setdefault(module, ModuleType(module)), name, kind)
