"""The fields of a Position, and what can be read off them without making a move."""

from dataclasses import dataclass
from typing import Any

from ..base.errors import NotationError
from .cards import SUIT_CARDS, Card
from .foundations import Foundations, foundations_of
from .keys import key_of
from .moves import CELLS, COLUMNS, FOUNDATIONS, HOME, not_a_pile, pile_named
from .refusals import no_such_cell
from .rules import Rules, run_limit


class Slots:
    """What a position holds, not yet frozen. Filling these is much faster than a constructor.

    `_key` and `_home` are no fields of Layout, so `replace`, `asdict` and pickles leave them out.
    """

    __slots__ = ("_home", "_key", "cells", "columns", "foundations", "rules")
    _home: Foundations
    _key: int


@dataclass(frozen=True, repr=False)
class Layout(Slots):
    """The base of Position. The rules take one of these, so that Position can call the rules."""

    __slots__ = ()

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[Card | None, ...]
    rules: Rules

    def __post_init__(self) -> None:
        object.__setattr__(self, "_key", key_of(self.columns, self.cells, self.rules))
        ranks = tuple(top.rank if top else 0 for top in self.foundations)
        object.__setattr__(self, "_home", foundations_of(ranks, self.rules.autoplay))

    @property
    def is_won(self) -> bool:
        return not self._home.needed

    def pile(self, name: int | str) -> tuple[Card, ...]:
        """A pile's cards, deepest first. "h" is all cards at home, and "hs" only the spades."""
        pile = pile_named(name)
        if pile is None:
            raise not_a_pile(name)
        if pile in COLUMNS:
            return self.columns[int(pile) - 1]
        if pile == HOME:
            return tuple(card for suit in FOUNDATIONS for card in self.pile(suit))
        if pile in FOUNDATIONS:
            top = self.foundations[FOUNDATIONS.index(pile)]
            return SUIT_CARDS[top.suit][: top.rank] if top else ()
        if CELLS.index(pile) >= len(self.cells):
            raise NotationError(*no_such_cell(pile, len(self.cells)).args)
        card = self.cells[CELLS.index(pile)]
        return (card,) if card else ()

    def max_run(self, to_empty: bool = False) -> int:
        """How many cards may move at once onto a card, or onto an empty column."""
        spare_columns = max(self.columns.count(()) - to_empty, 0)
        empty_cells = sum(card is None for card in self.cells)
        return run_limit(self.rules.supermove, empty_cells, spare_columns, to_empty)

    def __hash__(self) -> int:
        # The key leaves out the order of the piles, which equality does not. None's hash can differ
        # between processes, and with it the order in which a player's search goes through a set.
        return hash((self._key, *[card or -1 for card in self.cells], *map(len, self.columns)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.columns, self.cells, self.foundations, self.rules)
