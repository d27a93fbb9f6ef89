"""Every answer that a step accepts, by plain search. It shares nothing with the course's own."""

from collections import deque
from functools import cache
from typing import NamedTuple

from freecell_widget import Card, Move, Position


class Played(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def words(self):
        """Such as "9H>TS", "9H>cell", "9H>column" or "9H>home"."""
        target = self.move.target
        if not target.isdigit():
            return f"{self.move.cards[0]}>{'home' if target == 'h' else 'cell'}"
        return f"{self.move.cards[0]}>{(self.before.pile(target) or ['column'])[-1]}"


class Answer(tuple):
    """A line that reaches the goal with its last move."""

    @property
    def start(self):
        return self[0].before

    @property
    def end(self):
        return self[-1].after

    @property
    def moves(self):
        return [played.words for played in self]

    @property
    def positions(self):
        return [self.start, *(played.after for played in self)]

    def sent_home(self):
        return {str(card) for card in self.end.pile("h") if card not in self.start.pile("h")}

    def parked(self):
        return {str(card) for card in self.end.cells if card}


def distinct_moves(position):
    """The legal moves, with only the first empty cell or column as a target."""
    seen = {}
    for move in position.legal_moves():
        played = Played(position, move, position.after(move))
        if played.after.key != position.key:
            seen.setdefault(played.words, played)
    return list(seen.values())


def answers(start, goal, most, bound=None):
    """All lines of at most `most` moves, apart from the choice among empty cells or columns.

    `bound` gives the moves that a position needs at the least, where plain search is too slow.
    """
    children, goals = {}, set()
    layer = {start.key: start}
    for depth in range(1, most + 1):
        following = {}
        for key, position in layer.items():
            children[key] = [child for _, child in position.successors()]
            following.update((child.key, child) for child in children[key])
        goals.update(key for key, position in following.items() if goal(position))
        layer = {key: it for key, it in following.items() if key not in children}
        layer = {key: it for key, it in layer.items() if key not in goals}
        layer = {key: it for key, it in layer.items() if not bound or depth + bound(it) <= most}

    @cache
    def can_arrive(key, left):
        return key in goals or (
            left > 0 and any(can_arrive(child.key, left - 1) for child in children.get(key, ()))
        )

    def lines(position, left):
        for played in distinct_moves(position):
            if played.after.key in goals:
                yield (played,)
            elif can_arrive(played.after.key, left - 1):
                yield from ((played, *rest) for rest in lines(played.after, left - 1))

    return [Answer(line) for line in lines(start, most)]


def cover(position, card):
    """The cards that lie on a card in its column, as one text."""
    column = next(column for column in position.columns if Card.parse(card) in column)
    return " ".join(map(str, column[column.index(Card.parse(card)) + 1 :]))


def empty_cells(position):
    return position.cells.count(None)


def can_be_played_back(before, after):
    return any(after.after(move).key == before.key for move in after.legal_moves())


def shuffles_of(start):
    """The keys of the positions that chains of reversible moves join to the start."""
    return set(_shuffling(start))


def are_apart(one, other):
    """Whether no such chain joins them. The fewer shuffles of the two are enough to tell."""
    both = zip(_shuffling(one), _shuffling(other), strict=False)
    return not any(first == other.key or second == one.key for first, second in both)


def _shuffling(start):
    seen, waiting = {start.key}, [start]
    yield start.key
    while waiting:
        position = waiting.pop()
        for _, child in position.successors():
            if child.key not in seen and can_be_played_back(position, child):
                seen.add(child.key)
                waiting.append(child)
                yield child.key


def ways_out(start, most_shuffles):
    """Each move that cannot be played back, after the fewest shuffles that make it possible."""
    seen, waiting = {start.key}, deque([(start, ())])
    while waiting:
        position, line = waiting.popleft()
        for played in distinct_moves(position):
            if not can_be_played_back(position, played.after):
                yield Answer((*line, played))
            elif played.after.key not in seen and len(line) < most_shuffles:
                seen.add(played.after.key)
                waiting.append((played.after, (*line, played)))
