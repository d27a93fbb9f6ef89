"""What passes between Python and the page is stated once, by the signatures of functions.

Such a function's positional parameters are the parts of the board that it needs, which it gets by
their types. Its keyword-only parameters are the page's fields. scripts/contract.py writes the
page's types from them, and from what the function returns.
"""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property, partial
from inspect import Parameter, signature
from types import UnionType
from typing import Any, Generic, Literal, TypeVar, Union, cast, get_args, get_origin

from ..base.errors import NotationError
from ..base.json_objects import Json
from ..base.words import quoted
from ..solver.slices import Search, with_news

T = TypeVar("T")
N = TypeVar("N", covariant=True)
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass
class Handler:
    name: str
    run: Callable[..., Any]
    needs_fresh_view: bool = False  # it is refused if the sender has missed someone else's change

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(signature(self.run).parameters.values())

    def __call__(self, part: Callable[[type], object], message: Json) -> Any:
        sent = {
            it.name: field(message, it.name, it.annotation)
            for it in self.parameters
            if it.kind is it.KEYWORD_ONLY
        }
        parts = (part(it.annotation) for it in self.parameters if it.name not in sent)
        return self.run(*parts, **sent)


COMMANDS: dict[str, Handler] = {}
FRONTS: dict[type, Handler] = {}


def command(*, fresh: bool) -> Callable[[Function], Function]:
    """A plain function runs as one change. A generator is a search, which runs between commands."""

    def register(run: Function) -> Function:
        if COMMANDS.setdefault(run.__name__, Handler(run.__name__, run, fresh)).run is not run:
            raise ValueError(f"Two commands are named {run.__name__}.")
        return run

    return register


def front(name: str, kind: type) -> Callable[[Function], Function]:
    """While a `kind` is open, what the function returns is in the snapshot under that name."""

    def register(describe: Function) -> Function:
        FRONTS[kind] = Handler(name, describe)
        return describe

    return register


@dataclass
class News(Generic[N]):
    """What a search knows so far. Only the news that is really sent gets described."""

    describe: Callable[[], N]


Reporting = Generator[News[N] | None, None, T]


def reporting(search: Search[T], describe: Callable[[Any], N]) -> Reporting[N, T]:
    return cast("Reporting[N, T]", with_news(search, lambda news: News(partial(describe, news))))


def silent(search: Search[T]) -> Generator[None, None, T]:
    return cast(Generator[None, None, T], with_news(search, lambda _: None))


def field(message: Json, name: str, kind: Any) -> Any:
    """The page is not trusted to have sent that type. A missing field is None."""
    if not _fits(value := message.get(name), kind):
        raise NotationError(f"The page sent a command whose {name} is {quoted(value)}.")
    if isinstance(value, dict):
        return next(it for it in (kind, *get_args(kind)) if _is_record(value, it))(**value)
    return value


def _fits(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(_fits(value, it) for it in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(_fits(it, parts[0]) for it in value)
    if kind is float:
        return type(value) is int or (type(value) is float and not math.isnan(value))
    return type(value) is kind or _is_record(value, kind)


def _is_record(value: object, kind: Any) -> bool:
    """A dataclass that the page may send checks its own values."""
    is_one = is_dataclass(kind) and isinstance(value, dict)
    return is_one and set(cast(Json, value)) == {it.name for it in fields(kind)}
