"""The built-in lessons' steps, which also know a solution and the usual mistakes."""

from dataclasses import dataclass
from typing import NamedTuple

from ..coach.lines import Line
from ..engine.cards import Card
from ..engine.position import Position
from ..engine.replay import read_line, replay
from .goals import Onto
from .lesson import Step


class Trap(NamedTuple):
    """Moves from a step's position that miss its goal, and why. Some lose the whole game."""

    moves: str
    text: str
    loses: bool = False


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class GuidedStep(Step):
    _solution: str
    _closing: str
    _traps: tuple[Trap, ...] = ()


def line_of(position: Position, notation: str) -> Line:
    return tuple(replay(position, read_line(notation, position)).turns)


def onto(card: str, base: str | None) -> Onto:
    return Onto(Card.parse(card), Card.parse(base) if base else None)
