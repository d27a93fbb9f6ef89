"""A lower bound on the length of a win, which is what proves a win shortest.

Cut each column into its runs, a lone card being a run too. A move carries cards of one run only,
so a win takes at least one move for each run that the player has to disturb. A run that is never
disturbed goes home by autoplay from where it lies. It cannot be gone before the cards that its
cards wait for, which it "needs", and until it is gone the cards that it "covers" cannot move.

1. A run that needs a card that it covers is "blocked", and has to be disturbed.
2. Other runs are in a "deadlock" if each needs a card that the next one covers, all round a ring.
   One of them has to be disturbed, so deadlocks that share no run cost a move each.

Neither argument depends on the room that there is, so both hold for any cells and supermoves. They
hold with take-backs, because they concern only the first time that a card leaves its place. With
autoplay off, each card costs one move home. Then the same arguments count the other moves, with a
card waiting only for the lower cards of its suit.

The bound is the number of blocked runs, plus the cards in play if autoplay is off. Autoplay never
changes it, and a move lowers it by one at most. A move's "waste" is how far it falls short of that,
so the length of a win is exactly the bound at its start plus the waste of its moves.

Each deadlock is waste still to come. A move can break one only by taking cards from one of its
runs, or by blocking one of them. All the others outlast the move and its autoplay, so most moves
that waste too much are known without making them.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.rules import Rules
from ..tables import BIT, FLOOR, HOME, RuleTables, cards_of, mask_of, rule_tables
from ..weights import WEIGHTS
from .state import EMPTY, Column, Stacker, State

# To search in order of waste, the waste goes above these many bits of a move's score.
TIE_BITS = 12
WORST_TIE = (1 << TIE_BITS) - 1


class _Runs(NamedTuple):
    """What the bound reads from a column."""

    blocked: int  # how many of its runs are
    freeing: int  # the cards of a blocked top run whose move leaves the rest of it unblocked
    # For each other run that is off the floor: its turn to be paired, what it covers and needs,
    # and its own cards.
    unblocked: tuple[tuple[int, int, int, int], ...]


class Bound:
    """The bound for the states of one search."""

    def __init__(self, tables: RuleTables) -> None:
        self._by_hand = tables.by_hand
        self._waits_for = tables.needs
        self._needs = {0: 0}
        self._runs = {EMPTY: _Runs(0, 0, ())}

    def moves_needed(self, state: State) -> int:
        blocked = sum(self._runs_of(column).blocked for column in state[0])
        return blocked + self._by_hand * state[2].bit_count()

    def wastes(self, state: State, moves: list[int], locked: int = 0) -> list[int]:
        """The waste of each move, less the deadlocks among the `locked` cards that it may break.

        Any score above a move's bits is ignored.
        """
        freeing, clear = 0, {}
        for column in state[0]:
            if frees := self._runs_of(column).freeing:
                freeing |= frees
            else:
                clear[column.top] = column.base.cards
        wastes = []
        for move in moves:
            card, place = move >> 6 & 63, move & 63
            bit = BIT[card]
            waste = 0 if bit & freeing else 1
            if place < FLOOR and (covered := clear.get(place)):
                carried = next((c.run & bit - 1 for c in state[0] if c.run & bit), 0)
                if covered & self._needs_of(carried | bit) and not locked & BIT[place]:
                    waste += 1
            if self._by_hand:
                waste = 0 if place == HOME else waste + (not bit & state[2])
            wastes.append(waste - 1 if locked & bit else waste)
        return wastes

    def deadlocks(self, state: State) -> tuple[int, int]:
        """The number of some deadlocks that share no run, and their cards. There may be more."""
        runs = [run for column in state[0] for run in self._runs_of(column).unblocked]
        runs.sort()
        unpaired: list[tuple[int, int, int]] = []
        locked = 0
        for _, covers, needs, cards in runs:
            for other in unpaired:
                if needs & other[0] and covers & other[1]:
                    unpaired.remove(other)
                    locked |= cards | other[2]
                    break
            else:
                unpaired.append((covers, needs, cards))
        in_rings = _held_by_rings(unpaired)
        return (len(runs) - len(unpaired)) // 2 + bool(in_rings), locked | in_rings

    def moves_to_lift(self, column: Column, cards: int) -> int:
        """To get these cards out of the column, which holds no other card on top of them."""
        moves = 0
        while column.run & cards:
            moves += self._by_hand or any(BIT[card] & cards for card in self._stuck(column))
            column = column.base
        return moves

    def _stuck(self, column: Column) -> list[int]:
        """The cards of the top run that need a card which the run covers."""
        return [card for card in cards_of(column.run) if self._waits_for[card] & column.base.cards]

    def _needs_of(self, cards: int) -> int:
        if (needs := self._needs.get(cards)) is None:
            card = next(cards_of(cards))
            needs = self._needs[cards] = self._waits_for[card] | self._needs_of(cards ^ BIT[card])
        return needs

    def _runs_of(self, column: Column) -> _Runs:
        if runs := self._runs.get(column):
            return runs
        blocked, _, unblocked = self._runs_of(column.base)
        covers = column.base.cards
        if stuck := self._stuck(column):
            runs = _Runs(blocked + 1, column.run & -BIT[stuck[-1]], unblocked)
        elif covers:
            # Runs with few rivals are paired first, which leaves the most pairs.
            needs = self._needs_of(column.run)
            turn = covers.bit_count() * needs.bit_count()
            runs = _Runs(blocked, 0, (*unblocked, (turn, covers, needs, column.run)))
        else:
            runs = _Runs(0, 0, ())
        self._runs[column] = runs
        return runs


@lru_cache(maxsize=4096)
def moves_to_clear(cards: tuple[Card, ...], height: int, autoplay: str) -> int:
    """No fewer moves take all but the deepest `height` cards out of a column."""
    tables = rule_tables(Rules(autoplay=autoplay))
    stacker, column = Stacker(tables, WEIGHTS["first"]), EMPTY
    for card in cards:
        column = stacker.stacked(card._index, column)
    return Bound(tables).moves_to_lift(column, mask_of(cards[height:]))


def _held_by_rings(runs: list[tuple[int, int, int]]) -> int:
    """Take away the runs that need no covered card, again and again. Only rings hold any back."""
    while runs:
        covered = 0
        for covers, _, _ in runs:
            covered |= covers
        waiting = [run for run in runs if run[1] & covered]
        if len(waiting) == len(runs):
            return sum(cards for _, _, cards in runs)
        runs = waiting
    return 0
