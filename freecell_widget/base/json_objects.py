"""JSON from users' files, checked field by field as it is read."""

import json
import math
from datetime import MAXYEAR, datetime, timezone
from typing import Any, NoReturn

from .errors import NotationError
from .json_text import read_json
from .words import listed, quoted

Json = dict[str, Any]  # an object that we write


class JsonObject:
    """A JSON object. `name` says in an error where it stands, such as "the file"."""

    def __init__(self, content: object, name: str) -> None:
        if not isinstance(content, dict):
            raise NotationError(f"In place of {name} there is {quoted(content)}.")
        self._content, self._name = content, name

    @property
    def fields(self) -> list[str]:
        return list(self._content)

    def __contains__(self, key: str) -> bool:
        """Whether the field is there, and is not null."""
        return self._content.get(key) is not None

    def get(self, key: str) -> Any:
        try:
            return self._content[key]
        except KeyError:
            raise NotationError(f'"{key}" is missing from {self._name}.') from None

    def with_fields(self, **fields: object) -> "JsonObject":
        return JsonObject(self._content | fields, self._name)

    def part(self, key: str) -> "JsonObject":
        return JsonObject(self.get(key), f'"{key}"')

    def of_type(self, key: str, kind: type, wanted: str) -> Any:
        return value if type(value := self._content.get(key)) is kind else self._refuse(key, wanted)

    def text(self, key: str) -> str:
        value = self._content.get(key)
        return value if isinstance(value, str) else self._refuse(key, "text")

    def text_or_none(self, key: str) -> str | None:
        value = self._content.get(key)
        return value if value is None or isinstance(value, str) else self._refuse(key, "text")

    def choice(self, key: str, choices: tuple[object, ...]) -> Any:
        if (value := self.get(key)) in choices:
            return value
        return self._refuse(key, listed(map(json.dumps, choices), "or"))

    def count(self, key: str) -> int:
        if type(value := self._content.get(key)) is int and value >= 0:
            return value
        return self._refuse(key, "a whole number from 0 up")

    def seconds(self, key: str) -> float:
        value = self.get(key)
        fits = type(value) in (int, float) and 0 <= value < math.inf
        return float(value) if fits else self._refuse(key, "a number of seconds")

    def flag(self, key: str, *, missing: bool) -> bool:
        if type(value := self._content.get(key)) is bool:
            return value
        return missing if value is None else self._refuse(key, "true or false")

    def time(self, key: str) -> datetime:
        try:
            time = datetime.fromisoformat(self.text(key)).astimezone(timezone.utc)
        except (ValueError, OverflowError):
            time = datetime.max
        return time if time.year < MAXYEAR else self._refuse(key, "a time")  # with room after it

    def _refuse(self, key: str, wanted: str) -> NoReturn:
        raise NotationError(f'"{key}" must be {wanted}, not {quoted(self.get(key))}.')


def versioned_object(data: bytes, marker: str, kind: str, newest: int) -> JsonObject:
    """The JSON object in `data`, if its "format" is `marker` and its "version" can be read."""
    content = read_json(data)
    if not isinstance(content, dict) or content.get("format") != marker:
        raise NotationError(f'It is not {kind}: it lacks "format": "{marker}".')
    stored = JsonObject(content, "the file")
    check_version(stored, newest)
    return stored


def check_version(stored: JsonObject, newest: int) -> None:
    if (version := stored.count("version")) > newest:
        raise NotationError(
            f"It has format version {version}, from a newer freecell-widget; "
            f"this one reads up to version {newest}. Upgrade to open it."
        )
    if version < 1:
        stored.choice("version", tuple(range(1, newest + 1)))
