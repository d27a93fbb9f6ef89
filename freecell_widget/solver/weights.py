"""The heuristic's weights. scripts/tune_solver.py finds them and writes weights.json."""

import json
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path

from ..engine.cards import DECK, KING
from ..engine.rules import MAX_CELLS
from .tables import COLUMN_COUNT, MOVE_BITS

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    """What each feature adds to a score. Lower scores are searched first.

    They are integers, so that both kernels add them up to exactly the same scores. A card is
    "due" if its foundation would take it, and "urgent" if also no lower card is in play.
    """

    # A card in a column, by what lies under it
    on_floor: int
    on_floor_per_rank: int
    king_on_floor: int
    in_run: int
    in_run_blocking: int  # over a card that must go home before it
    loose: int  # on a card that it does not build on
    loose_per_rank: int
    loose_per_height: int
    loose_blocking: int
    loose_per_blocked: int
    loose_over_lower: int
    loose_over_suit: int  # over a lower card of its own suit
    loose_over_base: int  # over a card that it builds on
    loose_on_lower: int  # right on a lower card
    # A card in a cell
    in_cell: int
    in_cell_per_rank: int
    king_in_cell: int
    cell_base_near: int  # a card that it builds on lies right under a run
    cell_nearly_due: int
    # Room
    no_cell: int
    one_cell: int
    two_cells: int
    no_column: int
    one_column: int
    no_room: int  # empty cells and columns together
    room_for_one: int
    room_for_two: int
    # The state as a whole
    per_move: int
    per_alike: int  # for each alike state searched before it; see ALIKE_BUCKETS
    over_due: int  # for each card above a due one
    over_urgent: int
    due_exposed: int
    due_in_reach: int  # the empty cells could hold the cards above it
    run_can_move: int
    run_can_move_no_cell: int
    cell_can_move: int
    # The kind of move
    to_home: int
    to_home_early: int  # for each card that autoplay would have waited for
    to_cell: int
    to_cell_base_near: int
    to_cell_column_in_reach: int
    to_floor: int
    to_card: int
    from_cell: int
    same_column: int  # it digs where the last move did
    splits_run: int
    # What a move uncovers, and what it can do next
    frees_automatic: int
    frees_due: int
    frees_nearly_due: int  # it lies on a due card
    frees_mover: int
    frees_base_for_cell: int
    frees_base_for_run: int
    frees_last_run: int
    nears_mover: int  # under the run that it uncovers
    nears_base: int
    lifts_off_due: int
    lifts_off_due_in_reach: int
    lifts_off_next: int  # off the card after a due one
    # Where a move lands
    lands_over_due: int
    lands_takes_cell: int
    lands_takes_run: int
    home_frees_next: int
    # In a beam that uses the bound; see bound.py
    per_waste: int = 0
    per_deadlock: int = 0


_SETS = json.loads(WEIGHTS_FILE.read_bytes())["sets"]
WEIGHTS: dict[str, Weights] = {name: Weights(**values) for name, values in _SETS.items()}


@lru_cache(maxsize=16)
def shifted(w: Weights) -> Weights:
    """The weights in units that leave room for a move in a score's lowest bits."""
    return Weights(*(weight << MOVE_BITS for weight in astuple(w)))


@lru_cache(maxsize=16)
def cell_scores(w: Weights) -> tuple[int, ...]:
    return _by_card(w.in_cell, w.in_cell_per_rank, w.king_in_cell)


@lru_cache(maxsize=16)
def floor_scores(w: Weights) -> tuple[int, ...]:
    return _by_card(w.on_floor, w.on_floor_per_rank, w.king_on_floor)


def _by_card(each: int, per_rank: int, king: int) -> tuple[int, ...]:
    return tuple(each + per_rank * (card.rank - 1) + king * (card.rank == KING) for card in DECK)


@lru_cache(maxsize=16)
def room_scores(w: Weights) -> tuple[tuple[int, ...], ...]:
    """The score for room, by empty cells and then by empty columns, with one to spare of each."""
    return tuple(
        tuple(
            (w.no_cell, w.one_cell, w.two_cells, 0)[min(cells, 3)]
            + (w.no_column, w.one_column, 0)[min(columns, 2)]
            + (w.no_room, w.room_for_one, w.room_for_two, 0)[min(cells + columns, 3)]
            for columns in range(COLUMN_COUNT + 2)
        )
        for cells in range(MAX_CELLS + 2)
    )
