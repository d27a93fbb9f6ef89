"""How a player likes the board. Each setting is a trait, and a journal keeps them."""

import math
from collections.abc import Hashable
from numbers import Real
from typing import Any

from traitlets import Bool, Enum, Float, HasTraits, TraitError

from ..base.words import quoted
from ..game.language import language_trait


class _Switch(Bool):  # type: ignore[type-arg]  # generic only in newer traitlets
    """It also takes NumPy's booleans, which equal Python's but are of another type."""

    def validate(self, obj: Any, value: Any) -> Any:
        is_boolean = isinstance(value, Hashable) and value in (True, False)
        return super().validate(obj, bool(value) if is_boolean else value)


class _Seconds(Float):  # type: ignore[type-arg]
    def validate(self, obj: Any, value: Any) -> Any:
        if not (isinstance(value, Real) and 0 <= float(value) < math.inf):
            raise TraitError(f"{self.name} must be a number of seconds, not {quoted(value)}.")
        return float(value)


class Settings(HasTraits):
    theme = Enum(["auto", "light", "dark", "classic"], "auto")
    four_colors = _Switch(False, help="Orange diamonds and blue clubs.")
    move_delay = _Seconds(0.3, help="Seconds between scripted moves on the board.")
    show_outlook = _Switch(False, help="Show whether the game can still be won.")
    show_targets = _Switch(False, help="Light up legal targets and the cards needed next.")
    one_click = _Switch(False, help="A click sends a card to its natural place.")
    show_clock = _Switch(True, help="A time limit's countdown shows even without this.")
    show_move_count = _Switch(True, help="Show the move count in the toolbar.")
    language = language_trait()

    _given: dict[str, Any]  # as they were before a journal or a player changed them

    def _restore_given(self) -> None:
        for name, value in self._given.items():
            setattr(self, name, value)


DEFAULTS = {name: trait.default_value for name, trait in Settings.class_traits().items()}


def values_of(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in DEFAULTS}
