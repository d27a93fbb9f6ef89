"""Read-only traits that show a game's state, and observers that cannot harm it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from traitlets import HasTraits, TraitError, TraitType

from ..base.warnings import call_and_print_errors

OBSERVABLE = ("deal", "position", "move_count", "status")  # of a round


class ReadOnlyError(TraitError, AttributeError):
    """Both the error of a read-only trait and that of a read-only property."""


def refuse_assignment(name: str | None) -> NoReturn:
    raise ReadOnlyError(
        f"{name} cannot be assigned. Change the game by playing it, or start another with "
        "new_game(deal, rules=...)."
    )


class _LiveTrait(TraitType):  # type: ignore[type-arg]  # generic only in newer traitlets
    read: Callable[[Any], Any] | None = None

    def get(self, obj: Any, cls: type[Any] | None = None) -> Any:
        return self.read(obj) if self.read else getattr(obj._play.now(), str(self.name))

    def set(self, obj: HasTraits, value: Any) -> None:
        refuse_assignment(self.name)

    def __set__(self, obj: HasTraits, value: Any) -> None:
        refuse_assignment(self.name)


def live_trait(help: str, read: Callable[[Any], Any] | None = None) -> Any:
    """A trait that stores nothing: each read asks `read`, or else the round in play."""
    trait = _LiveTrait(read_only=True, help=help)
    trait.read = read
    return trait


@dataclass(eq=False)
class Isolated:
    """An observer whose error does not keep the next one from being told."""

    handler: Callable[..., Any]

    def __call__(self, change: Any) -> None:
        if not isinstance(getattr(type(change["owner"]), change["name"], None), _LiveTrait):
            self.handler(change)
        else:
            call_and_print_errors(lambda: self.handler(change))

    def __eq__(self, other: object) -> bool:
        """Equal to the bare handler too, which is how `unobserve` finds it."""
        return bool(self.handler == (other.handler if isinstance(other, Isolated) else other))
