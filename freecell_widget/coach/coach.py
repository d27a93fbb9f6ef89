"""The coach of one game: hints, the outlook, and the last position that can be won."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from html import escape

from ..engine.cards import Card
from ..engine.legality import empty_cells, needed_cards
from ..engine.moves import CELLS, Move
from ..engine.naming import locate
from ..engine.position import Position, Turn, take_turn
from ..engine.values import pickled_by_name
from ..engine.words import counted
from ..solver.plan import Outlook
from ..solver.slices import Search
from ..solver.solve import search
from .lines import played
from .memory import Finding, Memory
from .phrases import instruction
from .reasons import reason
from .turning_point import turning_point

GENERIC_REASON = "From there a win takes"
WON = "The game is won: every card is home."
STUCK = "No move is left, so this game cannot be won from here. Undo or rewind to try another way."
_WITHOUT_A_PLAN = {
    "unwinnable": "This game cannot be won from here, whatever you play.",
    "unknown": "It is not known whether this game can be won: the search stopped before an answer.",
}


@pickled_by_name("move text outlook")
@dataclass(frozen=True, slots=True)
class Hint:
    """A move to make (None if there is none), why, and whether the game can be won."""

    move: Move | None
    text: str
    outlook: Outlook

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<p class="mathjax_ignore tex2jax_ignore">{escape(self.text)}</p>'


class Coach:
    """Keeps to one plan from hint to hint. Several threads may call it at once."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._guessed_from: deque[Hashable] = deque(maxlen=200)

    def hint(self, position: Position) -> Search[Hint]:
        if position.is_won:
            return Hint(None, WON, "winnable")
        finding = yield from self.study(position)
        if finding.outlook != "winnable":
            return self._hint_without_a_plan(position, finding.outlook)
        # Keeping it again stops other searches from crowding out the rest of the plan.
        line = self._memory.keep(finding).line
        why = reason(position, line) or f"{GENERIC_REASON} {counted(len(line) - 1, 'move')}."
        return Hint(line[0].move, f"{instruction(position, line[0].move)} {why}", "winnable")

    def outlook(self, position: Position) -> Search[Outlook]:
        """Either "winnable", "unwinnable" or "unknown"."""
        return (yield from self.study(position)).outlook

    def last_winnable(self, positions: Sequence[Position]) -> Search[int | None]:
        """The index of the last position of a line of play that is known to be winnable."""
        point = yield from turning_point(len(positions), lambda n: self.outlook(positions[n]))
        return point.last_winnable

    def study(self, position: Position) -> Search[Finding]:
        """The outlook and the plan, searched for only if they are not yet known."""
        if position.is_won:
            return Finding(position, "winnable")
        finding = self._memory.recall(position)
        if finding is None:
            solution = yield from search(position, "normal")
            finding = Finding(position, solution.outlook, played(position, solution.moves))
            finding = self._memory.keep(finding)
        if finding.outlook == "unwinnable":
            # One proof then serves for the rest of a lost game.
            for move in position.legal_moves():
                self._memory.keep(Finding(take_turn(position, move).position, "unwinnable"))
        return finding

    def _hint_without_a_plan(self, position: Position, outlook: Outlook) -> Hint:
        turns = [take_turn(position, move) for move in position.legal_moves()]
        if not turns:
            return Hint(None, STUCK, "unwinnable")
        if position.key not in (visited := set(self._guessed_from.copy())):
            self._guessed_from.append(position.key)
            visited.add(position.key)
        best = max(turns, key=lambda turn: (turn.position.key not in visited, _promise(turn)))
        offer = "To play on anyway" if outlook == "unwinnable" else "As a guess"
        order = instruction(position, best.move)
        text = f"{_WITHOUT_A_PLAN[outlook]} {offer}, {order[0].lower()}{order[1:]}"
        return Hint(best.move, text, outlook)


def _promise(turn: Turn) -> int:
    """A rough worth of a move, for when there is no winning line to follow."""
    position = turn.position

    def depth(card: Card) -> int:
        return locate(position, card)[1]

    room = len(empty_cells(position)) + 2 * position.columns.count(())
    buried = sum(map(depth, needed_cards(position)))
    return 8 * len(position.pile("h")) + 2 * room - buried - (turn.move.target in CELLS)
