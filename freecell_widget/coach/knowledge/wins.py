"""Wins and proofs of loss, each searched for once, and wins that keep a cell in reserve."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from ...engine.position import Position
from ...solver.efforts import DEFAULT_BUDGET, Outlook, outlook_of, settle, shorten
from ...solver.lines import tidy
from ...solver.moves import moves_of
from ...solver.python.kernel import Found, python_kernel
from ...solver.python.state import Start, start_of
from ...solver.slices import Search
from ...solver.tables import RuleTables, rule_tables
from ...solver.weights import Weights
from ..lines import Line, played, positions_of
from .memory import Recent

# How many positions a search for a win with a reserve may look at: before the position is known
# to be winnable at all, and after.
FIRST_TRY, SECOND_TRY = 600, 8000
# With fewer cells than this, few games can spare one.
FEWEST_CELLS_FOR_RESERVE = 3
# A reserve for the rest of the game is worth this many more moves.
PRICE_OF_RESERVE = 5
# Added to the solver's weight for a card in a cell. On deals 1,000,001 to 1,000,080, lines then
# hold 1.3 cards in the cells on average in place of 1.6, and are 0.6 moves longer.
PRICE_OF_PARKING = 120
# Narrower than the solver's, because a player is waiting. On deals 1,000,001 to 1,000,160, a first
# hint is then 18% sooner, and the win 0.3 moves longer.
HINT_BEAMS = {"hint": (8, 20)}


class Prover:
    """Settles positions, and remembers what it found."""

    def __init__(self) -> None:
        self.searched = 0  # positions, in all
        self._found: Recent[Hashable, Found] = Recent()
        self._met: Recent[Hashable, int] = Recent()

    def known(self, position: Position) -> Outlook:
        """The outlook as far as it is known without a search."""
        if position.is_won:
            return "winnable"
        found = self._found.get(position.key)
        return outlook_of(found) if found else "unknown"

    def outlook(self, position: Position, budget: int | None = None) -> Search[Outlook]:
        budget = DEFAULT_BUDGET if budget is None else budget
        before = self._found.get(position.key)
        if self.known(position) == "unknown" and budget > (before.searched if before else 0):
            kernel = partial(self._counting_kernel, position.key, start_of(position))
            found = yield from settle(kernel, position.rules, budget)
            self.searched += found.searched
            if self.known(position) == "unknown":
                self._found.put(position.key, found)
        if self.known(position) == "unwinnable":
            # One proof then serves for the rest of a lost game.
            for _, child in position.successors():
                self.take_as_lost(child)
        return self.known(position)

    def leads_to_at_least(self, position: Position) -> int:
        """How many different positions one of its searches has met."""
        return self._met.get(position.key) or 0

    def take_as_lost(self, position: Position) -> None:
        self._found.put(position.key, Found(None, 0, exhausted=True))

    def tidy_win(self, position: Position) -> Search[Line]:
        """For a position that is known to be winnable, that win without its pointless moves."""
        if position.is_won:
            return ()
        found = self._win_from(position)
        tables = rule_tables(position.rules, found.take_back)
        codes = yield from tidy(start_of(position), found.line or (), tables)
        return played(position, moves_of(position, codes, tables))

    def model_win(self, position: Position, budget: int | None = None) -> Search[Line]:
        """A short win that keeps a cell in reserve as far as it can. Empty if none is found."""
        if position.is_won or self.known(position) == "unwinnable":
            return ()
        if line := (yield from _win_with_reserve(position, FIRST_TRY)):
            return line
        if (yield from self.outlook(position, budget)) != "winnable":
            return ()
        found = self._win_from(position)
        if line := (yield from _win_with_reserve(position, SECOND_TRY)):
            return line
        line = yield from _polished(position, found, in_reserve=False)
        return (yield from _with_reserve_regained(position, line))

    def _counting_kernel(self, key: Hashable, start: Start, *settings: Any) -> Search[Found]:
        found = yield from python_kernel(start, *settings)
        self._met.put(key, max(found.searched, self._met.get(key) or 0))
        return found

    def _win_from(self, position: Position) -> Found:
        found = self._found.get(position.key)
        assert found and found.line
        return found


def _win_with_reserve(position: Position, budget: int) -> Search[Line]:
    if position.rules.cells < FEWEST_CELLS_FOR_RESERVE or all(position.cells):
        return ()
    found = yield from settle(partial(_reserve_kernel, start_of(position)), position.rules, budget)
    return (yield from _polished(position, found, in_reserve=True)) if found.line else ()


def _with_reserve_regained(start: Position, line: Line) -> Search[Line]:
    """A win that has to fill the cells, mended so that it does so only once if that can be done."""
    positions = positions_of(start, line)
    is_full = [all(position.cells) for position in positions]
    for index in range(1, len(line)):
        if is_full[index - 1] and not is_full[index] and any(is_full[index:]):
            rest = yield from _win_with_reserve(positions[index], FIRST_TRY)
            behind = {position.key for position in positions[:index]}
            is_new = behind.isdisjoint(turn.position.key for turn in rest)
            if rest and is_new and index + len(rest) <= len(line) + PRICE_OF_RESERVE:
                return line[:index] + rest
    return line


def _polished(position: Position, found: Found, in_reserve: bool) -> Search[Line]:
    start, rules = start_of(position), position.rules
    kernel = partial(_reserve_kernel if in_reserve else python_kernel, start)
    short = yield from shorten(kernel, start, rules, DEFAULT_BUDGET, "hint", found, HINT_BEAMS)
    tables = rule_tables(rules, found.take_back)
    line = played(position, moves_of(position, short.line or (), tables))
    if in_reserve and any(all(turn.position.cells) for turn in line):
        # `shorten` tidies under the true rules, which now and then spends the reserve.
        codes = yield from tidy(start, found.line or (), _reserved(tables))
        return played(position, moves_of(position, codes, tables))
    return line


def _reserve_kernel(
    start: Start, tables: RuleTables, w: Weights, limit: int, width: int, spare: int | None = None
) -> Search[Found]:
    weights = _thrifty(w) if width else w
    return python_kernel(start, _reserved(tables), weights, limit, width, spare)


@cache
def _thrifty(w: Weights) -> Weights:
    return replace(w, in_cell=w.in_cell + PRICE_OF_PARKING)


@cache
def _reserved(tables: RuleTables) -> RuleTables:
    """No card may stay in the last cell, but runs still pass through it."""
    return replace(
        tables,
        cells=tables.cells - 1,
        onto_card=tables.onto_card[1:],
        onto_floor=tables.onto_floor[1:],
    )
