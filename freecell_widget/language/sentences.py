"""Sentences made from whole templates with named places, which gettext can extract.

A template must be a literal in the call. A place holds a name, a number or another sentence.
Anything else that is done to a sentence, such as `+` or an f-string, leaves plain English.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce
from gettext import NullTranslations
from typing import Any

_ENGLISH = NullTranslations()


class Sentence(str):
    """English text that can be worded again from another catalogue."""

    _wording: Callable[[NullTranslations], str]

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    def __deepcopy__(self, memo: object) -> Sentence:
        return self


def worded(value: object, catalogue: NullTranslations) -> str:
    """As plain text. Only our own sentences change, so a teacher's words never do."""
    return value._wording(catalogue) if isinstance(value, Sentence) else str(value)


def say(template: str, /, **places: object) -> Sentence:
    return _sentence(lambda catalogue: catalogue.gettext(template), places)


def say_as(context: str, template: str, /, **places: object) -> Sentence:
    """For a short template whose English has several meanings. `context` tells which is meant."""
    return _sentence(lambda catalogue: catalogue.pgettext(context, template), places)


def say_count(one: str, several: str, count: int, /, **places: object) -> Sentence:
    """The template that fits `count`, which fills the place {count}."""
    places["count"] = count
    return _sentence(lambda catalogue: catalogue.ngettext(one, several, count), places)


def paragraph(*sentences: str | None) -> str:
    """Whole sentences, one after another. Those that are empty or None are left out."""
    kept = [sentence for sentence in sentences if sentence]
    return reduce(_followed_by, kept) if kept else ""


def all_of(items: Iterable[str]) -> str:
    """For example "a, b and c"."""
    *first, last = items
    return say("{first} and {last}", first=_with_commas(first), last=last) if first else last


def one_of(items: Iterable[str]) -> str:
    """For example "a, b or c"."""
    *first, last = items
    return say("{first} or {last}", first=_with_commas(first), last=last) if first else last


def _followed_by(first: str, second: str) -> str:
    return say_as("one sentence after another", "{first} {second}", first=first, second=second)


def _with_commas(items: list[str]) -> str:
    return reduce(lambda a, b: say_as("in a list", "{first}, {second}", first=a, second=b), items)


def _sentence(template: Callable[[NullTranslations], str], places: dict[str, object]) -> Sentence:
    def wording(catalogue: NullTranslations) -> str:
        filled = {name: worded(value, catalogue) for name, value in places.items()}
        return template(catalogue).format_map(filled)

    sentence = Sentence(template(_ENGLISH).format_map(places))
    sentence._wording = wording
    return sentence
