"""What can be in front, each with what it shows and its commands. Importing one registers it."""

from . import class_report, games, lesson, menu, opening, setup  # noqa: F401
