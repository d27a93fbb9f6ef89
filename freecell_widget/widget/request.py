"""A command from the page, read with suspicion."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..engine.errors import NotationError
from ..engine.words import quoted
from .snapshot import Json


@dataclass
class Request:
    content: Json
    report_progress: Callable[[int, int], None]
    cancelled: Callable[[], bool] | None = None

    def get(self, key: str, *kinds: type | None) -> Any:
        """A field of one of these exact types. None among them makes it optional."""
        value = self.content.get(key)
        if (None if value is None else type(value)) not in kinds:
            raise NotationError(f"The page sent a command whose {key} is {quoted(value)}.")
        return value
