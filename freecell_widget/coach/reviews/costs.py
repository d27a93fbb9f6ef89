"""What each move of a game cost: the rise in the shortest whole win that begins as the game did."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...solver.slices import Search
from ..knowledge.knowledge import Knowledge
from ..knowledge.short_wins import ShortWins
from ..lines import Line
from ..slips import Slip, slip_in
from .reviewed import Reviewed
from .shortcuts import Shortcut

LONGEST_STRETCH, MOST_STRETCHES, MOST_SHORTCUTS = 3, 3, 3
# A longer game has this many of its positions searched a second time, evenly spread.
MOST_FAIR = 80
# The deep pass ends after so many searches, or once they have looked at so many positions.
MOST_DEEP, DEEP_BUDGET = 9, 55_000

Totals = tuple[int | None, ...]


class Stretch(NamedTuple):
    """The moves from position `begin` to position `end`, over which the total rises by `cost`."""

    begin: int
    end: int
    cost: int


class Slow(NamedTuple):
    """A stretch, with the best wins found from before it and from after it."""

    begin: int
    end: int
    win: Line
    rest: Line
    suspects: tuple[int, ...]  # its moves that have a cost, counted from 0, the dearest first
    is_proven: bool = False  # no win is shorter than `rest`

    @property
    def cost(self) -> int:
        return self.end - self.begin + len(self.rest) - len(self.win)

    def slip(self, reviewed: Reviewed) -> Slip | None:
        start, own = reviewed.positions[self.begin], reviewed.turns[self.begin :]
        slower = [*own[: self.end - self.begin], *self.rest]
        return slip_in(start, own, self.suspects, self.win, slower)


class Costs:
    """Looks at a game as far as a win is known. `win` is from its position `last`.

    Every search is bounded by a count of positions, so the outcome is the same on any machine.
    """

    def __init__(
        self, reviewed: Reviewed, last: int, win: Line, shortcuts: Sequence[Shortcut]
    ) -> None:
        self._reviewed, self._last = reviewed, last
        self._wins = ShortWins()
        self._wins.keep(reviewed.positions[0], [*reviewed.turns[:last], *win])
        self._at_least: dict[Hashable, int] = {}
        self._shortcuts = shortcuts
        for it in shortcuts:
            self._wins.keep(reviewed.positions[it.begin], it.line)

    def totals(self) -> Totals:
        """One for each position of the game. They never fall."""
        positions, turns = self._reviewed.positions, self._reviewed.turns
        # Where the game has come back to a position, one pass does not reach all that lead to it.
        while self._wins.keep(positions[0], turns[: self._last]):
            pass
        lengths = enumerate(map(self._wins.length, positions))
        return tuple(None if it is None or n > self._last else n + it for n, it in lengths)

    def add_par(self, win: Line) -> None:
        self._wins.keep(self._reviewed.positions[0], win)

    def quick_pass(self) -> Search[None]:
        yield from self._search(self._reviewed.studied(self._last), "quick")
        yield from self._carry_on()

    def fair_pass(self) -> Search[None]:
        """Its news is the fraction done."""
        numbers = self._reviewed.studied(self._last, MOST_FAIR)
        for done, number in enumerate(reversed(numbers), 1):
            yield from self._search([number], "fair")
            # A search takes as long as the win is, and the last positions come first.
            yield (done / len(numbers)) ** 2

    def deep_pass(self, taken: Collection[int]) -> Search[None]:
        """First just after each slow stretch, where a shorter win would acquit it, then before.

        Its news is the fraction done.
        """
        stop_at = self._wins.searched + DEEP_BUDGET
        yield from self._carry_on()
        for done in range(1, MOST_DEEP + 1):
            stretches = [it for it in self._chosen(taken) if isinstance(it, Stretch)]
            ends = [it.end for it in stretches]
            positions = self._reviewed.positions
            waiting = [
                number
                for number in (*ends, *(it.begin for it in stretches))
                if not self._wins.has_searched(positions[number], "deep")
            ]
            if not waiting or self._wins.searched >= stop_at:
                return
            number, position = waiting[0], positions[waiting[0]]
            yield from self._search([number], "deep")
            if number in ends:
                self._at_least[position.key] = yield from self._wins.at_least(position)
            yield from self._carry_on(number)
            yield done / MOST_DEEP

    def detours(self, taken: Collection[int] = ()) -> list[Shortcut | Slow]:
        """Those that deserve a note, the dearest first. None covers a move that is `taken`."""
        return [self._slow(it) if isinstance(it, Stretch) else it for it in self._chosen(taken)]

    def _search(self, numbers: Sequence[int], effort: str) -> Search[None]:
        """From the end, because a win from one position serves for all before it."""
        positions, turns = self._reviewed.positions, self._reviewed.turns
        for number in reversed(numbers):
            self._wins.keep(positions[number], turns[number : self._last][:1])
            yield from self._wins.search(positions[number], effort)

    def _carry_on(self, first: int = 0) -> Search[None]:
        """Without this, the moves after a lucky or a deep search would look slow."""
        for number in self._reviewed.studied(self._last)[:-1]:
            if number >= first:
                yield None
                self._wins.carry_over(
                    self._reviewed.positions[number], self._reviewed.turns[number]
                )

    def _chosen(self, taken: Collection[int]) -> list[Shortcut | Stretch]:
        """A shortcut is proven, so it takes the place of a stretch whose cost it explains."""
        chosen: list[Shortcut | Stretch] = []
        costs, told = self._costs(), 0

        def is_free(span: Shortcut | Stretch) -> bool:
            is_taken = any(span.begin < number <= span.end for number in taken)
            return not (is_taken or any(_overlap(span, it) for it in chosen))

        def shortcuts() -> Iterator[Shortcut]:
            for it in filter(is_free, self._shortcuts):
                if sum(isinstance(other, Shortcut) for other in chosen) < MOST_SHORTCUTS:
                    yield it

        for stretch in sorted(self._stretches(), key=lambda it: (-it.cost, it.end - it.begin)):
            if told == MOST_STRETCHES:
                break
            if not is_free(stretch):
                continue
            # One that explains only a part of the stretch leaves the rest to be chosen later.
            rivals = (it for it in shortcuts() if _overlap(it, stretch))
            explaining = (
                it for it in rivals if it.saved >= min(stretch.cost, sum(costs[it.begin : it.end]))
            )
            shortcut = next(explaining, None)
            chosen.append(shortcut or stretch)
            told += shortcut is None or shortcut.saved >= stretch.cost
        while shortcut := next(shortcuts(), None):
            chosen.append(shortcut)
        return chosen

    def _stretches(self) -> Iterator[Stretch]:
        """Of own moves, of which the first and the last have a cost."""
        costs = self._costs()
        for own in self._reviewed.own_stretches(len(costs)):
            for begin in own[:-1]:
                for end in range(begin + 1, own.stop)[:LONGEST_STRETCH]:
                    if costs[begin] and costs[end - 1]:
                        yield Stretch(begin, end, sum(costs[begin:end]))

    def _costs(self) -> list[int]:
        """Of each move, from 0."""
        totals = [total for total in self.totals() if total is not None]
        return [after - before for before, after in pairwise(totals)]

    def _slow(self, stretch: Stretch) -> Slow:
        begin, end, _ = stretch
        start, after = self._reviewed.positions[begin], self._reviewed.positions[end]
        costs = self._costs()[begin:end]
        suspects = sorted((n for n, it in enumerate(costs) if it), key=lambda n: -costs[n])
        win, rest = self._wins.win(start), self._wins.win(after)
        is_proven = self._at_least.get(after.key, 0) == len(rest)
        return Slow(begin, end, win, rest, tuple(suspects), is_proven)


def quick_costs(
    reviewed: Reviewed, last: int, shortcuts: Sequence[Shortcut], knowledge: Knowledge
) -> Search[Costs]:
    """After the quick pass. Position `last` is known to be winnable."""
    costs = Costs(
        reviewed, last, (yield from knowledge.find(reviewed.positions[last])).line, shortcuts
    )
    yield from costs.quick_pass()
    return costs


def _overlap(one: Shortcut | Stretch, other: Shortcut | Stretch) -> bool:
    return one.begin < other.end and other.begin < one.end
