"""Old names, until their callers use the new ones."""

from .nudges import Nudge
from .words.hints import LOST

__all__ = ["LOST", "Nudge"]
