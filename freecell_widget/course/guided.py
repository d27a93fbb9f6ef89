"""The steps of the course and of puzzles, which also know a solution and the usual mistakes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..coach.lines import Line
from ..engine.cards import Card
from ..engine.position import Position
from ..engine.replay import read_line, replay
from ..engine.rules import Rules
from ..engine.values import pickled_by_name
from .goals import AllOf, Home, MeasuredGoal, Onto
from .routes import rest_of_route
from .step import Step


class Trap(NamedTuple):
    """Moves from a step's position that miss its goal, and why. Some lose the whole game."""

    moves: str
    text: str
    loses: bool = False


@pickled_by_name("position text goal hint max_moves _solution explanation _traps")
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class GuidedStep(Step):
    _solution: str
    _traps: tuple[Trap, ...] = ()
    _puzzle: str | None = None  # its id


def line_of(position: Position, notation: str) -> Line:
    return tuple(replay(position, read_line(notation, position)).turns)


def solution_of(step: Step) -> Line:
    """The step's own solution. A teacher's step may have none."""
    if isinstance(step, GuidedStep) and step._solution:
        return line_of(step.position, step._solution)
    return ()


def own_route(step: Step, position: Position, left: int | None) -> Line:
    """The rest of the step's own solution, if the position is on it."""
    return rest_of_route(step.position, solution_of(step), position, step.goal, left)


def laid_out(columns: str, cells: str = "", rules: Rules | None = None) -> Position:
    """A position from columns that are parted by slashes."""
    return Position.from_piles(columns.split("/"), cells, rules=rules)


def home(cards: str) -> AllOf:
    return AllOf(tuple(Home(Card.parse(card)) for card in cards.split()))


def run(cards: str) -> AllOf:
    """The goal that these cards lie on one another, deepest first."""
    links = pairwise(map(Card.parse, cards.split()))
    return AllOf(tuple(Onto(card, base) for base, card in links))


def both(first: MeasuredGoal, second: MeasuredGoal) -> AllOf:
    return AllOf((first, second))
