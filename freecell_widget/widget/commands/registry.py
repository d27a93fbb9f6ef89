"""What a command is. It reads the page's request, and calls what a cell's call would."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from inspect import isgeneratorfunction
from typing import Any, NamedTuple, TypeVar

from ...base.errors import NotationError
from ...base.words import quoted
from ...solver.slices import Search, with_news
from ..screen import Screen
from ..snapshot import Json

T = TypeVar("T")


@dataclass
class Request:
    """A command from the page, read with suspicion."""

    content: Json

    @property
    def view(self) -> str:
        return str(self.content["view"])

    @property
    def wants_reply(self) -> bool:
        return bool(self.content.get("reply"))

    def get(self, key: str, *kinds: type | None) -> Any:
        """A field of one of these exact types. None among them makes it optional."""
        value = self.content.get(key)
        is_nan = isinstance(value, float) and math.isnan(value)
        if (None if value is None else type(value)) not in kinds or is_nan:
            raise NotationError(f"The page sent a command whose {key} is {quoted(value)}.")
        return value


Run = TypeVar("Run", bound=Callable[[Screen, Request], Any])


class Command(NamedTuple):
    run: Callable[[Screen, Request], Any]
    needs_fresh_view: bool  # it is refused if the sender has missed someone else's change
    searches: bool


COMMANDS: dict[str, Command] = {}


def command(*, fresh: bool) -> Callable[[Run], Run]:
    """Register a function by its name. What it returns is the answer's data.

    A plain function runs as one change. A generator is a search, which runs between commands.
    """

    def register(run: Run) -> Run:
        COMMANDS[run.__name__] = Command(run, fresh, isgeneratorfunction(run))
        return run

    return register


class News(NamedTuple):
    value: object
    describe: Callable[[Any], Json]


def reporting(search: Search[T], describe: Callable[[Any], Json]) -> Search[T]:
    """The search, with news for the page. Only the news that is really sent gets described."""
    return with_news(search, lambda news: News(news, describe))
