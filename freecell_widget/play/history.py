"""A game's tree of lines, and the player's place in it. Each step makes another history."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..engine.position import Position, Turn
from ..study.chapter import Chapter
from ..study.cursor import Cursor, cursor_at
from ..study.study import Study, chapters_of, study_with
from ..study.text.tags import Tags
from ..study.tree import Node, has_all_of, level_order, reading_order, rebuilt, way_to

# The main line is the present one, until a line is promoted or a study is opened.
MainLine = Literal["present", "promoted", "opened"]

# The branch that each redo takes. Where these end, redo goes on with the line that it is in.
_Ahead = tuple[int, "_Ahead"] | None


class OtherChapter(NamedTuple):
    chapter: Chapter
    game: str = ""  # the id of the round in which it was last on the board


class Chapters(NamedTuple):
    """Where a history's tree stands in its study."""

    title: str = ""  # of this chapter
    before: tuple[OtherChapter, ...] = ()
    after: tuple[OtherChapter, ...] = ()


ONLY_CHAPTER = Chapters()


@dataclass(eq=False, repr=False, slots=True)
class History:
    """Two histories are equal only if they are one object, which makes a change easy to see.

    A move is known by its node's `serial`, which is 0 for the start.
    """

    start: Position
    at: Cursor
    length: int = 0  # of the present line, with the turns that can be redone
    main_line: MainLine = "present"
    tags: Tags = field(default_factory=Tags)  # their title is that of the whole study
    # The same object for as long as the player stays here, whatever is written or kept meanwhile.
    visit: object = field(default_factory=object)
    has_forked: bool = False  # the player came here by a move that left another line behind
    ahead: _Ahead = None
    size: int = 0  # how many moves the tree has
    newest: int = 0  # the highest serial so far
    opened: int = 0  # the moves up to this serial came with a study that was opened
    spared: int = 0  # the moves off the present line that the limit left out, when last counted
    is_blank: bool = True  # nothing was ever written on it, which spares looking for words
    chapters: Chapters = ONLY_CHAPTER
    reopened_with: int = 0  # as `opened`, with the moves that were added before the last restart
    is_queued: bool = False  # the turns that can be redone are a solution that was just loaded

    @property
    def node(self) -> Node:
        return self.at.node

    @property
    def root(self) -> Node:
        """Going to a move leaves the lines in their order, so that a list of them holds still."""
        return self.at.root

    @property
    def at_end(self) -> Cursor:
        return self.stepped(self.length - self.played).at

    @property
    def end(self) -> Node:
        """Where the turns that can be redone lead."""
        return self.at_end.node

    @property
    def position(self) -> Position:
        return self.at.node.position

    @property
    def played(self) -> int:
        return self.at.played

    @property
    def last_turn(self) -> Turn | None:
        return self.at.node.last_turn

    @property
    def line(self) -> list[Turn]:
        """The turns that lead to the position."""
        return [node.turn for node in self.at.line]

    @property
    def turns(self) -> list[Turn]:
        """The line, and then the turns that can be redone."""
        return [node.turn for node in self.at_end.line]

    @property
    def given(self) -> frozenset[int]:
        """The numbers, from 1, of those turns that the player did not find."""
        return _given_among(self.at_end.line)

    @property
    def is_on_main_line(self) -> bool:
        return self.at.is_main

    @property
    def is_in_the_study(self) -> bool:
        """Whether all the moves that lead here were there when a study was opened."""
        return self.main_line == "opened" and self.node.serial <= self.reopened_with

    @property
    def onward(self) -> History:
        """With the line that Forward and Last follow as the turns that can be redone.

        That is the line as the list of moves shows it, unless a solution was just loaded.
        """
        if self.is_queued:
            return self
        return replace(self, ahead=None, length=self.played + self.node.reach)

    @property
    def is_annotated(self) -> bool:
        if self.tags.title or any(self.chapters):
            return True
        return not self.is_blank and any(it.is_annotated for it in level_order(self.root)[0])

    def side_lines(self) -> Iterator[tuple[list[Turn], frozenset[int]]]:
        """The turns and the `given` from the start to each end but this one, the newest first."""
        entries = reading_order(self.root)
        ends = [(it.node.serial, index) for index, it in enumerate(entries) if not it.node.children]
        for serial, index in sorted(ends, reverse=True):
            if serial != self.node.serial:
                nodes = [entry.node for entry in way_to(entries, index)]
                yield [node.turn for node in nodes], _given_among(nodes)

    def chapter(self, deal: int | None) -> Chapter:
        return Chapter(self._ordered, self.tags._replace(deal=deal, title=self.chapters.title))

    def study(self, deal: int | None) -> Study:
        """With every chapter."""
        _, before, after = self.chapters
        chapters = *before, OtherChapter(self.chapter(deal)), *after
        return study_with(self.tags.title, [it.chapter for it in chapters])

    def way_from(self, earlier: History) -> tuple[list[Turn], list[Turn]]:
        """The turns to undo, and then those to make, from another history of this game."""
        undone, made = [], []
        old, new = earlier.at, self.at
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
        at, ahead = self.at, self.ahead
        for _ in range(steps):
            branch, ahead = ahead or (0, None)
            at = at.into(branch)
        for _ in range(-steps):
            at, ahead = at.back(), (at.branch, ahead)
        there = self._moved(at, ahead, self.length)
        return replace(there, is_queued=True) if self.is_queued and steps >= 0 else there

    def after(self, turns: Sequence[Turn], *, given: int = 0) -> History:
        """With these turns played, of which so many at the front were given to the player.

        A turn that is there already is followed, and stays given or not as it was.
        """
        at, added, has_forked = self.at, 0, False
        for index, turn in enumerate(turns):
            serial = self.newest + added + 1
            at = at.after(turn, given=index < given, serial=serial)
            added += at.node.serial == serial
            has_forked = has_forked or at.branch > 0
            if self.main_line == "present" and not at.is_main:
                at = at.made_first()
                at = at if at.is_main else at.promoted()
        return self._moved(at, None, self.length_from(at), added, has_forked)

    def queued(self, turns: Sequence[Turn]) -> History:
        """With these given turns as those that can be redone."""
        return replace(self.after(turns, given=len(turns)).stepped(-len(turns)), is_queued=True)

    def amended(self, turn: Turn) -> History:
        """With this turn in place of the last, which is forgotten unless there is more to it."""
        node = self.node
        is_bare = node.serial == self.newest and not (node.children or node.is_annotated)
        return (self.deleted() if is_bare else self.stepped(-1)).after([turn])

    def at_move(self, serial: int) -> History | None:
        """At any move of the tree, or None if it is not there. Redo goes on with its line."""
        for number, node in enumerate([self.root, *self.at_end.line]):
            if node.serial == serial:
                return self.stepped(number - self.played).onward
        if (at := cursor_at(self.root, serial)) is None:
            return None
        return self._moved(at, None, at.played + at.node.reach)

    def deleted(self) -> History:
        """One move back, and without that move or any line that goes on from it."""
        at = self.at.deleted()
        return self._moved(at, None, self.length_from(at), -len(reading_order(self.node)))

    def reopened(self) -> History:
        """At the start, as an opened study with all that has been added to it."""
        root = rebuilt(reading_order(self._ordered), lambda at, node: replace(node, given=at > 0))
        opened = replace(self, main_line="opened", reopened_with=self.newest)
        return opened._moved(Cursor(root), None, root.reach)

    def in_tree(self, root: Node, end: int) -> History:
        """As far along as now, in another tree, on the line that ends with that move."""
        at = cursor_at(root, end)
        assert at
        return self.on_line_to(at)

    def on_line_to(self, end: Cursor) -> History:
        there = self._moved(end, None, end.played).stepped(self.played - end.played)
        return replace(
            there, visit=self.visit, has_forked=self.has_forked, is_queued=self.is_queued
        )

    def length_from(self, at: Cursor) -> int:
        """Only an opened study's main line can be redone without an undo before."""
        return at.played + (at.node.reach if self.main_line == "opened" and at.is_main else 0)

    @property
    def _ordered(self) -> Node:
        """The root, with the main line first."""
        return self.at_end.promoted().root if self.main_line == "present" else self.root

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
            self.size + added,
            self.newest + max(added, 0),
            self.opened,
            self.spared,
            self.is_blank,
            self.chapters,
            self.reopened_with,
        )


