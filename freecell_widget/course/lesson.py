"""Lessons, their steps, and the goals that finish a step."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral

from ..coach.reviews.review import Review
from ..engine.cards import Card, as_card
from ..engine.drawing import read_drawing
from ..engine.errors import NotationError
from ..engine.files import FilePath, full_path, read_file, write_atomically
from ..engine.position import Position
from ..engine.values import pickled_by_name
from ..engine.words import counted, quoted
from .escape import Escape
from .goals import EmptyColumn, Free, Home, Win
from .lesson_file import MAX_MEGABYTES, read_lesson, write_lesson
from .mistakes import mistake_steps, mistakes_name
from .step import Step, error_named


class Goal:
    """Ready-made goals. A goal is any function that says whether a position has reached it."""

    @staticmethod
    def win() -> Callable[[Position], bool]:
        """Every card is home."""
        return Win()

    @staticmethod
    def home(card: Card | str) -> Callable[[Position], bool]:
        """The card is on its foundation."""
        return Home(as_card(card))

    @staticmethod
    def free(card: Card | str) -> Callable[[Position], bool]:
        """Nothing covers the card: it tops a column, or is in a cell or at home."""
        return Free(as_card(card))

    @staticmethod
    def empty_column() -> Callable[[Position], bool]:
        """At least one column is empty."""
        return EmptyColumn()

    @staticmethod
    def escape(start: Position) -> Callable[[Position], bool]:
        """The game is proven winnable, and reversible moves cannot lead back to `start`."""
        if not isinstance(start, Position):
            raise TypeError(f"Goal.escape needs the step's Position, not {quoted(start)}.")
        return Escape(start)


_GOAL_MAKERS: tuple[object, ...] = (Goal.win, Goal.home, Goal.free, Goal.empty_column, Goal.escape)


@pickled_by_name("name title steps")
@dataclass(frozen=True, slots=True, init=False, repr=False)
class Lesson:
    """Steps to play in order. A malformed lesson raises a ValueError with the step and cause."""

    name: str
    title: str
    steps: tuple[Step, ...]

    def __init__(self, name: str, title: str, steps: Iterable[Step]) -> None:
        for part, value in (("name", name), ("title", title)):
            if not _is_text(value):
                raise ValueError(f"A lesson's {part} must be some text, not {quoted(value)}.")
        if isinstance(steps, str) or not isinstance(steps, Iterable):
            raise ValueError(f"Lesson {quoted(name)} needs a list of steps, not {quoted(steps)}.")
        steps = tuple(steps)
        if not steps:
            raise ValueError(f"Lesson {quoted(name)} has no steps.")
        for number, step in enumerate(steps, 1):
            where = f"Lesson {quoted(name)}, step {number}"
            if fault := _fault_in(step):
                raise ValueError(f"{where}: {fault}.")
            try:
                is_reached = bool(step.goal(step.position))
            except Exception as error:
                raise ValueError(f"{where}: its goal raised {error_named(error)}") from error
            if is_reached:
                raise ValueError(f"{where}: its goal is already reached before any move.")
            if not step.position.legal_moves():
                raise ValueError(f"{where}: its position has no legal move.")
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "title", title)
        object.__setattr__(self, "steps", steps)

    @staticmethod
    def from_review(review: Review) -> Lesson:
        """The mistakes of a reviewed game, as steps to solve. A ValueError if there are none."""
        if not isinstance(review, Review):
            raise TypeError(f"Give a Review, such as game.review(), not {quoted(review)}.")
        if review._start is None:
            raise ValueError("This review is from an earlier release. Review the game again.")
        if not (steps := mistake_steps(review)):
            raise ValueError("The review found no mistake that has better moves to practise.")
        return Lesson(mistakes_name(review), "Your own mistakes", steps)

    def save(self, path: FilePath) -> None:
        """Write the lesson as JSON. A step whose goal is your own function raises a ValueError."""
        write_atomically(full_path(path), write_lesson(self.name, self.title, self.steps))

    @staticmethod
    def load(path: FilePath) -> Lesson:
        """Read a lesson file, which runs no code. A NotationError names the step and the cause."""
        return read_file(full_path(path), MAX_MEGABYTES, _lesson_in)

    def __repr__(self) -> str:
        return f"<Lesson {self.name!r}: {self.title}, {counted(len(self.steps), 'step')}>"


def _lesson_in(data: bytes) -> Lesson:
    try:
        return Lesson(*read_lesson(data))
    except ValueError as error:
        raise NotationError(str(error)) from None


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _fault_in(step: object) -> str:
    if not isinstance(step, Step):
        return f"it must be a Step, not {quoted(step)}"
    if not isinstance(step.position, Position):
        return (
            "its position must be a Position, such as Position.from_piles(...) or "
            f"Position.from_deal(1), not {quoted(step.position)}"
        )
    if not _is_text(step.text):
        return f"its text must be some text, not {quoted(step.text)}"
    if any(step.goal is maker for maker in _GOAL_MAKERS):
        return f"its goal must be called, as in Goal.{step.goal.__name__}(...)"
    if not callable(step.goal):
        return (
            "its goal must be a function of the position, such as Goal.win(), "
            f"not {quoted(step.goal)}"
        )
    for part, value in (("hint", step.hint), ("explanation", step.explanation)):
        if value is not None and not _is_text(value):
            return f"its {part} must be some text or None, not {quoted(value)}"
    limit = step.max_moves
    if limit is not None and (type(limit) is bool or not isinstance(limit, Integral) or limit < 1):
        return f"its max_moves must be a whole number from 1 up or None, not {quoted(limit)}"
    try:
        read_drawing(step.position, step.arrows, step.marks)
    except (TypeError, ValueError) as error:
        return f"its arrows and marks cannot be drawn. {str(error).removesuffix('.')}"
    return ""
