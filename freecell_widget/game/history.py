"""A game's tree of lines, and the player's place in it. Each step makes another history."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..engine.position import Position, Turn, with_rules
from ..engine.rules import Rules
from ..study.cursor import Cursor
from ..study.study import Study, study_of, tags_of, tree_of
from ..study.tags import Tags
from ..study.tree import Node, line_from, reading_order, rebuilt, way_to
from ..study.trimming import trimmed

# Past this many moves off the present line and the main line, half of them are dropped.
MAX_SIDE_MOVES = 20_000

# The main line is the present one, until a line is promoted or a study is opened.
MainLine = Literal["present", "promoted", "opened"]

# The branch that each redo takes. Where these end, redo goes on with the line that it is in.
_Ahead = tuple[int, "_Ahead"] | None


@dataclass(eq=False, repr=False, slots=True)
class History:
    """Two histories are equal only if they are one object, which makes a change easy to see.

    A move is known by its node's `serial`, which is 0 for the start.
    """

    start: Position
    _at: Cursor
    length: int = 0  # of the present line, with the turns that can be redone
    main_line: MainLine = "present"
    tags: Tags = field(default_factory=Tags)
    # The same object for as long as the player stays here, whatever is written or kept meanwhile.
    visit: object = field(default_factory=object)
    has_forked: bool = False  # the player came here by a move that left another line behind
    _ahead: _Ahead = None
    _size: int = 0  # how many moves the tree has
    _newest: int = 0  # the highest serial so far
    _spared: int = 0  # the main line's moves that were off the present line at the last trim

    @property
    def node(self) -> Node:
        return self._at.node

    @property
    def root(self) -> Node:
        """Going to a move leaves the lines in their order, so that a list of them holds still."""
        return self._at.root

    @property
    def end(self) -> Node:
        """Where the turns that can be redone lead."""
        return self._end.node

    @property
    def position(self) -> Position:
        return self._at.node.position

    @property
    def played(self) -> int:
        return self._at.played

    @property
    def last_turn(self) -> Turn | None:
        return self._at.node.last_turn

    @property
    def line(self) -> list[Turn]:
        """The turns that lead to the position."""
        return [node.turn for node in self._at.line]

    @property
    def turns(self) -> list[Turn]:
        """The line, and then the turns that can be redone."""
        return [node.turn for node in self._end.line]

    @property
    def given(self) -> frozenset[int]:
        """The numbers, from 1, of those turns that the player did not find."""
        return _given_among(self._end.line)

    @property
    def is_on_main_line(self) -> bool:
        """Whether the present line, with the turns that can be redone, is the main line."""
        return self._end.is_main

    @property
    def is_annotated(self) -> bool:
        return any(entry.node.is_annotated for entry in reading_order(self.root))

    def side_lines(self) -> Iterator[tuple[list[Turn], frozenset[int]]]:
        """The turns and the `given` from the start to each end but this one, the newest first."""
        entries = reading_order(self.root)
        ends = [(it.node.serial, index) for index, it in enumerate(entries) if not it.node.children]
        for serial, index in sorted(ends, reverse=True):
            if serial != self.node.serial:
                nodes = [entry.node for entry in way_to(entries, index)]
                yield [node.turn for node in nodes], _given_among(nodes)

    def study(self, deal: int | None) -> Study:
        root = self._end.promoted().root if self.main_line == "present" else self.root
        return study_of(root, self.tags._replace(deal=deal))

    def way_from(self, earlier: History) -> tuple[list[Turn], list[Turn]]:
        """The turns to undo, and then those to make, from another history of this game."""
        undone, made = [], []
        old, new = earlier._at, self._at
        while old.node.serial != new.node.serial:
            if old.played >= new.played:
                undone.append(old.node.turn)
                old = old.back()
            else:
                made.append(new.node.turn)
                new = new.back()
        return undone, made[::-1]

    def stepped(self, steps: int) -> History:
        """Forward through the turns that can be redone, or back if `steps` is negative."""
        at, ahead = self._at, self._ahead
        for _ in range(steps):
            branch, ahead = ahead or (0, None)
            at = at.into(branch)
        for _ in range(-steps):
            at, ahead = at.back(), (at.branch, ahead)
        return self._moved(at, ahead, self.length)

    def after(self, turns: Sequence[Turn], *, given: int = 0) -> History:
        """With these turns played, of which so many at the front were given to the player.

        A turn that is there already is followed, and stays given or not as it was.
        """
        at, added, has_forked = self._at, 0, False
        for index, turn in enumerate(turns):
            serial = self._newest + added + 1
            at = at.after(turn, given=index < given, serial=serial)
            added += at.node.serial == serial
            has_forked = has_forked or at.branch > 0
            if self.main_line == "present" and not at.is_main:
                at = at.made_first()
                at = at if at.is_main else at.promoted()
        return self._moved(at, None, self._length_from(at), added, has_forked)._within_the_limit()

    def queued(self, turns: Sequence[Turn]) -> History:
        """With these given turns as those that can be redone."""
        return self.after(turns, given=len(turns)).stepped(-len(turns))

    def amended(self, turn: Turn) -> History:
        """With this turn in place of the last, which is forgotten unless there is more to it."""
        node = self.node
        is_bare = node.serial == self._newest and not (node.children or node.is_annotated)
        return (self.deleted() if is_bare else self.stepped(-1)).after([turn])

    def at_move(self, serial: int) -> History | None:
        """At any move of the tree, or None if it is not there. Redo goes on with its line."""
        for number, node in enumerate([self.root, *self._end.line]):
            if node.serial == serial:
                return self.stepped(number - self.played)
        if (at := _found(self.root, serial)) is None:
            return None
        return self._moved(at, None, at.played + at.node.reach)

    def node_at(self, serial: int) -> Node | None:
        at = self._at if serial == self.node.serial else _found(self.root, serial)
        return at.node if at else None

    def annotated(self, serial: int, **fields: Any) -> History:
        """With another `comment` or `glyph` for a move of the tree."""
        if serial == self.node.serial:
            return replace(self, _at=self._at.changed(**fields))
        at = _found(self.root, serial)
        assert at
        return self._in(at.changed(**fields).root, self.end.serial)

    def titled(self, title: str) -> History:
        return replace(self, tags=self.tags._replace(title=title))

    def promoted(self) -> History:
        """With the present line and its redo moves as the main line, from now on."""
        main_line: MainLine = "opened" if self.main_line == "opened" else "promoted"
        end = self._end.promoted()
        at = end.back(self.length - self.played)
        length = replace(self, main_line=main_line)._length_from(end)
        return replace(self, _at=at, _ahead=None, length=length, main_line=main_line)

    def deleted(self) -> History:
        """One move back, and without that move or any line that goes on from it."""
        at = self._at.deleted()
        return self._moved(at, None, self._length_from(at), -len(reading_order(self.node)))

    def with_side_line(self, before: Sequence[Turn], turns: Sequence[Turn]) -> History:
        """With given turns beside the others, after those that lead to them from the start.

        Turns that go on from the very end of the present line become moves to redo.
        """
        at, added, end = Cursor(self.root), 0, self._end
        for number, turn in enumerate([*before, *turns]):
            goes_on = at.node.serial == end.node.serial and not at.node.children
            serial = self._newest + added + 1
            at = at.after(turn, given=number >= len(before), serial=serial)
            added += at.node.serial == serial
            if goes_on:
                end = at
        grown = replace(self, _size=self._size + added, _newest=self._newest + added)
        return grown._in(at.root, end.node.serial)._within_the_limit()

    def under(self, rules: Rules) -> History:
        """Only for rules under which every turn stays the same."""

        def change(index: int, node: Node) -> Node:
            position = with_rules(node.position, rules)
            turn = node.last_turn and node.last_turn._replace(position=position)
            return replace(node, position=position, last_turn=turn)

        root = rebuilt(reading_order(self.root), change)
        return replace(self, start=root.position, visit=object())._in(root, self.end.serial)

    @property
    def _end(self) -> Cursor:
        return self.stepped(self.length - self.played)._at

    def _length_from(self, at: Cursor) -> int:
        """Only an opened study's main line can be redone without an undo before."""
        return at.played + (at.node.reach if self.main_line == "opened" and at.is_main else 0)

    def _moved(
        self, at: Cursor, ahead: _Ahead, length: int, added: int = 0, has_forked: bool = False
    ) -> History:
        return History(
            self.start,
            at,
            length,
            self.main_line,
            self.tags,
            object(),
            has_forked,
            ahead,
            self._size + added,
            self._newest + max(added, 0),
            self._spared,
        )

    def _in(self, root: Node, end: int) -> History:
        """As far along as now, in another tree, on the line that ends with that move."""
        at = _found(root, end)
        assert at
        there = self._moved(at, None, at.played).stepped(self.played - at.played)
        return replace(there, visit=self.visit, has_forked=self.has_forked)

    def _within_the_limit(self) -> History:
        """A trim takes time in proportion to the tree, so it makes room for many moves at once."""
        if self._size - self.length - self._spared <= MAX_SIDE_MOVES:
            return self
        root, end = self.root, self._end
        main_line = () if self.main_line == "present" else line_from(root)
        spared = {node.serial for node in [*end.line, *main_line]}
        root, size = trimmed(root, spared, MAX_SIDE_MOVES // 2)
        smaller = replace(self, _size=size, _spared=len(spared) - self.length)
        return smaller._in(root, end.node.serial)


def new_history(start: Position) -> History:
    return History(start, Cursor(Node(start)))


def history_of(study: Study) -> History:
    """At the study's start. None of its moves is the player's own."""
    root = tree_of(study)
    opened = history_in(root, range(1, len(reading_order(root))), "opened", tags_of(study))
    return replace(opened, length=opened.node.reach)


def history_in(
    root: Node, given: Container[int], main_line: MainLine, tags: Tags, end: int = 0
) -> History:
    """At the start, with a line to redo. `given` and `end` are indexes in the reading order."""
    entries = reading_order(root)
    root = rebuilt(entries, lambda index, node: replace(node, serial=index, given=index in given))
    size = len(entries) - 1
    history = History(root.position, Cursor(root), 0, main_line, tags, _size=size, _newest=size)
    return history._in(root, end)


def _found(root: Node, serial: int) -> Cursor | None:
    entries = reading_order(root)
    for index, entry in enumerate(entries):
        if entry.node.serial == serial:
            return Cursor(root).along(step.branch for step in way_to(entries, index))
    return None


def _given_among(line: Sequence[Node]) -> frozenset[int]:
    return frozenset(number for number, node in enumerate(line, 1) if node.given)
