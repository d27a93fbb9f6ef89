"""What a coach has found out about positions."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple

from ..engine.position import Position
from ..solver.plan import Outlook
from .lines import Line, carried_over, positions_of

CAPACITY = 4000  # positions; about a hundred winning lines


class Finding(NamedTuple):
    """A position's outlook, with the winning line if there is one."""

    position: Position
    outlook: Outlook
    line: Line = ()


class Memory:
    """Findings by shape, least recently used first out. Safe to share between threads.

    A position keeps the first winning line found for it, and a new line that meets an old one
    joins it. So each hint on a line is one move nearer to the win than the last.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._findings: OrderedDict[Hashable, Finding] = OrderedDict()
        self._capacity = capacity
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._findings)

    def recall(self, position: Position) -> Finding | None:
        with self._lock:
            return self._recall(position)

    def keep(self, finding: Finding) -> Finding:
        """Remember a finding, and return the one that now holds for its position."""
        with self._lock:
            if finding.outlook == "winnable":
                return self._keep_line(finding.position, finding.line)
            known = self._recall(finding.position)
            if known and known.outlook != "unknown":
                return known
            self._store(finding)
            return finding

    def _recall(self, position: Position) -> Finding | None:
        key = position.key
        known = self._findings.get(key)
        if known is None:
            return None
        self._findings.move_to_end(key)
        if known.position == position:
            return known
        return Finding(position, known.outlook, carried_over(known.position, known.line, position))

    def _keep_line(self, start: Position, line: Line) -> Finding:
        for index, position in enumerate(positions_of(start, line)):
            known = self._recall(position)
            if known and known.outlook == "winnable":
                line = line[:index] + known.line
                break
        # From the end, so that the positions that come next are the last to be forgotten.
        for index, position in reversed(list(enumerate(positions_of(start, line)))):
            self._store(Finding(position, "winnable", line[index:]))
        return Finding(start, "winnable", line)

    def _store(self, finding: Finding) -> None:
        key = finding.position.key
        self._findings[key] = finding
        self._findings.move_to_end(key)
        if len(self._findings) > self._capacity:
            self._findings.popitem(last=False)
