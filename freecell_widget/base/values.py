"""Public values: pickles that open after a value has gained fields, and tidy tables."""

from collections.abc import Callable
from dataclasses import MISSING, Field, InitVar, field, fields, make_dataclass
from typing import Any, TypeVar

Value = TypeVar("Value")


def pickled_by_name(positional: str = "") -> Callable[[type[Value]], type[Value]]:
    """For a frozen dataclass. A field that a pickle lacks gets its default.

    The first release pickled a list of values, which `positional` names in their order.
    Private fields are pickled, but a table of such values gets no column for them.
    A pickle also names the module and the class: old_paths.py lists those that have changed.
    """

    def read(self: Any, state: dict[str, object] | list[object]) -> None:
        if isinstance(state, list):
            state = dict(zip(positional.split(), state, strict=True))
        defaults = {it.name: it.default for it in fields(type(self))}
        for name, value in {**defaults, **state}.items():
            if value is not MISSING:
                object.__setattr__(self, name, value)

    def write(self: Any) -> dict[str, object]:
        return {it.name: getattr(self, it.name) for it in fields(type(self))}

    def decorate(kind: Any) -> Any:
        kind.__getstate__, kind.__setstate__ = write, read
        if any(it.name.startswith("_") for it in fields(kind)):
            kind.__dataclass_fields__ = _PublicFields(kind)
        return kind

    return decorate


class _PublicFields:
    """A class has all its fields, but to a value its private ones are InitVars.

    `asdict`, which pandas uses, leaves those out, and `replace` still passes them on.
    """

    def __init__(self, kind: Any) -> None:
        private = [it for it in fields(kind) if it.name.startswith("_")]
        stand_ins: Any = make_dataclass(
            "Private", [(it.name, InitVar, field(default=None, init=it.init)) for it in private]
        )
        self._all: dict[str, Field[Any]] = kind.__dataclass_fields__
        self._public = {**self._all, **stand_ins.__dataclass_fields__}

    def __get__(self, value: object, kind: type | None = None) -> dict[str, Field[Any]]:
        return self._all if value is None else self._public
