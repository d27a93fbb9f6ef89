"""Traits that check what they are given, such as the one that holds a game's language."""

from collections.abc import Callable
from typing import Any

from traitlets import TraitError, TraitType

from ..language.catalogues import ENGLISH, check_language


class SettingError(TraitError, ValueError):
    """Both the error of a setting and that of a bad argument."""


class _Checked(TraitType):  # type: ignore[type-arg]  # generic only in newer traitlets
    def validate(self, obj: Any, value: Any) -> Any:
        try:
            return self.metadata["check"](self.name, value)
        except ValueError as error:
            raise SettingError(*error.args) from None


def checked_trait(check: Callable[[str, Any], object], default: object, help: str = "") -> Any:
    """`check` takes the trait's name and a value, and returns the value to keep."""
    return _Checked(default, help=help).tag(check=check)


def language_trait() -> Any:
    about = 'What the coach and the board speak: "en", "es" or "zh".'
    return checked_trait(lambda _, value: check_language(value), ENGLISH, about)
