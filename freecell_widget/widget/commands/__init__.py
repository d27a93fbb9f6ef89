"""What the page may ask for. Importing a module here registers its commands."""

from . import (
    analysis,
    coaching,
    handing_in,
    lessons,
    moves,
    pasting,
    playing,
    progress,
    reports,
    results,
    winning,
)
from .registry import COMMANDS

__all__ = [
    "COMMANDS",
    "analysis",
    "coaching",
    "handing_in",
    "lessons",
    "moves",
    "pasting",
    "playing",
    "progress",
    "reports",
    "results",
    "winning",
]
