"""Cards as bits, moves as numbers, and the engine's rules as tables that both kernels read.

A card is its index in DECK, so the next card of a suit is 4 higher, and a set of cards is a mask.
A move is `card << 6 | place`: the card, with any on top of it, goes onto another card or to
FLOOR, CELL or HOME. It names no pile, because the order of columns and cells never matters.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from ..engine.cards import DECK, KING, SUITS, Card, builds_on
from ..engine.rules import Rules, goes_home_by_itself, run_limit

FLOOR, CELL, HOME = 52, 53, 54  # FLOOR is an empty column
COLUMN_COUNT = 8
ALL_CARDS = (1 << 52) - 1
KINGS = 0b1111 << 48

# A waiting move is one integer, which sorts by score, then by the state it is for, then by move.
MOVE_BITS = 12
SCORE_SHIFT = 40
MOVE_MASK = (1 << MOVE_BITS) - 1
MOST_STATES = (1 << SCORE_SHIFT - MOVE_BITS) - 1

# States are alike if they have the same cards in play and the same cards under their runs: they
# differ only by shuffling. They are counted in this many buckets. A clash only shifts a score.
ALIKE_BUCKETS = 4093


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card._index for card in cards)


def cards_of(mask: int) -> Iterator[int]:
    """The cards of a mask, lowest first."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


BIT = tuple(1 << index for index in range(52))
TAKES = tuple(mask_of(card for card in DECK if builds_on(card, base)) for base in DECK)
GOES_ON = tuple(mask_of(base for base in DECK if builds_on(card, base)) for card in DECK)
LOWER = tuple(mask_of(other for other in DECK if other.rank < card.rank) for card in DECK)
LOWER_IN_SUIT = tuple(mask_of(DECK[index % 4 : index : 4]) for index in range(52))


@dataclass(frozen=True, slots=True, eq=False)
class RuleTables:
    cells: int
    take_back: bool
    hasty: bool  # moves that seldom help are skipped, so running out of states proves nothing
    # With autoplay off, the search still sends some cards home by itself, but each costs a move.
    by_hand: bool
    # A card goes home without a move of the search once none of these is in play.
    waits_for: tuple[int, ...]
    # The longest run that may move, by empty cells and then by empty columns.
    onto_card: tuple[tuple[int, ...], ...]
    onto_floor: tuple[tuple[int, ...], ...]

    @property
    def guards_last_room(self) -> bool:
        """Whether a pruning in choices.py applies. It needs cards to move singly without room."""
        return not (self.hasty or self.take_back) and self.onto_card[0][0] == 1

    @property
    def needs(self) -> tuple[int, ...]:
        """For each card, those that must be gone before it can go home from where it lies."""
        return LOWER_IN_SUIT if self.by_hand else self.waits_for


@cache
def rule_tables(rules: Rules, take_back: bool = False, hasty: bool = False) -> RuleTables:
    """The tables for a search that does or does not try take-backs."""

    def limits(to_empty: bool) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(
                run_limit(rules.supermove, cells, max(columns - to_empty, 0), to_empty)
                for columns in range(COLUMN_COUNT + 1)
            )
            for cells in range(rules.cells + 1)
        )

    if rules.autoplay != "off":
        waits_for = _autoplay_table(rules.autoplay)
    elif take_back:
        # Pruning: once every lower card is home, a card can only carry cards that are home and
        # that, by the same argument, are of no use in play. Sending it home just makes room.
        waits_for = LOWER
    else:
        # Pruning: a safe card can carry no card in play but an ace, which can go home instead.
        # Any win still works with it gone, since runs only get shorter and room only grows.
        waits_for = _autoplay_table("safe")
    by_hand = rules.autoplay == "off"
    return RuleTables(
        rules.cells, take_back, hasty, by_hand, waits_for, limits(False), limits(True)
    )


@cache
def _autoplay_table(autoplay: str) -> tuple[int, ...]:
    def holds_up(other: Card, card: Card) -> bool:
        if other.suit == card.suit:
            return other.rank < card.rank
        ranks = [other.rank - 1 if suit == other.suit else KING for suit in SUITS]
        ranks[SUITS.index(card.suit)] = card.rank - 1
        return not goes_home_by_itself(autoplay, card, ranks)

    return tuple(mask_of(other for other in DECK if holds_up(other, card)) for card in DECK)
