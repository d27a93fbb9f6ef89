"""A kernel's line as the Moves that a player makes, between piles that have names."""

from collections.abc import Sequence

from ..engine import moves as names
from ..engine.cards import DECK, KIND, KIND_TAKEN, Card
from ..engine.moves import Move, card_move, run_move
from ..engine.position import Position
from .tables import BIT, CELL, COLUMN_COUNT, FLOOR, HOME, RuleTables

# Piles are numbered: the columns, then the cells, and last of all home.
_NAMES = (*names.COLUMNS, *names.CELLS, names.HOME)
_AT_HOME = len(_NAMES) - 1


def moves_of(position: Position, line: Sequence[int], tables: RuleTables) -> tuple[Move, ...]:
    """Of several empty cells or columns, a card goes to the first."""
    piles, moves = _Piles(position, tables), []
    at_rest = False
    for code in line:
        card = code >> 6
        source = piles.pile_of[card]
        moves.append(piles.play(card, code & 63))
        if source == _AT_HOME:
            at_rest = False
        # Once autoplay has run, only a card that goes home or is uncovered can set it off again.
        elif not at_rest or code & 63 == HOME or piles.ends_in_automatic_card(source):
            sent, at_rest = piles.autoplay(), True
            if tables.by_hand:
                moves += _by_hand(sent)
    return tuple(moves)


class _Piles:
    """A position that follows a legal line. The engine would take as long as the search did."""

    __slots__ = ("in_play", "pile_of", "piles", "tables")

    def __init__(self, position: Position, tables: RuleTables) -> None:
        self.tables = tables
        self.piles = [[card._index for card in column] for column in position.columns]
        self.piles += [[card._index] if card else [] for card in position.cells]
        self.pile_of, self.in_play = [_AT_HOME] * len(DECK), 0
        for pile, cards in enumerate(self.piles):
            for card in cards:
                self.pile_of[card] = pile
                self.in_play += BIT[card]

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
        if source == _AT_HOME:
            self.in_play += BIT[card]
        elif piles[source][-1] == card:
            piles[source].pop()
        else:
            return run_move(
                self._carry_run(card, target), _NAMES[source], _NAMES[target], spells_count
            )
        self.pile_of[card] = target
        if target == _AT_HOME:
            self.in_play -= BIT[card]
        else:
            piles[target].append(card)
        return card_move(card, _NAMES[source], _NAMES[target], spells_count)

    def ends_in_automatic_card(self, pile: int) -> bool:
        cards = self.piles[pile]
        return bool(cards) and not self.in_play & self.tables.waits_for[cards[-1]]

    def autoplay(self) -> list[tuple[int, int]]:
        """Returns each card that went home, with the pile that it left."""
        sent: list[tuple[int, int]] = []
        in_play, waits_for, before = self.in_play, self.tables.waits_for, None
        while in_play != before:
            before = in_play
            for cards in self.piles:
                while cards and not in_play & waits_for[cards[-1]]:
                    card = cards.pop()
                    sent.append((card, self.pile_of[card]))
                    self.pile_of[card] = _AT_HOME
                    in_play -= BIT[card]
        self.in_play = in_play
        return sent

    def _carry_run(self, card: int, target: int) -> tuple[Card, ...]:
        pile = self.piles[self.pile_of[card]]
        depth = pile.index(card)
        cards = pile[depth:]
        del pile[depth:]
        self.piles[target] += cards
        for carried in cards:
            self.pile_of[carried] = target
        return tuple([DECK[carried] for carried in cards])

    def _could_send_several(self, source: int) -> bool:
        """Whether more than one card could go from this pile to an empty column."""
        pile = self.piles[source] if source < COLUMN_COUNT else []
        if len(pile) < 2 or KIND[pile[-1]] != KIND_TAKEN[pile[-2]]:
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
        moves.append(card_move(card, _NAMES[pile], names.HOME))
    return moves
