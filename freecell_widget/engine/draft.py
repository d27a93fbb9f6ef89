"""A position that is being set up: the cards placed so far, and what becomes of the others."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from .cards import DECK, SUIT_CARDS, SUITS, Card, Columns
from .moves import CELLS, COLUMNS, HOME, not_a_pile
from .position import Position, with_rules
from .refusals import no_such_cell
from .rules import Rules
from .text.piles import fit_cells, foundation_tops, ranks_below


@dataclass(frozen=True)
class Draft:
    """Any cards in any columns and cells. A card that is unused is home, or else left over."""

    columns: Columns
    cells: tuple[Card | None, ...]
    wanted_rules: Rules
    is_autoplay_chosen: bool = False
    filled: frozenset[Card] = frozenset()  # the cards that the author did not place

    @staticmethod
    def empty(rules: Rules) -> Draft:
        """What is built up from nothing is mostly small, so it starts without autoplay."""
        return Draft(((),) * len(COLUMNS), (None,) * rules.cells, replace(rules, autoplay="off"))

    @staticmethod
    def of(position: Position) -> Draft:
        return Draft(position.columns, position.cells, position.rules)

    @cached_property
    def placed(self) -> frozenset[Card]:
        return frozenset(filter(None, self.cells)).union(*self.columns)

    @cached_property
    def home_ranks(self) -> tuple[int, ...]:
        return ranks_below(self.placed)

    @cached_property
    def left_over(self) -> tuple[Card, ...]:
        """The unused cards that cannot be home, from the lowest."""
        home = dict(zip(SUITS, self.home_ranks, strict=True))
        return tuple(it for it in DECK if it.rank > home[it.suit] and it not in self.placed)

    @property
    def in_the_way(self) -> tuple[Card, ...]:
        """The lowest card on the table of each suit that has cards left over."""
        suits = {card.suit for card in self.left_over}
        ranks = zip(SUITS, self.home_ranks, strict=True)
        return tuple(SUIT_CARDS[suit][rank] for suit, rank in ranks if suit in suits)

    @cached_property
    def position(self) -> Position | None:
        """None while the table is empty, or cards are left over."""
        if self.left_over or not self.placed:
            return None
        rules = self.wanted_rules
        wanted = Position(self.columns, self.cells, foundation_tops(self.home_ranks), rules)
        if self.is_autoplay_chosen or not is_finished_by_autoplay(wanted):
            return wanted
        return with_rules(wanted, replace(rules, autoplay="off"))

    @property
    def rules(self) -> Rules:
        """Autoplay that nobody chose is off where it would finish the game after one move."""
        return self.position.rules if self.position else self.wanted_rules

    def under(self, rules: Rules) -> Draft:
        """With the author's changes to `self.rules`."""
        is_chosen = self.is_autoplay_chosen or rules.autoplay != self.rules.autoplay
        wanted = rules if is_chosen else replace(rules, autoplay=self.wanted_rules.autoplay)
        cells = fit_cells(self.cells, rules)
        return replace(self, cells=cells, wanted_rules=wanted, is_autoplay_chosen=is_chosen)

    def without(self, *cards: Card) -> Draft:
        return replace(
            self,
            columns=tuple(tuple(it for it in pile if it not in cards) for pile in self.columns),
            cells=tuple(None if it in cards else it for it in self.cells),
            filled=self.filled.difference(cards),
        )

    def put(self, card: Card, pile: str, depth: int | None = None) -> Draft:
        """In a column it lies on `depth` cards, or on all. Home, it takes its lower cards along."""
        if pile == HOME:
            return self.without(*SUIT_CARDS[card.suit][: card.rank])
        if pile in CELLS:
            return self._in_cell(card, pile)
        if pile not in COLUMNS:
            raise not_a_pile(pile)
        rest = self.without(card)
        columns = [list(column) for column in rest.columns]
        columns[COLUMNS.index(pile)].insert(len(DECK) if depth is None else depth, card)
        return replace(rest, columns=tuple(map(tuple, columns)))

    def with_beneath(self, bottoms: Columns) -> Draft:
        """With these cards filled in under each column's own."""
        columns = tuple(new + own for new, own in zip(bottoms, self.columns, strict=True))
        return replace(self, columns=columns, filled=self.filled.union(*bottoms))

    def _in_cell(self, card: Card, cell: str) -> Draft:
        """It changes places with any card that is there."""
        if (place := CELLS.index(cell)) >= len(self.cells):
            raise no_such_cell(cell, len(self.cells))
        other = self.cells[place]
        swapped = ((other if it == card else it for it in pile) for pile in self.columns)
        cells = [other if it == card else it for it in self.cells]
        cells[place] = card
        columns = tuple(tuple(filter(None, pile)) for pile in swapped)
        return replace(self, columns=columns, cells=tuple(cells), filled=self.filled - {card})


def is_finished_by_autoplay(position: Position) -> bool:
    """Whether some first move leaves all the rest to autoplay."""
    cards = len(DECK) - len(position.pile(HOME))
    return cards > 1 and any(after.is_won for _, after in position.successors())
