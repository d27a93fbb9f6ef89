"""Sentences made from whole templates with named places, which gettext can extract.

A template must be a literal in the call. A place holds a name, a number or another sentence.
Anything else that is done to a sentence, such as `+` or an f-string, leaves plain English.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from gettext import NullTranslations
from typing import Any, NamedTuple

from .spanish import filled_in_spanish

_ENGLISH = NullTranslations()


class Recipe(NamedTuple):
    """What a sentence is made from."""

    template: str
    places: dict[str, Any]
    context: str | None = None
    plural: str | None = None  # the template for a {count} other than one

    def template_in(self, catalogue: NullTranslations) -> str:
        if self.plural:
            return catalogue.ngettext(self.template, self.plural, self.places["count"])
        if self.context:
            return catalogue.pgettext(self.context, self.template)
        return catalogue.gettext(self.template)


class Sentence(str):
    """English text that can be worded again from another catalogue."""

    recipe: Recipe

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)

    def __deepcopy__(self, memo: object) -> Sentence:
        return self


def worded(value: object, catalogue: NullTranslations) -> str:
    """As plain text. Only our own sentences change, so a teacher's words never do."""
    if not isinstance(value, Sentence):
        return str(value)
    filled = {name: worded(place, catalogue) for name, place in value.recipe.places.items()}
    template = value.recipe.template_in(catalogue)
    if catalogue.info().get("language") == "es":
        return filled_in_spanish(template, filled)
    return template.format_map(filled)


def say(template: str, /, **places: object) -> Sentence:
    return sentence_of(Recipe(template, places))


def say_as(context: str, template: str, /, **places: object) -> Sentence:
    """For a short template whose English has several meanings. `context` tells which is meant."""
    return sentence_of(Recipe(template, places, context))


def say_count(one: str, several: str, count: int, /, **places: object) -> Sentence:
    """The template that fits `count`, which fills the place {count}."""
    return sentence_of(Recipe(one, places | {"count": count}, plural=several))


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


def sentence_of(recipe: Recipe) -> Sentence:
    sentence = Sentence(recipe.template_in(_ENGLISH).format_map(recipe.places))
    sentence.recipe = recipe
    return sentence
