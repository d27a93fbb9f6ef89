"""Stretches of a game that fewer moves replace, each proven by those moves."""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.moves import CELLS, HOME
from ...engine.position import Position, Turn
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..lines import Destination, Line, carried_over, destination, played, positions_of
from .reviewed import Reviewed

# A better line has to be short enough to take in.
LONGEST_LINE = 8
# How many of the last positions of a won game are searched, and through how many positions each.
ENDING, ENDING_BUDGET = 30, 400


class Shortcut(NamedTuple):
    """`line` leads from position `begin` to position `end`, or to one with the same key."""

    begin: int
    end: int
    line: Line
    is_shortest_win: bool = False

    @property
    def saved(self) -> int:
        return self.end - self.begin - len(self.line)


class Waste(NamedTuple):
    """What the player did that a shortcut does not."""

    left_out: tuple[int, ...]  # the numbers of those moves, if the shortcut is just the others
    parked: tuple[Card, ...]
    sent_home: tuple[Card, ...]  # by hand, where the shortcut leaves them to autoplay


def shortcuts_in(reviewed: Reviewed, last: int) -> Search[tuple[Shortcut, ...]]:
    """Among own moves up to position `last`. The greatest come first, and none overlap."""
    found: list[Shortcut] = []
    studied = set(reviewed.studied(last))
    for stretch in reviewed.own_stretches(last):
        latest = {reviewed.positions[number].key: number for number in stretch}
        for begin in stretch[:-1]:
            if begin in studied:
                yield None
                found += _rejoining(reviewed, begin, latest)
        if reviewed.positions[stretch[-1]].is_won:
            found += yield from _endings(reviewed, stretch)
    chosen: list[Shortcut] = []
    for it in sorted(
        found, key=lambda it: (-it.saved, len(it.line), it.begin, not it.is_shortest_win)
    ):
        if it.saved > 0 and all(it.end <= other.begin or other.end <= it.begin for other in chosen):
            chosen.append(it)
    return tuple(chosen)


def waste_in(reviewed: Reviewed, shortcut: Shortcut) -> Waste:
    begin, end, better, _ = shortcut
    start, own = reviewed.positions[begin], reviewed.turns[begin:end]
    unmatched, left_out = _transfers(start, better), []
    for number, transfer in enumerate(_transfers(start, own), begin + 1):
        if unmatched[:1] == [transfer]:
            del unmatched[0]
        else:
            left_out.append(number)
    automatic = {move.cards[0] for turn in better for move in turn.automatic}
    return Waste(
        () if unmatched else tuple(left_out),
        tuple(card for card in _moved_to(CELLS, own) if card not in _moved_to(CELLS, better)),
        tuple(card for card in _moved_to([HOME], own) if card in automatic),
    )


def _rejoining(
    reviewed: Reviewed, begin: int, latest: Mapping[Hashable, int]
) -> Iterator[Shortcut]:
    """The short lines from a position that meet the game again, as late as they can."""
    start = reviewed.positions[begin]
    if (end := latest[start.key]) > begin:
        yield Shortcut(begin, end, ())
    for first, child in start.successors():
        if (end := latest.get(child.key, 0)) > begin + 1:
            yield Shortcut(begin, end, played(start, [first]))
        for second, grandchild in child.successors():
            if (end := latest.get(grandchild.key, 0)) > begin + 2:
                yield Shortcut(begin, end, played(start, [first, second]))
    # The moves that followed, played without this one.
    rest = reviewed.turns[begin + 1 : begin + 1 + LONGEST_LINE]
    without = carried_over(reviewed.positions[begin + 1], rest, start)
    for length in range(3, len(without) + 1):
        if (end := latest.get(without[length - 1].position.key, 0)) > begin + length:
            yield Shortcut(begin, end, without[:length])


def _endings(reviewed: Reviewed, stretch: range) -> Search[list[Shortcut]]:
    found = []
    for begin in reversed(stretch[-ENDING - 1 : -2]):
        position = reviewed.positions[begin]
        solution = yield from shortest_win(position, max_positions=ENDING_BUDGET)
        if len(solution.moves) > LONGEST_LINE + 2:
            break
        if 0 < len(solution.moves) <= LONGEST_LINE:
            line = played(position, solution.moves)
            found.append(Shortcut(begin, stretch[-1], line, solution.proven_shortest))
    return found


def _transfers(start: Position, line: Iterable[Turn]) -> list[tuple[tuple[Card, ...], Destination]]:
    """Moves without their piles' names, so that those of two lines can be compared."""
    turns = list(line)
    steps = zip(positions_of(start, turns), turns, strict=False)
    return [(turn.move.cards, destination(before, turn.move)) for before, turn in steps]


def _moved_to(targets: Container[str], turns: Iterable[Turn]) -> list[Card]:
    return list(dict.fromkeys(it.move.cards[0] for it in turns if it.move.target in targets))
