"""One search in compiled code, which returns to Python after each slice."""

import numpy as np

from ...engine.cards import KING
from ..python.kernel import Found, OnProgress, leaves_nothing_out
from ..python.state import Start
from ..slices import Search
from ..tables import COLUMN_COUNT, RuleTables, cards_of
from ..weights import Weights
from . import search
from .caching import JOB, compile_search
from .records import MEMORY, MOST_MOVES, tables_record, weights_record

_run_slice, CACHE_FAULT = compile_search()
_LINE = list(MEMORY).index("deeper")


class CompiledKernel:
    """The memory for one search at a time. It is kept, because most searches are very short."""

    def __init__(self) -> None:
        self._job = np.zeros(1, JOB)
        self._memory = [np.empty(0, kind) for kind in MEMORY.values()]
        self._make_room()

    def search(
        self,
        start: int | Start,
        tables: RuleTables,
        w: Weights,
        limit: int,
        width: int,
        spare: int | None = None,
        progress: OnProgress | None = None,
    ) -> Search[Found]:
        """What `python_kernel` finds. The start may also be a deal's number."""
        if isinstance(start, Start):
            self._lay_out(start)
        source = search.LAID_OUT if isinstance(start, Start) else start
        spare = search.NO_BOUND if spare is None else spare
        settings = self._job, tables_record(tables), weights_record(w), limit, width, spare
        ending, count = _run_slice(source, *settings, *self._memory)
        reported = 0
        while ending == search.PAUSED:
            if progress:
                progress(count - reported)
                reported = count
            yield None
            self._make_room()
            ending, count = _run_slice(search.RESUME, *settings, *self._memory)
        if ending == search.GAVE_UP:
            return Found(None, count, False)
        crowded = bool(width and self._job["crowded"][0])
        if ending == search.RAN_DRY:
            return Found(None, count, leaves_nothing_out(tables, width, crowded))
        shortest = bool(width) and leaves_nothing_out(tables, width, crowded)
        line = tuple(self._memory[_LINE][:ending].tolist())
        return Found(line, count, False, tables.take_back, shortest)

    def _lay_out(self, start: Start) -> None:
        columns = enumerate(filter(None, start.columns))
        placed = [(card, pile) for pile, cards in columns for card in cards]
        placed += [(card, COLUMN_COUNT) for card in cards_of(start.cells)]
        job = self._job[0]
        job["card_count"] = len(placed)
        job["cards"][: len(placed)], job["piles"][: len(placed)] = zip(*placed, strict=True)

    def _make_room(self) -> None:
        """Grow the arrays to hold the most that one more slice could add."""
        job, more = self._job[0], search.SLICE + 1
        states = int(job["count"]) + 1
        used_and_needed = (
            (states, more),
            (int(job["next_free"]), 53 + KING * more),
            (int(job["move_count"]), MOST_MOVES * more),
            (states, more),
            (states, more),
            (int(job["slot_count"]), 4 * (states + more)),
        )
        for index, (used, needed) in enumerate(used_and_needed):
            array = self._memory[index]
            if len(array) < used + needed:
                # The system supplies only the pages that are written to.
                self._memory[index] = np.empty(3 * (used + needed), array.dtype)
                self._memory[index][: min(used, len(array))] = array[:used]
