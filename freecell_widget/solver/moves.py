"""A kernel's line as the Moves that a player makes, between piles that have names."""

from collections.abc import Sequence
from functools import lru_cache

from ..engine import moves as names
from ..engine.cards import DECK, run_length
from ..engine.moves import Move
from ..engine.position import Position
from .state import start_of
from .tables import BIT, CELL, COLUMN_COUNT, FLOOR, HOME, INDEX, RuleTables

# Piles are numbered: the columns, then the cells, and last of all home.
_NAMES = (*names.COLUMNS, *names.CELLS, names.HOME)
_AT_HOME = len(_NAMES) - 1


def moves_of(position: Position, line: Sequence[int], tables: RuleTables) -> tuple[Move, ...]:
    """Of several empty cells or columns, a card goes to the first."""
    piles, moves = _Piles(position, tables), []
    for code in line:
        move = piles.play(code >> 6, code & 63)
        moves.append(move)
        if move.source != names.HOME:
            sent = piles.autoplay()
            if tables.by_hand:
                moves += _by_hand(sent)
    return tuple(moves)


class _Piles:
    """A position that follows a legal line. The engine would take as long as the search did."""

    def __init__(self, position: Position, tables: RuleTables) -> None:
        self.tables = tables
        self.piles = [list(column) for column in start_of(position).columns]
        self.piles += [[INDEX[card]] if card else [] for card in position.cells]
        self.pile_of, self.in_play, self.exposed = [_AT_HOME] * len(DECK), 0, 0
        for pile, cards in enumerate(self.piles):
            for card in cards:
                self.pile_of[card] = pile
                self.in_play |= BIT[card]
            self.exposed |= BIT[cards[-1]] if cards else 0

    def play(self, card: int, place: int) -> Move:
        piles, source = self.piles, self.pile_of[card]
        spells_count = False
        if place == HOME:
            target = _AT_HOME
        elif place == CELL:
            target = piles.index([], COLUMN_COUNT)
        elif place == FLOOR:
            target, spells_count = piles.index([]), self._could_send_several(source)
        else:
            target = self.pile_of[place]
        return _move(self._carry(card, target), source, target, spells_count)

    def autoplay(self) -> list[tuple[int, int]]:
        """Returns each card that went home, with the pile that it left."""
        sent = []
        untried = self.exposed & ~(self.in_play << 4)
        while untried:
            card = untried.bit_length() - 1
            if self.in_play & self.tables.waits_for[card]:
                untried ^= BIT[card]
            else:
                sent.append((card, self.pile_of[card]))
                self._carry(card, _AT_HOME)
                untried = self.exposed & ~(self.in_play << 4)
        return sent

    def _carry(self, card: int, target: int) -> tuple[int, ...]:
        source, cards = self.pile_of[card], [card]
        if source == _AT_HOME:
            self.in_play ^= BIT[card]
            self.exposed ^= BIT[card]
        else:
            pile = self.piles[source]
            depth = pile.index(card)
            cards = pile[depth:]
            del pile[depth:]
            self.exposed |= BIT[pile[-1]] if pile else 0
        if target == _AT_HOME:
            self.in_play ^= BIT[card]
            self.exposed ^= BIT[card]
        else:
            pile = self.piles[target]
            self.exposed ^= BIT[pile[-1]] if pile else 0
            pile += cards
        for carried in cards:
            self.pile_of[carried] = target
        return tuple(cards)

    def _could_send_several(self, source: int) -> bool:
        """Whether more than one card could go from this pile to an empty column."""
        if source >= COLUMN_COUNT or run_length([DECK[n] for n in self.piles[source][-2:]]) < 2:
            return False
        free_cells = self.piles[COLUMN_COUNT:].count([])
        return self.tables.onto_floor[free_cells][self.piles[:COLUMN_COUNT].count([])] > 1


def _by_hand(sent: list[tuple[int, int]]) -> list[Move]:
    """The moves home that the search took for granted: lowest rank first, then from the left."""
    moves = []
    while sent:
        ready, piles, suits = [], set(), set()
        for card, pile in sent:
            if pile not in piles and card & 3 not in suits:
                ready.append((card >> 2, pile, card))
            piles.add(pile)
            suits.add(card & 3)
        _, pile, card = min(ready)
        sent.remove((card, pile))
        moves.append(_move((card,), pile, _AT_HOME, False))
    return moves


@lru_cache(maxsize=8192)
def _move(cards: tuple[int, ...], source: int, target: int, spells_count: bool) -> Move:
    carried = tuple([DECK[card] for card in cards])
    return Move(carried, _NAMES[source], _NAMES[target], _spells_count=spells_count)
