"""The Python kernel's moves from a state, each with the score that it is expected to reach.

A state is scored in full only when the search arrives at it. Its moves are scored by difference,
so the many states that are never reached are never built.

Pruning: of several empty cells or columns only one is a target, and nothing moves from cell to
cell or from floor to floor. Such moves only reorder piles. Where autoplay is still to run they
would set it off, but so does sending the waiting card home, and with the same result.

Pruning: the last room is not taken to uncover a card that can then neither move nor take a card.
The next move could only be the parked card's own, which it could have made at once, or one that
has nothing to do with its column. That one can go first, with the same result and as few moves.

A hasty search proves nothing, so it also skips moves that seldom help: it sends only as much of a
run as will go to the floor, and leaves a column that is one run alone unless it can shift it.
"""

from functools import lru_cache

from ...engine.cards import KIND, KIND_TAKEN
from ..tables import (
    ALIKE_BUCKETS,
    ALL_CARDS,
    BIT,
    CELL,
    COLUMN_COUNT,
    FLOOR,
    HOME,
    KINGS,
    LOWER,
    MOVE_BITS,
    TAKES,
    RuleTables,
)
from ..weights import Weights, cell_scores, floor_scores, room_scores, shifted
from .state import EMPTY, Column, State

TAKE_BACK_SCORE = 400

_NO_KINDS = [False] * (max(KIND) + 1)
_NO_TAKERS: list[tuple[Column, ...]] = [()] * len(_NO_KINDS)


