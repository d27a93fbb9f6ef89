"""Pickles that still open after a value has gained fields."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any, TypeVar

Value = TypeVar("Value")


def pickled_by_name(positional: str = "") -> Callable[[type[Value]], type[Value]]:
    """For a frozen dataclass. A field that a pickle lacks gets its default.

    The first release pickled a list of values, which `positional` names in their order.
    A pickle also names the module and the class: old_paths.py lists those that have changed.
    """

    def read(self: Any, state: dict[str, object] | list[object]) -> None:
        if isinstance(state, list):
            state = dict(zip(positional.split(), state, strict=True))
        defaults = {field.name: field.default for field in fields(self)}
        for name, value in {**defaults, **state}.items():
            if value is not MISSING:
                object.__setattr__(self, name, value)

    def write(self: Any) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def decorate(kind: Any) -> Any:
        kind.__getstate__, kind.__setstate__ = write, read
        return kind

    return decorate
