"""The trait that holds a game's language."""

from typing import Any

from traitlets import TraitError, TraitType

from ..language.catalogues import ENGLISH, check_language


class LanguageError(TraitError, ValueError):
    """Both the error of a setting and that of a bad argument."""


class _Language(TraitType):  # type: ignore[type-arg]  # generic only in newer traitlets
    def validate(self, obj: Any, value: Any) -> str:
        try:
            return check_language(value)
        except ValueError as error:
            raise LanguageError(*error.args) from None


def language_trait() -> Any:
    return _Language(ENGLISH, help='What the coach and the board speak: "en", "es" or "zh".')
