"""The Python kernel's moves from a state, each with the score that it is expected to reach.

A state is scored in full only when the search arrives at it. Its moves are scored by difference,
so the many states that are never reached are never built.

Pruning: of several empty cells or columns only one is a target, and nothing moves from cell to
cell or from floor to floor. Such moves only reorder piles. Where autoplay is still to run they
would set it off, but so does sending the waiting card home, and with the same result.

A hasty search proves nothing, so it also skips moves that seldom help: it sends only as much of a
run as will go to the floor, and leaves a column that is one run alone unless it can shift it.
"""

from .state import EMPTY, Column, State
from .tables import (
    ALIKE_BUCKETS,
    ALL_CARDS,
    BIT,
    CELL,
    COLUMN_COUNT,
    FLOOR,
    GOES_ON,
    HOME,
    KINGS,
    LOWER,
    TAKES,
    RuleTables,
)
from .weights import Weights, cell_scores, floor_scores, room_scores

TAKE_BACK_SCORE = 400


class Chooser:
    """Lists moves for one search. Its fields describe the state in hand."""

    __slots__ = (
        "accepted",
        "alike",
        "cell_scores",
        "cells",
        "columns",
        "due",
        "floor_scores",
        "free_cells",
        "free_columns",
        "heads",
        "in_play",
        "in_reach",
        "moves",
        "near",
        "rooms",
        "tables",
        "w",
    )

    def __init__(self, tables: RuleTables, w: Weights) -> None:
        self.tables, self.w, self.rooms = tables, w, room_scores(w)
        self.cell_scores, self.floor_scores = cell_scores(w), floor_scores(w)
        self.alike = [0] * ALIKE_BUCKETS

    def choices(self, state: State, depth: int, uncovered: int) -> list[int]:
        """Every move, as `score << MOVE_BITS | move`, with the best one last.

        That is written as a product, which Python works out faster than a shift.
        `uncovered` holds the card that the last move's card lay on.
        """
        self.columns, self.cells, self.in_play, exposed, _ = state
        self.moves: list[int] = []
        score = self._appraise(exposed) + self.w.per_move * depth
        self._from_columns(score, uncovered)
        if self.cells & (self.accepted | self.due) or self.free_columns:
            self._from_cells(score)
        if self.tables.take_back:
            self._from_home(score)
        self.moves.sort(reverse=True)
        return self.moves

    def _appraise(self, exposed: int) -> int:
        """Note what the state offers, and return its score, room aside."""
        w, cells, in_play = self.w, self.cells, self.in_play
        self.due = due = in_play & ~(in_play << 4)
        urgent_below = (due & -due).bit_length() + 3 & ~3
        self.free_cells = free_cells = self.tables.cells - cells.bit_count()
        self.free_columns = COLUMN_COUNT - len(self.columns)
        score = accepted = heads = near = in_reach = under_runs = 0
        for column in self.columns:
            score += column.score
            accepted |= column.takes
            heads |= column.head
            base = column.base
            near |= base.takes
            under_runs |= base.cards
            buried = column.cards & due
            while buried:
                card = buried.bit_length() - 1
                buried ^= BIT[card]
                depth = column.order.index(card)
                score += depth * (w.over_urgent if card < urgent_below else w.over_due)
                if depth <= free_cells:
                    score += w.due_in_reach
                    in_reach |= BIT[card]
        self.accepted, self.heads, self.near, self.in_reach = accepted, heads, near, in_reach
        while cells:
            card = cells.bit_length() - 1
            bit = BIT[card]
            cells ^= bit
            score += self.cell_scores[card]
            if bit & accepted:
                score += w.cell_can_move
            if bit & near:
                score += w.cell_base_near
            if bit >> 4 & due:
                score += w.cell_nearly_due
        # States that only shuffle runs grow dearer, which leads the search out of dead ends.
        bucket = (5 * in_play + under_runs) % ALIKE_BUCKETS
        score += w.per_alike * self.alike[bucket]
        self.alike[bucket] += 1
        mobility = w.run_can_move if free_cells else w.run_can_move_no_cell
        score += mobility * (accepted & heads).bit_count()
        return score + w.due_exposed * (exposed & due).bit_count()

    def _from_columns(self, score: int, uncovered: int) -> None:
        due, accepted, free_cells = self.due, self.accepted, self.free_cells
        hasty, has_room = self.tables.hasty, free_cells or self.free_columns
        for column in self.columns:
            if not (column.bit & due or column.head & accepted):
                if hasty and column.base is EMPTY and len(column.order) > free_cells:
                    continue
                if not (has_room or column.run & accepted):
                    continue
            start = score - column.score
            if column.cards & uncovered:
                start += self.w.same_column
            lifted = start + self._lifted(column, 1)
            self._top_card(column, lifted)
            if self.free_columns or column.run & accepted:
                self._runs(column, start, lifted)

    def _runs(self, column: Column, start: int, lifted: int) -> None:
        """The moves onto other columns. `lifted` is the score with just the top card lifted."""
        tables, free_cells, free_columns = self.tables, self.free_cells, self.free_columns
        onto_card = tables.onto_card[free_cells][free_columns]
        onto_floor = tables.onto_floor[free_cells][free_columns] if free_columns else 0
        movers = column.run if onto_floor else column.run & self.accepted
        node, count = column, 1
        # No limit onto the floor is above the limit onto a card.
        while movers and count <= onto_card:
            if node.bit & movers:
                movers ^= node.bit
                emptied, fits = node.rest is EMPTY, node.bit & self.accepted
                to_floor = count <= onto_floor and not emptied
                if to_floor and tables.hasty:
                    to_floor = count == onto_floor or not movers
                if count > 1 and (fits or to_floor):
                    lifted = start + self._lifted(node, count)
                if fits:
                    room = self.rooms[free_cells][free_columns + emptied]
                    self._onto_cards(node.top, count, column.takes, lifted + room)
                if to_floor:
                    self._onto_floor(node.top, count, column.takes, lifted, free_cells)
            node = node.rest
            count += 1

    def _lifted(self, node: Column, count: int) -> int:
        """The score of what stays when this card and those above it, `count` in all, leave."""
        rest = node.rest
        if rest is EMPTY:
            return 0
        w, due, score = self.w, self.due, rest.score
        if buried := rest.cards & due:
            score += w.lifts_off_due * count * buried.bit_count()
            if buried & self.in_reach:
                score += w.lifts_off_due_in_reach
            if rest.bit & due:
                waits = self.tables.waits_for[rest.top] & self.in_play
                score += w.frees_due if waits else w.frees_automatic
            if rest.rest.bit & due:
                score += w.frees_nearly_due
        if rest.cards >> 4 & due:
            score += w.lifts_off_next
        if rest is not node.base:
            return score + w.splits_run
        if rest.head & self.accepted:
            score += w.frees_mover
        if rest.takes & self.cells:
            score += w.frees_base_for_cell
        if rest.takes & self.heads:
            score += w.frees_base_for_run
        base = rest.base
        if base is EMPTY:
            return score + w.frees_last_run
        if base.head & self.accepted:
            score += w.nears_mover
        if base.takes & (self.cells | self.heads):
            score += w.nears_base
        return score

    def _top_card(self, column: Column, score: int) -> None:
        card, free_cells = column.top, self.free_cells
        free_columns = self.free_columns + (column.rest is EMPTY)
        if column.bit & self.due:
            self._home(card, score + self.rooms[free_cells][free_columns])
        if free_cells:
            w = self.w
            score += w.to_cell + self.cell_scores[card] + self.rooms[free_cells - 1][free_columns]
            if len(column.order) <= free_cells:
                score += w.to_cell_column_in_reach
            if column.bit & self.near:
                score += w.to_cell_base_near
            self.moves.append((score * 64 + card) * 64 + CELL)

    def _from_cells(self, score: int) -> None:
        w, free_cells = self.w, self.free_cells + 1
        room = self.rooms[free_cells][self.free_columns]
        cards = self.cells if self.free_columns else self.cells & (self.accepted | self.due)
        while cards:
            card = cards.bit_length() - 1
            bit = BIT[card]
            cards ^= bit
            lifted = score + w.from_cell - self.cell_scores[card]
            if bit & self.due:
                self._home(card, lifted + room)
            if bit & self.accepted:
                self._onto_cards(card, 1, TAKES[card], lifted + room)
            if self.free_columns:
                self._onto_floor(card, 1, TAKES[card], lifted, free_cells)

    def _from_home(self, score: int) -> None:
        score += TAKE_BACK_SCORE
        room = self.rooms[self.free_cells][self.free_columns]
        cards = (self.in_play >> 4 | KINGS) & (ALL_CARDS ^ self.in_play)
        while cards:
            card = cards.bit_length() - 1
            cards ^= BIT[card]
            # Pruning: if every lower card is home, this one could carry only those. Together they
            # would take up room and help no other card, so a win is shorter without them.
            if not self.in_play & LOWER[card]:
                continue
            self._onto_cards(card, 1, TAKES[card], score + room)
            if self.free_columns:
                self._onto_floor(card, 1, TAKES[card], score, self.free_cells)
            if self.free_cells:
                parked = score + self.rooms[self.free_cells - 1][self.free_columns]
                self.moves.append((parked * 64 + card) * 64 + CELL)

    def _home(self, card: int, score: int) -> None:
        w = self.w
        score += w.to_home
        score += w.to_home_early * (self.tables.waits_for[card] & self.in_play).bit_count()
        if BIT[card] << 4 & (self.cells | self.heads):
            score += w.home_frees_next
        self.moves.append((score * 64 + card) * 64 + HOME)

    def _onto_cards(self, card: int, count: int, takes: int, score: int) -> None:
        w, bases = self.w, GOES_ON[card]
        score += w.to_card + w.in_run * count + self._landed(takes)
        for target in self.columns:
            if target.bit & bases:
                each = w.lands_over_due * (target.cards & self.due).bit_count()
                if target.cards & self.tables.waits_for[card]:
                    each += w.in_run_blocking
                total = score + each * count
                self.moves.append((total * 64 + card) * 64 + target.top)

    def _onto_floor(self, card: int, count: int, takes: int, score: int, free_cells: int) -> None:
        w = self.w
        score += w.to_floor + self.floor_scores[card]
        score += w.in_run * (count - 1) + self._landed(takes)
        score += self.rooms[free_cells][self.free_columns - 1]
        self.moves.append((score * 64 + card) * 64 + FLOOR)

    def _landed(self, takes: int) -> int:
        """The score for what the moved cards can carry next."""
        score = self.w.lands_takes_cell if takes & self.cells else 0
        return score + self.w.lands_takes_run if takes & self.heads else score
