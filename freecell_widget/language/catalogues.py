"""The languages, and their gettext catalogues. scripts/catalogues.py compiles them."""

import json
from copy import copy
from dataclasses import fields, is_dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, TypeVar

from ..base.checks import check_choice
from .sentences import Sentence, worded

T = TypeVar("T")

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "es": "Español", "zh": "简体中文"}  # each by its own name
_TRADITIONAL = {"hant", "tw", "hk", "mo"}
FOLDER = Path(__file__).parent


def check_language(language: object) -> str:
    """Our code for a tag such as "es-MX" or "zh_CN". Traditional Chinese is not ours."""
    code, *parts = (
        language.lower().replace("_", "-").split("-") if isinstance(language, str) else [""]
    )
    if code == "zh" and "hans" not in parts and _TRADITIONAL.intersection(parts):
        raise ValueError(
            f"There is no Traditional Chinese, which {language!r} asks for. "
            "For Simplified Chinese, write 'zh'."
        )
    if code not in LANGUAGES:
        check_choice("language", language, tuple(LANGUAGES))
    return code


def translated(value: T, language: str) -> T:
    """The value, with each of our sentences in it as plain text in that language.

    A value that draws itself has a field `_language`, which is set too.
    English leaves it as it is, so that it can still be translated later.
    """
    return value if language == ENGLISH else _reworded(value, language)


def for_the_page(language: str) -> dict[str, Any]:
    """What js/language.js needs: the messages that js/ says, and how to choose a plural."""
    if language == ENGLISH:
        return {}
    page: dict[str, Any] = json.loads((FOLDER / f"{language}.json").read_bytes())
    return page


@cache
def _catalogue(language: str) -> NullTranslations:
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def _reworded(value: Any, language: str) -> Any:
    if isinstance(value, Sentence):
        return worded(value, _catalogue(language))
    if isinstance(value, dict):
        return {key: _reworded(item, language) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [_reworded(item, language) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value
        return getattr(value, "_make", type(value))(items)
    if not is_dataclass(value):
        return value
    twin = value
    kind: Any = type(value)
    for field in fields(kind):  # the private ones too
        old = getattr(value, field.name)
        new = language if field.name == "_language" and old == ENGLISH else _reworded(old, language)
        if new is not old:
            twin = copy(value) if twin is value else twin
            object.__setattr__(twin, field.name, new)
    return twin
