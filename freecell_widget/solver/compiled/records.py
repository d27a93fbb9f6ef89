"""The tables, weights and states as NumPy records, which compiled code reads in place."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.extending import intrinsic

from ...engine.rules import MAX_CELLS
from .. import tables
from ..tables import ALIKE_BUCKETS, COLUMN_COUNT, RuleTables
from ..weights import Weights, cell_scores, floor_scores, room_scores

# Numba gives records attributes, which NumPy's own types do not describe.
Record = Any
Array = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

TAKES = np.array(tables.TAKES)
GOES_ON = np.array(tables.GOES_ON)
LOWER = np.array(tables.LOWER)
LOWER_IN_SUIT = np.array(tables.LOWER_IN_SUIT)

# Each card to the floor, two onto each column, one from each column and foundation to a cell, and
# one to each foundation.
MOST_MOVES = 52 + 2 * COLUMN_COUNT + (COLUMN_COUNT + 4) + 4


def _record(**names_by_type: str) -> list[tuple[Any, ...]]:
    return [(name, kind) for kind, names in names_by_type.items() for name in names.split()]


# `rest`, `base` and a state's `columns` are indexes into one pool of columns. They are unsigned,
# which spares each look-up a test for a negative index. `depths` has a byte for each suit, which
# counts the cards above the column's lowest card of that suit.
COLUMN = np.dtype(
    _record(
        i8="bit takes cards run head needs",
        u4="rest base depths",
        i4="score",
        u1="top",
        i1="height",
    ),
    align=True,
)
STATE = np.dtype(
    [
        *_record(i8="cells in_play exposed freeing key check step first_move"),
        *_record(i4="depth wasted", i2="used untried"),
        ("columns", "u4", COLUMN_COUNT),
    ],
    align=True,
)
# The arrays that a search fills, in the order in which `run_slice` takes them.
MEMORY: dict[str, np.dtype[Any]] = {
    "states": STATE,
    "pool": COLUMN,
    "moves": np.dtype("i8"),
    "waiting": np.dtype("i8"),
    "deeper": np.dtype("i8"),
    "slots": np.dtype("i4"),
}


def job_type(label: str) -> np.dtype[Any]:
    """One search: where it starts, how far it has come, and notes on the state in hand."""
    numbers = [
        *_record(i8="card_count limit width spare count free next_free move_count slot_count"),
        *_record(i8="waiting_size deeper_size layer_end crowded uncovered deadlocks locked"),
        *_record(i8="cells in_play due accepted heads near in_reach", u1="free_cells free_columns"),
    ]
    names = "cards piles orders unsorted_needs unsorted_runs covers needs runs column_of"
    lists = [(name, "i8", 52) for name in names.split()]
    return np.dtype([*numbers, *lists, ("alike", "i4", ALIKE_BUCKETS), (label, "i4")], align=True)


_LIMITS = (MAX_CELLS + 1, COLUMN_COUNT + 1)
TABLES = np.dtype(
    [
        *_record(i8="cells take_back hasty by_hand guards_last_room"),
        ("waits_for", "i8", 52),
        ("needs", "i8", 52),
        ("onto_card", "i8", _LIMITS),
        ("onto_floor", "i8", _LIMITS),
    ],
    align=True,
)
WEIGHTS = np.dtype(
    [
        *((field.name, "i8") for field in fields(Weights)),
        ("rooms", "i8", (MAX_CELLS + 2, COLUMN_COUNT + 2)),
        ("cell_scores", "i8", 52),
        ("floor_scores", "i8", 52),
    ],
    align=True,
)


@lru_cache(maxsize=16)
def tables_record(rules: RuleTables) -> Array:
    record = np.zeros(1, TABLES)
    record["cells"], record["take_back"] = rules.cells, rules.take_back
    record["hasty"], record["by_hand"] = rules.hasty, rules.by_hand
    record["guards_last_room"] = rules.guards_last_room
    record["waits_for"], record["needs"] = rules.waits_for, rules.needs
    record["onto_card"][0, : rules.cells + 1] = rules.onto_card
    record["onto_floor"][0, : rules.cells + 1] = rules.onto_floor
    return record


@lru_cache(maxsize=16)
def weights_record(w: Weights) -> Array:
    values = (getattr(w, field.name) for field in fields(w))
    return np.array([(*values, room_scores(w), cell_scores(w), floor_scores(w))], WEIGHTS)


# Parts allocate nothing, so they skip Numba's reference counts. Only compiled code calls them, so
# they skip its wrappers too. The options are those of numba.core.options.DefaultOptions.
_PART: dict[str, Any] = {
    "_nrt": False,
    "forceinline": True,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}


def part(function: _Function) -> _Function:
    """Compile a function that the kernel calls."""
    return cast(_Function, njit(function, **_PART))


def _population_count(_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


bit_count = cast(Callable[[int], int], intrinsic(_population_count))


@part
def lowest_card(mask: int) -> int:
    return bit_count((mask & -mask) - 1)


@part
def any_of(mask: int) -> int:
    """1 if any bit is set, and else 0.

    The compiler would turn a weight times `mask != 0` into a branch that is hard to predict.
    """
    return bit_count(mask) + 63 >> 6
