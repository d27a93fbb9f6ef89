"""Public values with private fields, which a table of them must not show."""

from dataclasses import Field, InitVar, field, fields, make_dataclass
from typing import Any, TypeVar

Value = TypeVar("Value")


def hiding_private_fields(kind: type[Value]) -> type[Value]:
    """For a frozen dataclass. Its private fields are still copied and pickled."""

    def write(self: Any) -> dict[str, object]:
        return {it.name: getattr(self, it.name) for it in fields(type(self))}

    def read(self: Any, state: dict[str, object]) -> None:
        for name, value in state.items():
            object.__setattr__(self, name, value)

    added = {
        "__getstate__": write,
        "__setstate__": read,
        "__dataclass_fields__": _PublicFields(kind),
    }
    for name, value in added.items():
        setattr(kind, name, value)
    return kind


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
