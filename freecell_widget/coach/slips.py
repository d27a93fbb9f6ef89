"""Why some moves were slow, read from them and from a quicker line to the same end."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from ..engine.cards import DECK, Card, builds_on
from ..engine.legality import needed_cards
from ..engine.moves import CELLS, COLUMNS, HOME
from ..engine.naming import locate
from ..engine.position import Position, Turn
from ..solver.tables import mask_of, rule_tables
from .lines import destination, positions_of, same_move
from .reasons.facts import Event
from .reasons.future import NEAR, shifts

SlipKind = Literal[
    "blocked",  # `card` went over `other`, which has to leave before it can go home by itself
    "parked",  # `card` went to a cell, and the quicker line never parks it
    "by-hand",  # `card` was sent home, and the quicker line leaves that to autoplay
    "split",  # `card` left its run, which the quicker line moves in one piece
    "unparked",  # `card` left its cell, from which the quicker line lets autoplay take it
    "needless",  # `card` moved, and the quicker line spends no move on it
    "place",  # `card` went onto `other`, which the quicker line keeps for its twin
    "filled",  # `card` went to an empty column, which the quicker line keeps for other cards
    "roundabout",  # `card` moved, and the quicker line takes it elsewhere in its only move
    "room",  # the move of `card` left too little room for a run that the quicker line moves first
    "covered",  # `card` went onto `other`, which the quicker line soon moves without it
    "early",  # the quicker line makes the same move of `card`, but after others
    "column",  # the quicker line has one more empty column sooner, as `card` leaves it
    "dig",  # the quicker line has `card` home sooner
]

# To be this many moves late with something is worth a word.
LATE = 3
# One card's extra move does not explain a cost this high, so the plan is looked at first.
DEAR = 4


class Slip(NamedTuple):
    kind: SlipKind
    card: Card
    instead: Event | None  # what the quicker line does, `wait` moves after its first, if anything
    other: Card | None = None
    is_automatic: bool = False  # `instead` is autoplay's move

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to point at."""
        return tuple(filter(None, (self.card, self.other)))


def slip_in(
    start: Position,
    own: Sequence[Turn],
    suspects: Sequence[int],
    quicker: Sequence[Turn],
    slower: Sequence[Turn] = (),
) -> Slip | None:
    """The plainest reason. All three lines begin at `start`.

    `own` is the game as it went, and `suspects` has the indexes of its slow moves, the slowest
    first. `slower` is the best line known that begins with them. If it is given, a card is blamed
    only if even that line spends more moves on it than the quicker one does.
    """
    comparison, positions = _Comparison(start, quicker, slower), positions_of(start, own)

    def first_of(*finders: Callable[[Position, Turn], Slip | None]) -> Slip | None:
        slips = (find(positions[index], own[index]) for index in suspects for find in finders)
        return next(filter(None, slips), None)

    on_a_card = first_of(comparison.move_wasted, comparison.place_wasted, comparison.room_wasted)
    is_whole = slower and slower[-1].position.is_won
    on_the_plan = next(_done_sooner(start, quicker, [own, slower]), None) if is_whole else None
    is_dear = len(slower) - len(quicker) >= DEAR
    return (
        (on_the_plan if is_dear else None)
        or on_a_card
        or on_the_plan
        or first_of(comparison.base_covered, comparison.made_early, comparison.card_untouched)
    )


