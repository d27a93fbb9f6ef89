"""Stretches of a game that fewer moves replace, each proven by those moves."""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ...engine.cards import Card, label
from ...engine.moves import CELLS, HOME
from ...engine.position import Position, Turn, successor_turns
from ...engine.words import counted, listed
from ...solver.slices import Search
from ...solver.solve import shortest_win
from ..aims import aim_text
from ..lines import Line, carried_over, played, positions_of
from ..phrases import in_words, lowered, move_named
from ..stages import aims_along
from .notes import Note
from .reviewed import Reviewed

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


def shortcut_notes(reviewed: Reviewed, last: int) -> Search[list[Note]]:
    """The shortcuts up to position `last` that save most, with no move in two of them."""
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
    for it in sorted(found, key=lambda it: (-it.saved, len(it.line), it.begin)):
        is_apart = all(it.end <= other.begin or other.end <= it.begin for other in chosen)
        if it.saved > 0 and is_apart and len(chosen) < MOST_NOTES:
            chosen.append(it)
    return [
        Note(it.begin + 1, _text(reviewed, it), "shortcut", it.end, tuple(t.move for t in it.line))
        for it in chosen
    ]


def _rejoining(
    reviewed: Reviewed, begin: int, latest: Mapping[Hashable, int]
) -> Iterator[Shortcut]:
    """The short lines from a position that meet the game again, as late as they can."""
    start = reviewed.positions[begin]
    lines: list[Line] = [()]
    for first in successor_turns(start):
        lines += [(first,), *((first, second) for second in successor_turns(first.position))]
    # The moves that followed, played without this one.
    rest = reviewed.turns[begin + 1 : begin + 1 + LONGEST_LINE]
    without = carried_over(reviewed.positions[begin + 1], rest, start)
    lines += [without[:length] for length in range(3, len(without) + 1)]
    for line in lines:
        end = latest.get((line[-1].position if line else start).key, 0)
        if end - begin > len(line):
            yield Shortcut(begin, end, line)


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


def _text(reviewed: Reviewed, shortcut: Shortcut) -> str:
    begin, end, line, is_shortest_win = shortcut
    span = f"Moves {begin + 1} {'and' if end == begin + 2 else 'to'} {end}"
    if end == begin + 1:
        pile = "cell" if reviewed.turns[begin].move.target in CELLS else "column"
        return f"{reviewed.move_in_words(end)} only traded one {pile} for another."
    if not line:
        return f"{span} came back to where they began, so they were not needed."
    if line[-1].position.is_won:
        better = "the shortest win from there takes" if is_shortest_win else "it can be done in"
        claim = f"{span} finished the game in {end - begin} moves, but {better} {len(line)}."
    else:
        claim = f"{span} could have been {in_words(len(line))} move{'s' * (len(line) > 1)}."
    return f"{claim} {_left_out(reviewed, shortcut) or _other_way(reviewed, shortcut)}"


def _left_out(reviewed: Reviewed, shortcut: Shortcut) -> str:
    """The moves that were not needed, if the shortcut is just the player's moves without them."""
    better = _named(reviewed.positions[shortcut.begin], shortcut.line)
    extra = []
    for number in range(shortcut.begin + 1, shortcut.end + 1):
        if better[:1] == [
            move_named(reviewed.positions[number - 1], reviewed.turns[number - 1].move)
        ]:
            del better[0]
        else:
            extra.append(lowered(reviewed.move_in_words(number)))
    is_plain = not better and len(extra) <= LONGEST_SPELT
    return f"You could have left out {listed(extra)}." if is_plain else ""


def _named(start: Position, line: Line) -> list[str]:
    befores = positions_of(start, line)
    return [move_named(before, turn.move) for before, turn in zip(befores, line, strict=False)]


def _other_way(reviewed: Reviewed, shortcut: Shortcut) -> str:
    start, line = reviewed.positions[shortcut.begin], shortcut.line
    moves, is_win = _named(start, line), line[-1].position.is_won
    if len(line) <= LONGEST_SPELT:
        rest = ", and the rest go home" if is_win and line[-1].automatic else ""
        way = f"Instead, play {', then '.join(moves)}{rest}."
    elif is_win and (aim := aims_along(start, line)[0]).card:
        way = f"The idea is to {lowered(aim_text(aim, start))}, starting with {moves[0]}."
    else:
        way = f"Instead, start with {moves[0]}."
    return f"{_waste(reviewed, shortcut)} {way}".strip()


def _waste(reviewed: Reviewed, shortcut: Shortcut) -> str:
    """What the player did most that the shortcut does not: park cards, or send them home."""
    own, better = reviewed.turns[shortcut.begin : shortcut.end], shortcut.line
    automatic = {move.cards[0] for turn in better for move in turn.automatic}
    parked = [card for card in _moved_to(CELLS, own) if card not in _moved_to(CELLS, better)]
    sent = [card for card in _moved_to([HOME], own) if card in automatic]
    if not (cards := max(parked, sent, key=len)):
        return ""
    who = listed(map(label, cards)) if len(cards) <= LONGEST_SPELT else counted(len(cards), "card")
    if cards is parked:
        return f"{who} did not need to go to a cell."
    return f"You could have left {who} to autoplay."


def _moved_to(targets: Container[str], turns: Iterable[Turn]) -> list[Card]:
    return list(dict.fromkeys(it.move.cards[0] for it in turns if it.move.target in targets))
