"""A position: where every card lies, and the rules that apply."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import total_ordering
from numbers import Number
from typing import Any, NamedTuple

from ..base.words import quoted
from ..pictures.picture import Picture
from ..pictures.position import position_html
from ..pictures.position_svg import position_svg
from . import legality
from .cards import SUITS, Card
from .deals import dealt_columns
from .display.drawing import Arrow, read_drawing
from .foundations import Foundations, foundations_of
from .keys import IN_A_CELL, ON_THE_FELT, TERMS
from .layout import Layout, Slots
from .meter import current_meter
from .moves import CELLS, COLUMNS, HOME, Move, card_move
from .naming import Place
from .rules import Rules, rules_or
from .text import move_text, position_text
from .text.piles import Piles, fit_cells, read_piles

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
        turn = take_turn(self, checked_move(self, move))
        if meter := current_meter():
            meter.made(self, [(turn.move, turn.position)])
        return turn.position

    def successors(self) -> tuple[tuple[Move, Position], ...]:
        """Each position with another `key` that one move reaches, with the first such move."""
        children = tuple(_successors(self))
        if meter := current_meter():
            meter.made(self, children)
        return children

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

    def _repr_pdf_(self) -> bytes:
        return self.picture()._repr_pdf_()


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
        Turn(move, (), child) if child._home is position._home else take_turn(position, move)
        for move, child in _successors(position)
    ]


def _successors(position: Position) -> list[tuple[Move, Position]]:
    due = position._home.due
    at_rest = True
    joined = set()  # distinct moves reach distinct keys, unless autoplay joins them
    found = []
    for move in legality.legal_moves(position, distinct=True):
        child, source = shift(position, move), move.source
        if move.target == HOME:
            # These come first, so it is known in time if autoplay is waiting for any move at all.
            at_rest = at_rest and move.cards[0]._index not in due
        elif at_rest or source == HOME:
            left = child.columns[_COLUMN_PLACES[source]] if source in _COLUMN_PLACES else ()
            if not left or left[-1]._index not in due:
                found.append((move, child))
                continue
            child = shift(child, card_move(left[-1]._index, source, HOME))
        while step := legality.automatic_move(child):
            child = shift(child, step)
        if (key := child._key) not in joined:
            joined.add(key)
            found.append((move, child))
    return found


def shift(position: Position, move: Move) -> Position:
    """Carry a move's cards across, with no check and no autoplay. A search spends its time here."""
    cards, source, target = move.cards, move.source, move.target
    columns, cells, home = [*position.columns], position.cells, position._home
    card = cards[0]
    key, terms = position._key, TERMS[card._index]
    if source in _COLUMN_PLACES:
        place = _COLUMN_PLACES[source]
        left = columns[place] = columns[place][: -len(cards)]
        key -= terms[left[-1]._index if left else ON_THE_FELT]
    elif source == HOME:
        home = _with_rank(position, card.suit, card.rank - 1)
    else:
        held = [*cells]
        held[_CELL_PLACES[source]] = None
        cells = tuple(held)
        key -= terms[IN_A_CELL]
    if target in _COLUMN_PLACES:
        place = _COLUMN_PLACES[target]
        there = columns[place]
        columns[place] = there + cards
        key += terms[there[-1]._index if there else ON_THE_FELT]
    elif target == HOME:
        home = _with_rank(position, card.suit, card.rank)
    else:
        held = [*cells]
        held[_CELL_PLACES[target]] = card
        cells = tuple(held)
        key += terms[IN_A_CELL]
    after: Any = Slots()
    after.columns = tuple(columns)
    after.cells = cells
    after.foundations = home.tops
    after.rules = position.rules
    after._home = home
    after._key = key
    after.__class__ = Position  # which freezes it
    return after  # type: ignore[no-any-return]


def _with_rank(position: Position, suit: str, rank: int) -> Foundations:
    ranks = [*position._home.ranks]
    ranks[SUITS.index(suit)] = rank
    return foundations_of(tuple(ranks), position.rules.autoplay)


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