class _Comparison:
    def __init__(self, start: Position, quicker: Sequence[Turn], slower: Sequence[Turn]) -> None:
        self._start, self._quicker, self._slower = start, quicker, slower
        self._shifts = list(shifts(start, quicker))

    def move_wasted(self, before: Position, turn: Turn) -> Slip | None:
        """The quicker line spends fewer moves on the card."""
        move, card = turn.move, turn.move.cards[0]
        spent = _moves_on(card, self._quicker)
        if self._slower and len(_moves_on(card, self._slower)) <= len(spent):
            return None
        first = next((it for it in self._shifts if card in it.move.cards), None)
        instead = first.event if first else None
        is_automatic = bool(first and first.move != self._quicker[first.wait].move)

        def slip(kind: SlipKind, other: Card | None = None) -> Slip:
            return Slip(kind, card, instead, other, is_automatic)

        if move.target == HOME:
            return None if spent or (instead and not is_automatic) else slip("by-hand")
        if instead and instead[1:] == (move.cards, destination(before, move)):
            return None
        if instead and card != instead.cards[0] and _lies_in_run(before, card, instead.cards):
            return slip("split")
        if move.target in CELLS:
            is_needless = instead and all(it.move.target not in CELLS for it in spent)
            return slip("parked") if is_needless and move.source not in CELLS else None
        moves_again = sum(card in it.move.cards for it in self._slower) > 1
        is_blocked = moves_again and len(spent) <= 1 and not self._blocks_too(spent)
        if is_blocked and (other := _holding_up(turn)):
            return slip("blocked", other)
        if instead and not spent:
            return slip(
                "unparked" if move.source in CELLS and card in self._start.cells else "needless"
            )
        return slip("roundabout") if len(spent) == 1 and self._slower else None

    def place_wasted(self, before: Position, turn: Turn) -> Slip | None:
        """The quicker line soon has a better use for the place that the card took."""
        card, place = turn.move.cards[0], destination(before, turn.move)
        if turn.move.target not in COLUMNS or card not in turn.position.pile(turn.move.target):
            return None
        uses = [it.event for it in self._shifts if it.event.to == place and it.wait <= NEAR]
        if not uses or card in uses[0].cards:
            return None
        if isinstance(place, Card):
            return Slip("place", card, uses[0], place)
        # With several empty columns, the card is in the way only if the others are needed too.
        empty = before.columns.count(())
        is_needed = len(uses) >= empty and not any(card in it.cards for it in uses[:empty])
        return Slip("filled", card, uses[0]) if is_needed and not all(self._start.columns) else None

    def room_wasted(self, before: Position, turn: Turn) -> Slip | None:
        """The run that the quicker line begins with could move before the turn, and not after."""
        first, after = self._shifts[0], turn.position
        run, card = first.move.cards, turn.move.cards[0]
        is_untouched = after.pile(first.move.source)[-len(run) :] == run
        has_place = any((it[-1] if it else "column") == first.event.to for it in after.columns)
        could_move, can_move = (same_move(self._start, first.move, it) for it in (before, after))
        if is_untouched and has_place and could_move and not can_move:
            return Slip("room", card, first.event, run[0])
        return None

    def base_covered(self, before: Position, turn: Turn) -> Slip | None:
        card, base = turn.move.cards[0], destination(before, turn.move)
        use = next((it.event for it in self._shifts if base in it.move.cards), None)
        if not (isinstance(base, Card) and use) or use.wait > NEAR or use.cards[-1] != base:
            return None
        return (
            Slip("covered", card, use, base)
            if card in turn.position.pile(turn.move.target)
            else None
        )

    def made_early(self, before: Position, turn: Turn) -> Slip | None:
        """Only the first slow move is sure to have come before the quicker line's first."""
        move = turn.move.cards[0], destination(before, turn.move)
        events = (it.event for it in self._shifts if 0 < it.wait <= NEAR)
        again = next((it for it in events if (it.cards[0], it.to) == move), None)
        return Slip("early", move[0], again) if again and before == self._start else None

    def card_untouched(self, before: Position, turn: Turn) -> Slip | None:
        """A line that stops short of the win may leave the card where it lies."""
        card = turn.move.cards[0]
        is_touched = any(card in it.move.cards for it in self._shifts)
        return None if is_touched else Slip("needless", card, None)

    @staticmethod
    def _blocks_too(spent: Sequence[Turn]) -> bool:
        return any(it.move.target in COLUMNS and _holding_up(it) for it in spent)


def _moves_on(card: Card, line: Sequence[Turn]) -> list[Turn]:
    """A run's move counts for its first card."""
    return [turn for turn in line if turn.move.cards[0] == card]


def _lies_in_run(position: Position, card: Card, run: Sequence[Card]) -> bool:
    column, base = position.pile(locate(position, card)[0]), run[run.index(card) - 1]
    return builds_on(card, base) and column[: column.index(card)][-1:] == (base,)


def _holding_up(turn: Turn) -> Card | None:
    """A card that the moved one now covers, and waits for. One of its own suit is plainest."""
    card, column = turn.move.cards[0], turn.position.pile(turn.move.target)
    if card not in column:
        return None
    needs = rule_tables(turn.position.rules).needs[DECK.index(card)]
    under = [it for it in column[: column.index(card)] if needs & mask_of([it])]
    return min(under, key=lambda it: (it.suit != card.suit, it.rank), default=None)


def _done_sooner(
    start: Position, quicker: Sequence[Turn], others: Sequence[Sequence[Turn]]
) -> Iterator[Slip]:
    """What the quicker line soon achieves, and each of the others much later or not at all."""
    empty, needed = start.columns.count(()), needed_cards(start)
    columns, digs = [], []
    for step in shifts(start, quicker[:NEAR]):
        by, card = step.wait + 1, step.move.cards[0]
        theirs = [turn.position for line in others for turn in line[: by + LATE - 1]]
        if step.move.source not in COLUMNS:
            continue
        is_gain = quicker[step.wait].position.columns.count(()) > empty
        is_emptied = is_gain and step.before.pile(step.move.source) == step.move.cards
        if is_emptied and all(it.columns.count(()) <= empty for it in theirs):
            columns.append(Slip("column", card, step.event))
        is_dug_out = step.move.target == HOME and card in needed and locate(start, card)[1]
        if is_dug_out and not any(card in it.pile(HOME) for it in theirs):
            digs.append(Slip("dig", card, step.event))
    yield from columns + digs
