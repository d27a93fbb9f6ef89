"""The goals that a teacher can name."""

from collections.abc import Callable, Sequence

from ...base.words import quoted
from ...engine.cards import Card, as_card
from ...engine.position import Position
from .escape import Escape
from .measured import AtHome, EmptyColumn, Free, Win
from .text import read_goal


class Goal:
    """Ready-made goals. A goal is any function that says whether a position has reached it."""

    @staticmethod
    def win() -> Callable[[Position], bool]:
        """Every card is home."""
        return Win()

    @staticmethod
    def home(card: Card | str) -> Callable[[Position], bool]:
        """The card is on its foundation."""
        return AtHome(as_card(card))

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

    @staticmethod
    def parse(text: str | Sequence[object]) -> Callable[[Position], bool]:
        """A goal in a lesson file's words, such as "9H on TS", or a list that must all hold.

        An escape needs its position, so it comes from `Goal.escape`. Raises a NotationError.
        """
        return read_goal(text)


MAKERS: tuple[object, ...] = (
    *(Goal.win, Goal.home, Goal.free),
    *(Goal.empty_column, Goal.escape, Goal.parse),
)
