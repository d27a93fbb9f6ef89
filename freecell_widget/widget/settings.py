"""How a player likes the board. Each setting is a trait, and a journal keeps them."""

import math
from collections.abc import Hashable
from numbers import Real
from typing import Any, NewType

from traitlets import HasTraits

from ..base.checks import check_choice
from ..base.words import quoted
from ..game.language import checked_trait, language_trait

Options = NewType("Options", dict[str, Any])  # the value of each setting, by its name


def _theme(name: str, value: object) -> str:
    check_choice(name, value, ("auto", "light", "dark", "classic"))
    return str(value)


def _switch(name: str, value: object) -> bool:
    """It also takes NumPy's booleans, which equal Python's but are of another type."""
    if not (isinstance(value, Hashable) and value in (True, False)):
        raise ValueError(f"{name} must be True or False, not {quoted(value)}.")
    return bool(value)


def _seconds(name: str, value: object) -> float:
    if not (isinstance(value, Real) and 0 <= float(value) < math.inf):
        raise ValueError(f"{name} must be a number of seconds, not {quoted(value)}.")
    return float(value)


class Settings(HasTraits):
    theme = checked_trait(_theme, "auto")
    four_colors = checked_trait(_switch, False, "Orange diamonds and blue clubs.")
    move_delay = checked_trait(_seconds, 0.3, "Seconds between scripted moves on the board.")
    show_outlook = checked_trait(_switch, False, "Show whether the game can still be won.")
    show_targets = checked_trait(
        _switch, False, "Light up legal targets and the cards needed next."
    )
    one_click = checked_trait(_switch, False, "A click sends a card to its natural place.")
    show_clock = checked_trait(_switch, True, "A time limit's countdown shows even without this.")
    show_move_count = checked_trait(_switch, True, "Show the move count in the toolbar.")
    language = language_trait()

    _given: dict[str, Any]  # as they were before a journal or a player changed them

    def _restore_given(self) -> None:
        for name, value in self._given.items():
            setattr(self, name, value)


DEFAULTS = {name: trait.default_value for name, trait in Settings.class_traits().items()}


def values_of(settings: Settings) -> Options:
    return Options({name: getattr(settings, name) for name in DEFAULTS})
