"""Our own sentences in a file, with what they are made from, so that any reader can word them."""

import re
from collections.abc import Iterator
from typing import Any

from ..base.errors import NotationError
from .sentences import Recipe, Sentence, sentence_of

_PLACE = re.compile(r"\{\w+\}")
# Many times the longest that we write. Places within places could otherwise grow without end.
_LONGEST = 20_000


def recipes_in(content: object) -> list[dict[str, Any]]:
    """One for each of our sentences in the lists and dicts of a file's content."""
    return list({str(it): _written(it) for it in _sentences_in(content)}.values())


def with_sentences(content: Any, recipes: list[Any]) -> Any:
    """The content, in which a text is ours again unless someone has changed it in the file."""
    try:
        ours = {str(sentence): sentence for sentence in map(_read, recipes)}
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise NotationError(
            'Its "sentences" are damaged. Delete that field, and the file opens in English.'
        ) from None

    def restored(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: restored(it) for key, it in part.items()}
        if isinstance(part, list):
            return list(map(restored, part))
        return ours.get(part, part) if isinstance(part, str) else part

    return restored(content)


def _sentences_in(content: object) -> Iterator[Sentence]:
    if isinstance(content, Sentence):
        yield content
    elif isinstance(content, dict | list):
        for part in content.values() if isinstance(content, dict) else content:
            yield from _sentences_in(part)


def _written(place: Any) -> Any:
    if not isinstance(place, Sentence):
        return place if type(place) is int else str(place)
    places = {name: _written(it) for name, it in place.recipe.places.items()}
    return {key: it for key, it in (place.recipe._asdict() | {"places": places}).items() if it}


def _read(stored: Any) -> Any:
    if type(stored) in (int, str):
        return stored
    places = {name: _read(it) for name, it in stored.get("places", {}).items()}
    recipe = Recipe(**stored | {"places": places})
    longest_place = max((len(str(it)) for it in places.values()), default=0)
    for template in filter(None, (recipe.template, recipe.plural)):
        words, count = _PLACE.subn("", template)
        if "{" in words or len(words) + count * longest_place > _LONGEST:
            raise ValueError
    return sentence_of(recipe)