class Chooser:
    """Lists moves for one search. Its fields describe the state in hand.

    What goes by kind of card is in lists, which Python reads several times faster than masks.
    """

    def __init__(self, tables: RuleTables, weights: Weights) -> None:
        w = shifted(weights)
        self.tables, self.w, self.rooms = tables, w, room_scores(w)
        self.cell_scores, (self.parkings, self.floorings) = cell_scores(w), _scored_moves(w)
        self.guards_last_room = tables.guards_last_room
        self.alike: dict[int, int] = {}
        self.in_play = self.due = self.soon = self.urgent_below = 0

    def choices(self, state: State, depth: int, uncovered: int) -> list[int]:
        """Every move, as `score << MOVE_BITS | move`, with the best one last.

        `uncovered` is the card that the last move's card lay on.
        """
        self.moves: list[int] = []
        score = self._appraise(state) + self.w.per_move * depth
        self._from_columns(state, score, uncovered, depth)
        if self.held:
            self._from_cells(state, score)
        if self.tables.take_back:
            self._from_home(score)
        self.moves.sort(reverse=True)
        return self.moves

    def _appraise(self, state: State) -> int:
        """Note what the state offers, and return its score, room aside."""
        columns, cells, in_play, exposed, _ = state
        w = self.w
        if in_play != self.in_play:
            self.in_play, self.due = in_play, in_play & ~(in_play << 4)
            self.soon = self.due | self.due << 4  # with the card after each
            self.urgent_below = (self.due & -self.due).bit_length() + 3 & ~3
        due, urgent_below = self.due, self.urgent_below
        self.free_cells = free_cells = self.tables.cells - cells.bit_count()
        self.free_columns = free_columns = COLUMN_COUNT - len(columns)
        self.onto_card = self.tables.onto_card[free_cells][free_columns]
        self.onto_floor = self.tables.onto_floor[free_cells][free_columns] if free_columns else 0
        self.takers = takers = _NO_TAKERS.copy()  # the columns that take each kind
        self.heads = heads = _NO_KINDS.copy()
        self.near = near = _NO_KINDS.copy()  # a card right under a run takes these
        self.in_cells = in_cells = _NO_KINDS.copy()
        score = in_reach = under_runs = 0
        for column in columns:
            score += column.score
            takers[column.takes] += (column,)
            base = column.base
            heads[column.head] = near[base.takes] = True
            under_runs += base.cards
            buried = column.cards & due
            while buried:
                card = buried.bit_length() - 1
                buried -= BIT[card]
                depth = column.order.index(card)
                score += depth * (w.over_urgent if card < urgent_below else w.over_due)
                if depth <= free_cells:
                    score += w.due_in_reach
                    in_reach += BIT[card]
        self.in_reach = in_reach
        mobility = w.run_can_move if free_cells else w.run_can_move_no_cell
        for column in columns:
            if takers[column.head]:
                score += mobility
        self.held: list[int] = []  # the cards in cells that may have a move
        if close := cells & self.soon:
            score += w.cell_nearly_due * (close & ~due).bit_count()
        while cells:
            card = cells.bit_length() - 1
            cells -= BIT[card]
            kind = KIND[card]
            in_cells[kind] = True
            score += self.cell_scores[card]
            if near[kind]:
                score += w.cell_base_near
            if takers[kind]:
                score += w.cell_can_move
            if takers[kind] or free_columns or close:
                self.held.append(card)
        # States that only shuffle runs grow dearer, which leads the search out of dead ends.
        bucket = (5 * in_play + under_runs) % ALIKE_BUCKETS
        alike = self.alike.get(bucket, 0)
        self.alike[bucket] = alike + w.per_alike
        return score + alike + w.due_exposed * (exposed & due).bit_count()

    def _from_columns(self, state: State, score: int, uncovered: int, depth: int) -> None:
        w, takers = self.w, self.takers
        free_cells, free_columns = self.free_cells, self.free_columns
        ready, hasty, rooms = state[3] & self.due, self.tables.hasty, self.rooms[free_cells]
        # At the start, autoplay may be waiting for any move at all.
        last_room = self.guards_last_room and free_cells == 1 and not free_columns and depth
        for column in state[0]:
            is_due, fits = ready and column.bit & ready, takers[column.kind]
            is_settled = column.base is EMPTY and column.height > free_cells
            if is_settled and hasty and not (is_due or takers[column.head]):
                continue
            start = score - column.score
            if uncovered in column.order:
                start += w.same_column
            card, is_run = column.top, column.rest is not column.base
            is_last = column.rest is EMPTY
            to_floor = free_columns and not is_last
            to_cell = free_cells and (not last_room or is_last or self._opens(state, column))
            if to_cell or is_due or fits or to_floor:
                lifted = start + self._lifted(column, 1)
                columns_then = free_columns + 1 if is_last else free_columns
                if is_due:
                    self._home(state, card, lifted + rooms[columns_then])
                if to_cell:
                    parked = lifted + self.parkings[card] + self.rooms[free_cells - 1][columns_then]
                    if column.height <= free_cells:
                        parked += w.to_cell_column_in_reach
                    if self.near[column.kind]:
                        parked += w.to_cell_base_near
                    self.moves.append(parked)
                if fits:
                    self._onto_cards(card, 1, column.takes, fits, lifted + rooms[columns_then])
                if to_floor and not (hasty and is_run and self.onto_floor > 1):
                    self._onto_floor(card, 1, column.takes, lifted, free_cells)
            if is_run and self.onto_card > 1:
                self._runs(column, start)

    def _opens(self, state: State, column: Column) -> bool:
        """Whether the card under the top one could move, or take another, once it is uncovered."""
        under = column.rest
        takes = (state[3] - column.bit) & TAKES[under.top]
        return bool(takes or self.takers[under.kind] or under.bit & self.due)

    def _runs(self, column: Column, start: int) -> None:
        """The moves of two cards or more. No limit onto the floor is above that onto a card."""
        node, count, base = column.rest, 2, column.base
        while node is not base and count <= self.onto_card:
            rest, fits = node.rest, self.takers[node.kind]
            to_floor = count <= self.onto_floor and rest is not EMPTY
            if to_floor and self.tables.hasty:
                to_floor = count == self.onto_floor or rest is base
            if fits or to_floor:
                lifted = start + self._lifted(node, count)
                if fits:
                    room = self.rooms[self.free_cells][self.free_columns + (rest is EMPTY)]
                    self._onto_cards(node.top, count, column.takes, fits, lifted + room)
                if to_floor:
                    self._onto_floor(node.top, count, column.takes, lifted, self.free_cells)
            node = rest
            count += 1

    def _lifted(self, node: Column, count: int) -> int:
        """The score of what stays when this card and those above it, `count` in all, leave."""
        rest = node.rest
        if rest is EMPTY:
            return 0
        w, score = self.w, rest.score
        if close := rest.cards & self.soon:
            if buried := close & self.due:
                score += w.lifts_off_due * count * buried.bit_count()
                if buried & self.in_reach:
                    score += w.lifts_off_due_in_reach
                if rest.bit & buried:
                    waits = self.tables.waits_for[rest.top] & self.in_play
                    score += w.frees_due if waits else w.frees_automatic
                if rest.rest.bit & buried:
                    score += w.frees_nearly_due
            if close != buried:
                score += w.lifts_off_next
        if rest is not node.base:
            return score + w.splits_run
        if self.takers[rest.head]:
            score += w.frees_mover
        if self.in_cells[rest.takes]:
            score += w.frees_base_for_cell
        if self.heads[rest.takes]:
            score += w.frees_base_for_run
        base = rest.base
        if base is EMPTY:
            return score + w.frees_last_run
        if self.takers[base.head]:
            score += w.nears_mover
        if self.in_cells[base.takes] or self.heads[base.takes]:
            score += w.nears_base
        return score

    def _from_cells(self, state: State, score: int) -> None:
        free_cells = self.free_cells + 1
        room = self.rooms[free_cells][self.free_columns]
        for card in self.held:
            lifted = score + self.w.from_cell - self.cell_scores[card]
            if BIT[card] & self.due:
                self._home(state, card, lifted + room)
            if fits := self.takers[KIND[card]]:
                self._onto_cards(card, 1, KIND_TAKEN[card], fits, lifted + room)
            if self.free_columns:
                self._onto_floor(card, 1, KIND_TAKEN[card], lifted, free_cells)

    def _from_home(self, score: int) -> None:
        score += TAKE_BACK_SCORE << MOVE_BITS
        room = self.rooms[self.free_cells][self.free_columns]
        cards = (self.in_play >> 4 | KINGS) & (ALL_CARDS ^ self.in_play)
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            # Pruning: if every lower card is home, this one could carry only those. Together they
            # would take up room and help no other card, so a win is shorter without them.
            if not self.in_play & LOWER[card]:
                continue
            self._onto_cards(card, 1, KIND_TAKEN[card], self.takers[KIND[card]], score + room)
            if self.free_columns:
                self._onto_floor(card, 1, KIND_TAKEN[card], score, self.free_cells)
            if self.free_cells:
                parked = score + self.rooms[self.free_cells - 1][self.free_columns]
                self.moves.append(parked + card * 64 + CELL)

    def _home(self, state: State, card: int, score: int) -> None:
        w, following = self.w, BIT[card] << 4
        score += w.to_home
        score += w.to_home_early * (self.tables.waits_for[card] & self.in_play).bit_count()
        if following & state[1]:
            score += w.home_frees_next
        elif card < 48 and self.heads[kind := KIND[card + 4]]:
            for column in state[0]:
                if column.head == kind and column.run & following:
                    score += w.home_frees_next
        self.moves.append(score + card * 64 + HOME)

    def _onto_cards(
        self, card: int, count: int, takes: int, targets: tuple[Column, ...], score: int
    ) -> None:
        """`takes` is the kind of card that the moved ones can carry next."""
        w = self.w
        score += w.to_card + card * 64
        if self.in_cells[takes]:
            score += w.lands_takes_cell
        if self.heads[takes]:
            score += w.lands_takes_run
        for target in targets:
            each = w.in_run
            if buried := target.cards & self.due:
                each += w.lands_over_due * buried.bit_count()
            if target.cards & self.tables.waits_for[card]:
                each += w.in_run_blocking
            self.moves.append(score + each * count + target.top)

    def _onto_floor(self, card: int, count: int, takes: int, score: int, free_cells: int) -> None:
        w = self.w
        score += self.floorings[card] + self.rooms[free_cells][self.free_columns - 1]
        if count > 1:
            score += w.in_run * (count - 1)
        if self.in_cells[takes]:
            score += w.lands_takes_cell
        if self.heads[takes]:
            score += w.lands_takes_run
        self.moves.append(score)


@lru_cache(maxsize=16)
def _scored_moves(w: Weights) -> tuple[list[int], list[int]]:
    """Each card's moves to a cell and to the floor, with the fixed part of their scores."""
    return (
        [w.to_cell + score + card * 64 + CELL for card, score in enumerate(cell_scores(w))],
        [w.to_floor + score + card * 64 + FLOOR for card, score in enumerate(floor_scores(w))],
    )
