"""The moves of a game, played and undone. A history never changes: each step makes another."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from ..engine.position import Position, Turn, with_rules
from ..engine.rules import Rules


@dataclass(eq=False, repr=False, slots=True)
class _Node:
    """Histories share their nodes, so a step costs the same however long the game is."""

    turn: Turn
    number: int
    followed_hint: bool
    previous: _Node | None


_Ahead = tuple[_Node, "_Ahead"] | None


@dataclass(eq=False, repr=False, slots=True)
class History:
    """Two histories are equal only if they are one object, which makes a change easy to see."""

    start: Position
    length: int = 0  # with the turns that can be redone
    _last: _Node | None = None
    _ahead: _Ahead = None

    @property
    def position(self) -> Position:
        return self._last.turn.position if self._last else self.start

    @property
    def played(self) -> int:
        return self._last.number if self._last else 0

    @property
    def last_turn(self) -> Turn | None:
        return self._last.turn if self._last else None

    @property
    def followed_hint(self) -> bool:
        """Whether the last turn did."""
        return self._last is not None and self._last.followed_hint

    @property
    def line(self) -> list[Turn]:
        """The turns that lead to the position."""
        return [node.turn for node in _back_from(self._last)][::-1]

    @property
    def turns(self) -> list[Turn]:
        """The line, and then the turns that can be redone."""
        return self.stepped(self.length - self.played).line

    @property
    def hinted(self) -> frozenset[int]:
        """The numbers, from 1, of the turns that followed a hint."""
        end = self.stepped(self.length - self.played)._last
        return frozenset(node.number for node in _back_from(end) if node.followed_hint)

    def stepped(self, steps: int) -> History:
        """Forward through the turns that can be redone, or back if `steps` is negative."""
        last, ahead = self._last, self._ahead
        for _ in range(steps):
            assert ahead
            last, ahead = ahead
        for _ in range(-steps):
            assert last
            ahead, last = (last, ahead), last.previous
        return History(self.start, self.length, last, ahead)

    def queued(self, turns: Sequence[Turn], hinted: Container[int] = ()) -> History:
        """With these turns in place of those that can be redone."""
        last = self._last
        for number, turn in enumerate(turns, self.played + 1):
            last = _Node(turn, number, number in hinted, last)
        return History(self.start, self.played + len(turns), last).stepped(-len(turns))

    def under(self, rules: Rules) -> History:
        """Only for rules under which every turn stays the same."""
        turns = [turn._replace(position=with_rules(turn.position, rules)) for turn in self.turns]
        return (
            History(with_rules(self.start, rules)).queued(turns, self.hinted).stepped(self.played)
        )

    def way_from(self, earlier: History) -> tuple[list[Turn], list[Turn]]:
        """The turns to undo, and then those to make, from another history of this game."""
        undone, made = [], []
        old, new = earlier._last, self._last
        while old is not new:
            if old and (not new or old.number >= new.number):
                undone.append(old.turn)
                old = old.previous
            elif new:
                made.append(new.turn)
                new = new.previous
        return undone, made[::-1]


def _back_from(node: _Node | None) -> Iterator[_Node]:
    while node:
        yield node
        node = node.previous
