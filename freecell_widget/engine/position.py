"""A position: where every card lies, and the rules that apply."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import total_ordering
from numbers import Number
from typing import NamedTuple

from ..pictures.board import board_html, board_svg
from . import board_text, legality, move_text
from .cards import KING, SUIT_CARDS, SUITS, Card
from .deals import dealt_columns
from .errors import NotationError
from .layout import Layout, fit_cells, layout_from_piles
from .moves import CELLS, COLUMNS, FOUNDATIONS, HOME, Move, not_a_pile, pile_named
from .rules import Rules, goes_home_by_itself, rules_or, run_limit
from .words import quoted


@total_ordering
@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """An immutable board. Make one with `from_deal`, `from_piles` or `parse`."""

    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[Card | None, ...]
    rules: Rules

    @classmethod
    def from_deal(cls, number: int, *, rules: Rules | None = None) -> Position:
        """The opening position of a numbered deal."""
        rules = rules_or(rules)
        return cls(dealt_columns(number), (None,) * rules.cells, (None,) * 4, rules)

    @classmethod
    def from_piles(
        cls,
        columns: Iterable[str | Iterable[Card | str]],
        cells: str | Iterable[Card | str | None] = (),
        *,
        rules: Rules | None = None,
    ) -> Position:
        """Up to eight columns, each deepest card first. Cards not listed are home."""
        rules = rules_or(rules)
        return cls(*layout_from_piles(columns, cells, rules), rules)

    @classmethod
    def parse(cls, text: str, *, rules: Rules | None = None) -> Position:
        """Read a board written as columns, or a fresh deal written as rows."""
        rules = rules_or(rules)
        return cls(*board_text.read_board(text, rules), rules)

    @property
    def is_won(self) -> bool:
        return all(top is not None and top.rank == KING for top in self.foundations)

    @property
    def key(self) -> Hashable:
        """Equal for positions that differ only in the order of their columns or cells."""
        return frozenset(self.columns), frozenset(self.cells), self.rules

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
            raise NotationError(legality.no_such_cell(self, pile))
        card = self.cells[CELLS.index(pile)]
        return (card,) if card else ()

    def max_run(self, to_empty: bool = False) -> int:
        """How many cards may move at once onto a card, or onto an empty column."""
        return run_limit(self.rules.supermove, *legality.free_space(self, to_empty), to_empty)

    def legal_moves(self) -> tuple[Move, ...]:
        """One move for each source, target and count that the rules allow."""
        return tuple(legality.legal_moves(self))

    def after(self, move: Move | str) -> Position:
        """The position after one move and the autoplay that follows it."""
        return take_turn(self, checked_move(self, move)).position

    def successors(self) -> tuple[tuple[Move, Position], ...]:
        """Each position with another `key` that one move reaches, with the first such move."""
        return tuple((turn.move, turn.position) for turn in successor_turns(self))

    def __lt__(self, other: Position) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return repr(self) < repr(other)

    def __str__(self) -> str:
        return board_text.write_board(Layout(self.columns, self.cells, self.foundations))

    def __repr__(self) -> str:
        rules = "" if self.rules == Rules() else f", rules={self.rules!r}"
        return f'Position.parse("""\n{self}"""{rules})'

    def _repr_html_(self) -> str:
        return board_html(*card_names(self))

    def _repr_svg_(self) -> str:
        return board_svg(*card_names(self))


class Turn(NamedTuple):
    """A player's move, the autoplay that followed it, and the position that they left."""

    move: Move
    automatic: tuple[Move, ...]
    position: Position


def checked_move(position: Position, move: Move | str) -> Move:
    """The legal move that a Move or its notation stands for here."""
    if isinstance(move, Move):
        return legality.confirm(position, move)
    return legality.find_move(position, *move_text.read_one_move(move))


def take_turn(position: Position, move: Move) -> Turn:
    """Make a move that is known to be legal, then autoplay."""
    position = shift(position, move)
    automatic = []
    # Autoplay after a take-back would send the same card straight home again.
    while move.source != HOME and (step := _next_automatic(position)):
        automatic.append(step)
        position = shift(position, step)
    return Turn(move, tuple(automatic), position)


def successor_turns(position: Position) -> list[Turn]:
    """`position.successors()`, with the autoplay that follows each move."""
    turns: dict[Hashable, Turn] = {}
    for move in position.legal_moves():
        turn = take_turn(position, move)
        turns.setdefault(turn.position.key, turn)
    turns.pop(position.key, None)
    return list(turns.values())


def shift(position: Position, move: Move) -> Position:
    """Carry a move's cards across, with no check and no autoplay."""
    columns, cells, tops = list(position.columns), list(position.cells), list(position.foundations)
    card = move.cards[0]
    if move.source in COLUMNS:
        columns[int(move.source) - 1] = columns[int(move.source) - 1][: -len(move.cards)]
    elif move.source == HOME:
        below = SUIT_CARDS[card.suit][card.rank - 2] if card.rank > 1 else None
        tops[SUITS.index(card.suit)] = below
    else:
        cells[CELLS.index(move.source)] = None
    if move.target in COLUMNS:
        columns[int(move.target) - 1] += move.cards
    elif move.target == HOME:
        tops[SUITS.index(card.suit)] = card
    else:
        cells[CELLS.index(move.target)] = card
    return Position(tuple(columns), tuple(cells), tuple(tops), position.rules)


def _next_automatic(position: Position) -> Move | None:
    ranks = legality.home_ranks(position)
    autoplay = position.rules.autoplay
    moves = [
        move
        for move in legality.moves_home(position)
        if goes_home_by_itself(autoplay, move.cards[0], ranks)
    ]
    return min(moves, key=lambda move: move.cards[0].rank, default=None)


def finishing_turns(position: Position) -> list[Turn]:
    """The turns that win by only sending cards home, or none if that does not win."""
    turns = []
    while moves := legality.moves_home(position):
        turns.append(take_turn(position, min(moves, key=lambda move: move.cards[0].rank)))
        position = turns[-1].position
    return turns if position.is_won else []


def with_rules(position: Position, rules: Rules) -> Position:
    if rules == position.rules:
        return position
    return replace(position, cells=fit_cells(position.cells, rules), rules=rules)


def opening(start: int | Position, rules: Rules | None) -> Position:
    """The position that a deal number or a position stands for. Named rules win over its own."""
    if isinstance(start, Position):
        return with_rules(start, rules_or(rules, start.rules))
    if not isinstance(start, Number | str):
        raise TypeError(
            f"Give a deal number or a Position, such as game.position, not {quoted(start)}."
        )
    return Position.from_deal(start, rules=rules)


def card_names(position: Position) -> tuple[list[list[str]], list[str | None], list[str | None]]:
    """The columns, cells and foundation tops as plain data."""
    return (
        [[str(card) for card in column] for column in position.columns],
        [str(card) if card else None for card in position.cells],
        [str(card) if card else None for card in position.foundations],
    )
