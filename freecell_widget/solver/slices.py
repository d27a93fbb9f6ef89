"""Searches that run in slices, so that whoever runs one can do other things in between.

A search is a generator that yields every few milliseconds and returns its answer. One search runs
another with `yield from`. To stop a search, drop it. What it yields is None, or news of how far
it has come, such as the fraction done or the answer so far.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Search = Generator[object, None, T]


def finish(search: Search[T]) -> T:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer


def at_once(answer: T) -> Search[T]:
    """A search whose answer is already known."""
    yield from ()
    return answer


def with_news(search: Search[T], change: Callable[[object], object]) -> Search[T]:
    """The same search, yielding what `change` makes of each piece of news."""
    while True:
        try:
            news = next(search)
        except StopIteration as end:
            answer: T = end.value
            return answer
        yield None if news is None else change(news)
