"""Short ways to write the positions and goals of the built-in steps."""

from itertools import pairwise

from ...engine.cards import Card
from ...engine.position import Position
from ...engine.rules import Rules
from ..goals.measured import AllOf, AtHome, MeasuredGoal, Onto


def laid_out(columns: str, cells: str = "", rules: Rules | None = None) -> Position:
    """A position from columns that are parted by slashes."""
    return Position.from_piles(columns.split("/"), cells, rules=rules)


def home(cards: str) -> AllOf:
    return AllOf(tuple(AtHome(Card.parse(card)) for card in cards.split()))


def run(cards: str) -> AllOf:
    """The goal that these cards lie on one another, deepest first."""
    links = pairwise(map(Card.parse, cards.split()))
    return AllOf(tuple(Onto(card, base) for base, card in links))


def both(first: MeasuredGoal, second: MeasuredGoal) -> AllOf:
    return AllOf((first, second))
