"""What a coach remembers."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from ...engine.position import Position
from ...solver.efforts import Outlook
from ..aims import Aim
from ..lines import Line, positions_of, retraced
from ..stages import aims_along

CAPACITY = 4000  # positions; about a hundred winning lines

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """A mapping that forgets what was used least recently. Safe to share between threads."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._values: OrderedDict[Key, Value] = OrderedDict()
        self._capacity = capacity
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._values)

    def get(self, key: Key) -> Value | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Key, value: Value) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)


class Finding(NamedTuple):
    """A position's outlook. With a win comes the plan: a line, and the aim of each turn."""

    position: Position
    outlook: Outlook
    line: Line = ()
    aims: tuple[Aim, ...] = ()


class Plans:
    """The winning line that hints follow from each position.

    A position keeps the first line found for it, and a new line that meets an old one joins it.
    So each hint on a line is one move nearer to the win than the last.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._findings: Recent[Hashable, Finding] = Recent(capacity)
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._findings)

    def __contains__(self, position: Position) -> bool:
        return self._findings.get(position.key) is not None

    def recall(self, position: Position) -> Finding | None:
        known = self._findings.get(position.key)
        if known is None or known.position == position:
            return known
        line = retraced(known.position, known.line, position)
        return Finding(position, "winnable", line, known.aims)

    def keep(self, start: Position, line: Line) -> Finding:
        """Remember a win, and return the plan that now holds for its start."""
        with self._lock:
            plan = self.recall(start) or self._joined(start, line)
            positions = positions_of(start, plan.line)[:-1]
            # From the end, so that the positions that come next are the last to be forgotten.
            for index, position in reversed(list(enumerate(positions))):
                rest = Finding(position, "winnable", plan.line[index:], plan.aims[index:])
                self._findings.put(position.key, rest)
            return plan

    def _joined(self, start: Position, line: Line) -> Finding:
        for index, turn in enumerate(line, 1):
            if known := self.recall(turn.position):
                line = line[:index] + known.line
                break
        line = retraced(start, line, start)
        return Finding(start, "winnable", line, aims_along(start, line))
