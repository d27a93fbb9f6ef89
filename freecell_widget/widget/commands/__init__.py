"""What the page may ask for. Importing a module here registers its commands."""

# ruff: noqa: F401
from . import (
    analysis,
    coaching,
    handing_in,
    mending,
    moves,
    pasting,
    playing,
    progress,
    questions,
    reports,
    results,
    sharing,
    winning,
    writing,
)