def new_history(start: Position) -> History:
    return History(start, Cursor(Node(start)))


def history_of(study: Study) -> History:
    """At the start of the study's first chapter."""
    return history_among(study.title, [OtherChapter(it) for it in chapters_of(study)], 0)


def history_among(title: str, chapters: Sequence[OtherChapter], index: int) -> History:
    """At the start of one of a study's chapters. None of its moves is the player's own."""
    root, tags = chapters[index].chapter.root, chapters[index].chapter.tags
    given = range(1, len(level_order(root)[0]))
    opened = history_in(root, given, "opened", tags._replace(title=title))
    return replace(opened, length=root.reach, chapters=place_among(chapters, index))


def place_among(chapters: Sequence[OtherChapter], index: int) -> Chapters:
    title = chapters[index].chapter.tags.title
    return Chapters(title, tuple(chapters[:index]), tuple(chapters[index + 1 :]))


def history_in(
    root: Node,
    given: Container[int],
    main_line: MainLine,
    tags: Tags,
    end: int = 0,
    added: Container[int] = (),
    earlier: Container[int] = (),
) -> History:
    """At the start, with a line to redo. Moves are named by their indexes in the reading order.

    `added` are those that did not come with an opened study, and `earlier` are those of them
    that were added before its last restart.
    """
    entries = reading_order(root)
    size = len(entries) - 1
    opened = size if main_line == "opened" else 0

    def serial(index: int) -> int:
        return index + opened * (0 if index not in added else 1 if index in earlier else 2)

    root = rebuilt(entries, lambda at, node: replace(node, serial=serial(at), given=at in given))
    history = History(
        root.position,
        Cursor(root),
        0,
        main_line,
        tags,
        size=size,
        newest=size + 2 * opened,
        reopened_with=2 * opened,
        opened=opened,
        is_blank=not any(entry.node.is_annotated for entry in entries),
    )
    return history.in_tree(root, serial(end))


def goes_on_from(later: History, study: History) -> bool:
    """Whether a game is that study, opened, and perhaps with more lines and comments."""
    if later.main_line != "opened" or study.tags.title not in ("", later.tags.title):
        return False
    trees = [it.root for it in chapters_of(later.study(None))]
    return all(
        any(tree.position == it.root.position and has_all_of(tree, it.root) for tree in trees)
        for it in chapters_of(study.study(None))
    )


def _given_among(line: Sequence[Node]) -> frozenset[int]:
    return frozenset(number for number, node in enumerate(line, 1) if node.given)
