"""Checks of a caller's arguments."""

from numbers import Integral
from typing import TypeGuard

from .words import listed, quoted


def is_whole(value: object) -> TypeGuard[int]:
    """NumPy's integers count, and True and False do not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def check_whole(name: str, value: object) -> int:
    if not is_whole(value):
        raise TypeError(f"{name} must be a whole number, not {quoted(value)}.")
    return int(value)


def check_count(name: str, value: object, least: int = 1) -> int:
    if not (is_whole(value) and value >= least):
        raise ValueError(f"{name} must be a whole number from {least} up, not {quoted(value)}.")
    return int(value)


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be {listed(map(repr, choices), 'or')}, not {quoted(value)}.")
