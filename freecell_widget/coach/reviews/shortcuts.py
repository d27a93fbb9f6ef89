"""Stretches of a game that fewer moves replace, each proven by those moves."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from ...engine.cards import Card, label
from ...engine.moves import CELLS
from ...engine.words import counted, listed
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..hints import advice
from ..lines import Line, carried_over, played
from ..notes import Note
from ..phrases import in_words, instruction, lowered
from .record import Record

MOST_NOTES = 3
# A better line has to be short enough to take in, and a very short one is spelt out.
LONGEST_LINE, LONGEST_SPELT = 8, 3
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


def shortcut_notes(record: Record, last: int) -> Search[list[Note]]:
    """The shortcuts up to position `last` that save most, with no move in two of them."""
    found: list[Shortcut] = []
    studied = set(record.studied(last))
    for stretch in record.own_stretches(last):
        latest = {record.positions[number].key: number for number in stretch}
        for begin in stretch[:-1]:
            if begin in studied:
                yield None
                found += _rejoining(record, begin, latest)
        if record.positions[stretch[-1]].is_won:
            found += yield from _endings(record, stretch)
    chosen: list[Shortcut] = []
    for it in sorted(found, key=lambda it: (-it.saved, len(it.line), it.begin)):
        is_apart = all(it.end <= other.begin or other.end <= it.begin for other in chosen)
        if it.saved > 0 and is_apart and len(chosen) < MOST_NOTES:
            chosen.append(it)
    return [
        Note(it.begin + 1, _text(record, it), "shortcut", it.end, tuple(t.move for t in it.line))
        for it in chosen
    ]


def _rejoining(record: Record, begin: int, latest: Mapping[Hashable, int]) -> Iterator[Shortcut]:
    """The short lines from a position that meet the game again, as late as they can."""
    start = record.positions[begin]
    lines: list[Line] = [()]
    for first in record.successors(start):
        lines += [(first,), *((first, second) for second in record.successors(first.position))]
    # The moves that followed, played without this one.
    rest = record.turns[begin + 1 : begin + 1 + LONGEST_LINE]
    without = carried_over(record.positions[begin + 1], rest, start)
    lines += [without[:length] for length in range(3, len(without) + 1)]
    for line in lines:
        end = latest.get((line[-1].position if line else start).key, 0)
        if end - begin > len(line):
            yield Shortcut(begin, end, line)


def _endings(record: Record, stretch: range) -> Search[list[Shortcut]]:
    found = []
    for begin in reversed(stretch[-ENDING - 1 : -2]):
        position = record.positions[begin]
        solution = yield from shortest_win(position, max_positions=ENDING_BUDGET)
        if len(solution.moves) > LONGEST_LINE + 2:
            break
        if 0 < len(solution.moves) <= LONGEST_LINE:
            line = played(position, solution.moves)
            found.append(Shortcut(begin, stretch[-1], line, solution.proven_shortest))
    return found


def _text(record: Record, shortcut: Shortcut) -> str:
    begin, end, line, is_shortest_win = shortcut
    span = f"{begin + 1} {'and' if end == begin + 2 else 'to'} {end}"
    if end == begin + 1:
        return f"{record.move_in_words(end)} only changed the order of the piles."
    if not line:
        return f"Moves {span} came back to where they began, so none of them was needed."
    needed = f"{in_words(len(line))} move{'s' * (len(line) > 1)}"
    if not line[-1].position.is_won:
        claim = f"Moves {span} took {in_words(end - begin)} moves to do what {needed} can do."
    else:
        better = "the shortest win takes" if is_shortest_win else "it can be done in"
        claim = f"You finished with {in_words(end - begin)} moves ({span}), but {better} {needed}."
    return " ".join(filter(None, [claim, _idle_cards(record, shortcut), _way(record, shortcut)]))


def _idle_cards(record: Record, shortcut: Shortcut) -> str:
    """The cards that the player parked and the shortcut does not."""

    def parked(line: Line) -> list[Card]:
        return list(dict.fromkeys(it.move.cards[0] for it in line if it.move.target in CELLS))

    own = tuple(record.turns[shortcut.begin : shortcut.end])
    cards = [card for card in parked(own) if card not in parked(shortcut.line)]
    if len(cards) > LONGEST_SPELT:
        return f"{counted(len(cards), 'card')} did not need to go to a cell."
    return f"{listed(map(label, cards))} did not need to go to a cell." if cards else ""


def _way(record: Record, shortcut: Shortcut) -> str:
    start, line = record.positions[shortcut.begin], shortcut.line
    if len(line) > LONGEST_SPELT:
        if line[-1].position.is_won:
            return f"To begin, {lowered(advice(start, line))}"
        return f"To begin, {lowered(instruction(start, line[0].move))}"
    befores = [start, *(turn.position for turn in line)]
    orders = (instruction(before, it.move) for before, it in zip(befores, line, strict=False))
    steps = ", then ".join(lowered(order).removesuffix(".") for order in orders)
    rest = ", and the rest go home" if line[-1].position.is_won and line[-1].automatic else ""
    return f"Instead, {steps}{rest}."
