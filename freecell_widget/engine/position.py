"""A position: where every card lies, and the rules that apply."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import total_ordering
from numbers import Number
from typing import NamedTuple

from ..pictures.picture import Picture
from ..pictures.position import position_html
from ..pictures.position_svg import position_svg
from . import legality, move_text, position_text
from .cards import DECK, SUITS, Card
from .deals import dealt_columns
from .drawing import Arrow, read_drawing
from .keys import IN_A_CELL, ON_THE_FELT, TERMS
from .layout import Layout
from .moves import CELLS, COLUMNS, HOME, Move
from .naming import Place
from .piles import Piles, fit_cells, read_piles
from .rules import Rules, rules_or
from .words import quoted

_COLUMN_PLACES = {name: place for place, name in enumerate(COLUMNS)}
_CELL_PLACES = {name: place for place, name in enumerate(CELLS)}


@total_ordering
class Position(Layout):
    """Where every card lies. Immutable; make one with `from_deal`, `from_piles` or `parse`."""

    __slots__ = ()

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
        return cls(*read_piles(columns, cells, rules), rules)

    @classmethod
    def parse(cls, text: str, *, rules: Rules | None = None) -> Position:
        """Read a position written as columns or as aligned rows, or a deck in dealing order."""
        rules = rules_or(rules)
        return cls(*position_text.read_position(text, rules), rules)

    @property
    def key(self) -> Hashable:
        """Equal for positions that differ only in the order of their columns or cells."""
        return self._key

    def legal_moves(self) -> tuple[Move, ...]:
        """One move for each source, target and count that the rules allow."""
        return tuple(legality.legal_moves(self))

    def after(self, move: Move | str) -> Position:
        """The position after one move and the autoplay that follows it."""
        return take_turn(self, checked_move(self, move)).position

    def successors(self) -> tuple[tuple[Move, Position], ...]:
        """Each position with another `key` that one move reaches, with the first such move."""
        return tuple(_successors(self))

    def picture(
        self,
        *,
        arrows: Iterable[Arrow] = (),
        marks: Iterable[Place] = (),
        caption: str | None = None,
    ) -> Picture:
        """A still picture, which a notebook shows and which saves as SVG.

        An arrow is a Move, its notation, or a pair of cards or piles, and need not be legal.
        A mark is a card or a pile.
        """
        return Picture(position_svg(*card_names(self), *read_drawing(self, arrows, marks, caption)))

    def __lt__(self, other: Position) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        if self._key != other._key:
            return self._key < other._key
        return str(self) < str(other)

    def __str__(self) -> str:
        return position_text.write_position(Piles(self.columns, self.cells, self.foundations))

    def __repr__(self) -> str:
        rules = "" if self.rules == Rules() else f", rules={self.rules!r}"
        return f'Position.parse("""\n{self}"""{rules})'

    def _repr_html_(self) -> str:
        return position_html(*card_names(self))

    def _repr_svg_(self) -> str:
        return position_svg(*card_names(self))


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
    while move.source != HOME and (step := legality.automatic_move(position)):
        automatic.append(step)
        position = shift(position, step)
    return Turn(move, tuple(automatic), position)


def successor_turns(position: Position) -> list[Turn]:
    """`position.successors()`, with the autoplay that follows each move."""
    return [
        # Any card that goes home makes new foundations.
        Turn(move, (), child)
        if child.foundations is position.foundations
        else take_turn(position, move)
        for move, child in _successors(position)
    ]


def _successors(position: Position) -> list[tuple[Move, Position]]:
    due = legality.due_home(position)
    at_rest = legality.automatic_move(position) is None
    seen = {position._key}
    found = []
    for move in legality.legal_moves(position, first_empty_only=True):
        # From rest, autoplay starts only if a card goes home, or one that is due is uncovered.
        if not at_rest or move.target == HOME:
            child = take_turn(position, move).position
        else:
            child = shift(position, move)
            if (place := _COLUMN_PLACES.get(move.source)) is not None:
                left = child.columns[place]
                if left and left[-1]._index in due:
                    child = take_turn(position, move).position
        if child._key not in seen:
            seen.add(child._key)
            found.append((move, child))
    return found


def shift(position: Position, move: Move) -> Position:
    """Carry a move's cards across, with no check and no autoplay."""
    cards, source, target = move.cards, move.source, move.target
    columns, cells, tops = list(position.columns), position.cells, position.foundations
    card = cards[0]
    key, terms = position._key, TERMS[card._index]
    if source in _COLUMN_PLACES:
        place = _COLUMN_PLACES[source]
        left = columns[place] = columns[place][: -len(cards)]
        key -= terms[left[-1]._index if left else ON_THE_FELT]
    elif source == HOME:
        below = DECK[card._index - len(SUITS)] if card.rank > 1 else None
        tops = _with(tops, SUITS.index(card.suit), below)
    else:
        cells = _with(cells, _CELL_PLACES[source], None)
        key -= terms[IN_A_CELL]
    if target in _COLUMN_PLACES:
        place = _COLUMN_PLACES[target]
        there = columns[place]
        columns[place] = there + cards
        key += terms[there[-1]._index if there else ON_THE_FELT]
    elif target == HOME:
        tops = _with(tops, SUITS.index(card.suit), card)
    else:
        cells = _with(cells, _CELL_PLACES[target], card)
        key += terms[IN_A_CELL]
    after = object.__new__(Position)
    _set_columns(after, tuple(columns))
    _set_cells(after, cells)
    _set_foundations(after, tops)
    _set_rules(after, position.rules)
    _set_key(after, key)
    return after


# A search spends its time in `shift`, and the constructor would work out the key afresh.
_set_columns, _set_cells, _set_foundations, _set_rules, _set_key = (
    getattr(Position, slot).__set__ for slot in ("columns", "cells", "foundations", "rules", "_key")
)


def _with(
    places: tuple[Card | None, ...], place: int, card: Card | None
) -> tuple[Card | None, ...]:
    changed = list(places)
    changed[place] = card
    return tuple(changed)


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
