"""The shortest win found so far from each position, and the searches for shorter ones."""

from collections.abc import Hashable, Sequence
from functools import partial
from threading import RLock

from ...engine.position import Position, Turn, successor_turns, take_turn
from ...solver.lines import length_of, tidy
from ...solver.moves import moves_of
from ...solver.python.kernel import Found, python_kernel
from ...solver.python.state import start_of
from ...solver.shortest import Best, prove
from ...solver.slices import Search
from ...solver.tables import rule_tables
from ...solver.weights import WEIGHTS
from ..lines import Line, adapted, played, positions_of, retraced, way_back

# How many positions a beam keeps at each depth. On positions from won games, their wins are 1.7,
# 0.8 and 0.4 moves longer than those of a search through 100,000 positions.
WIDTHS = {"quick": 10, "fair": 40, "deep": 300}
WIDER = 4
# A beam that has not won by this depth has lost its way.
DEEPEST = 150
# Only for a win this short is a proof likely within so many positions.
LONGEST_PROVEN, PROOF_BUDGET = 25, 2000


class ShortWins:
    """Each position keeps only its win's first turn, so a gain reaches all that lead to it."""

    def __init__(self) -> None:
        self.searched = 0  # positions, by all beams
        self._first: dict[Hashable, tuple[Position, Turn]] = {}
        self._lengths: dict[Hashable, int] = {}  # worked out since the last gain
        self._widest: dict[Hashable, int] = {}
        self._lock = RLock()

    def __len__(self) -> int:
        return len(self._first)

    def length(self, position: Position) -> int | None:
        with self._lock:
            way = []
            while not position.is_won and position.key not in self._lengths:
                if position.key not in self._first:
                    return None
                way.append(position.key)
                position = self._first[position.key][1].position
            length = self._lengths.get(position.key, 0)
            for key in reversed(way):
                length = self._lengths[key] = length + 1
            return length

    def win(self, position: Position) -> Line:
        """Empty if none is known, or the position is won."""
        turns: list[Turn] = []
        with self._lock:
            while position.key in self._first:
                before, turn = self._first[position.key]
                turns += retraced(before, [turn], position)
                position = turns[-1].position
        return tuple(turns)

    def keep(self, start: Position, line: Sequence[Turn]) -> bool:
        """Whether the line, with the win that is known from its end, gave any a shorter one."""
        has_gained = False
        with self._lock:
            for before, turn in zip(positions_of(start, line)[-2::-1], line[::-1], strict=True):
                rest, known = self.length(turn.position), self.length(before)
                if rest is not None and (known is None or rest + 1 < known):
                    self._first[before.key], has_gained = (before, turn), True
                    if known is not None:
                        self._lengths.clear()
        return has_gained

    def carry_over(self, before: Position, turn: Turn) -> None:
        """Make the win from before a turn serve after it, as far as it does."""
        known, after = self.length(before), self.length(turn.position)
        if known is None or (after is not None and after < known):
            return
        self.keep(turn.position, adapted(before, self.win(before), turn.position))
        if back := way_back(before, turn.position):
            self.keep(turn.position, [back])

    def look_ahead(self, position: Position) -> None:
        """Give each move of a position the best that is known after any move that follows it."""
        lines = [
            (first, take_turn(first.position, move))
            for first in successor_turns(position)
            for move, after in first.position.successors()
            if after.is_won or after.key in self._first
        ]
        # One move may lead to the position of another, so a gain can bring more.
        while sum(self.keep(position, line) for line in lines):
            pass

    def has_searched(self, position: Position, effort: str) -> bool:
        return position.is_won or self._widest.get(position.key, 0) >= WIDTHS[effort]

    def search(self, position: Position, effort: str) -> Search[None]:
        """Look for a shorter win than the one that is known. Each effort is made only once."""
        if self.has_searched(position, effort):
            return
        known, width = self.length(position) or DEEPEST, WIDTHS[effort]
        start, rules = start_of(position), position.rules
        hasty, tables = rule_tables(rules, hasty=True), rule_tables(rules)
        limit = width * min(known + 1, DEEPEST)
        # In a tight position, all that a beam keeps may be lost, and then a wider one may win.
        for times in (1, WIDER) if effort == "deep" else (1,):
            beam = python_kernel(start, hasty, WEIGHTS["short"], times * limit, times * width)
            self.searched += (found := (yield from beam)).searched
            if found.line or found.searched == limit:
                break
        if found.line:
            codes = yield from tidy(start, found.line, tables)
            if length_of(start, codes, tables) <= known:
                self.keep(position, played(position, moves_of(position, codes, tables)))
        self._widest[position.key] = width

    def at_least(self, position: Position) -> Search[int]:
        """It is proven that no win from here is shorter. The proof may find a shorter one."""
        known = self.length(position)
        if not known or known > LONGEST_PROVEN:
            return 0
        start, rules = start_of(position), position.rules
        unproven = Best(Found(None, 0, exhausted=False), known)
        best = yield from prove(partial(python_kernel, start), start, rules, PROOF_BUDGET, unproven)
        if best.found.line:
            tables = rule_tables(rules, best.found.take_back)
            self.keep(position, played(position, moves_of(position, best.found.line, tables)))
        return best.at_least
