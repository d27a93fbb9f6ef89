"""Read-only traits that show the table's state, and observers that cannot harm it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from traitlets import HasTraits, TraitError, TraitType

from .reporting import errors_printed

T = TypeVar("T")

OBSERVABLE = ("position", "move_count", "status")


class ReadOnlyError(TraitError, AttributeError):
    """Both the error of a read-only trait and that of a read-only property."""


def refuse_assignment(name: str | None) -> NoReturn:
    raise ReadOnlyError(
        f"{name} cannot be assigned. Change the game by playing it, or start another with "
        "new_game(deal, rules=...)."
    )


class LiveTrait(TraitType[T, Any]):
    """A trait that stores nothing: each read asks the round in play."""

    def __init__(self, help: str) -> None:
        super().__init__(read_only=True, help=help)

    def get(self, obj: Any, cls: type[Any] | None = None) -> Any:
        with obj._table.change():
            return getattr(obj._table.round, str(self.name))

    def set(self, obj: HasTraits, value: Any) -> None:
        refuse_assignment(self.name)

    def __set__(self, obj: HasTraits, value: Any) -> None:
        refuse_assignment(self.name)


@dataclass(eq=False)
class Isolated:
    """An observer whose error does not keep the next one from being told."""

    handler: Callable[..., Any]

    def __call__(self, change: Any) -> None:
        if change["name"] not in OBSERVABLE:
            self.handler(change)
            return
        with errors_printed():
            self.handler(change)

    def __eq__(self, other: object) -> bool:
        """Equal to the bare handler too, which is how `unobserve` finds it."""
        return bool(self.handler == (other.handler if isinstance(other, Isolated) else other))
