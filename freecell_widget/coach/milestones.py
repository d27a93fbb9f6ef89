"""The aims that one turn of a win achieves, each with what the line does it for."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.legality import home_ranks
from ..engine.moves import CELLS, COLUMNS, HOME, Move
from ..engine.naming import locate
from ..engine.position import Position, Turn
from .aims import Aim, has_place
from .lines import Line, destination

# What a turn achieves counts as being for a move that comes this soon.
SOON = 3
# A card is on the way to a deeper one that goes home this soon.
IN_SIGHT = 8


class Milestone(NamedTuple):
    aim: Aim
    is_open: Callable[[Position], bool]  # whether the aim is still to be achieved in a position
    is_served_by: Callable[[Move], bool]  # whether a move works on the aim itself
    wait: int = 0  # how many moves later the line makes use of it


def milestones(before: Position, line: Line) -> Iterator[Milestone]:
    """What the first turn of a line achieves. Every turn achieves something."""
    (move, automatic, after), left = line[0], len(line) - 1
    if move.source in COLUMNS:
        yield from _in_column(before, line, move.source)
    if move.source == HOME:
        back = Aim("back", left, move.cards[0])
        yield Milestone(back, lambda it: it == before, lambda it: it == move)
    if room(after) > room(before):
        yield from _cells_back(before, line)
    if move.target == HOME or automatic:
        home = sum(home_ranks(after))
        yield Milestone(
            Aim("home", left), lambda it: sum(home_ranks(it)) < home, lambda it: it.target == HOME
        )
    if move.target in COLUMNS:
        yield from _place_made(before, line)


def last_aim(before: Position, turn: Turn) -> Aim:
    move = turn.move
    under = before.pile(move.source)[: -len(move.cards)] if move.source in COLUMNS else ()
    return Aim("release", 0, under[-1]) if under else Aim("win", 0)


def room(position: Position) -> int:
    return position.cells.count(None)


def _in_column(before: Position, line: Line, column: str) -> Iterator[Milestone]:
    turn, left, index = line[0], len(line) - 1, COLUMNS.index(column)
    was, now = before.columns[index], turn.position.columns[index]

    def digging(aim: Aim, depth: int, at_least: int, wait: int = 0) -> Milestone:
        def is_open(position: Position) -> bool:
            cards = position.columns[index]
            return len(cards) >= at_least and cards[:depth] == was[:depth]

        return Milestone(aim, is_open, lambda it: it.source == column, wait)

    if not now:
        filler = next((it.move for it in line[1 : SOON + 1] if it.move.target == column), None)
        yield digging(Aim("column", left, was[0], filler.cards[0] if filler else None), 1, 1)
    covered = was[: -len(turn.move.cards)]
    dug = [it.cards[0] for it in turn.automatic if it.source == column and it.cards[0] in covered]
    for card in dug:
        yield digging(Aim("dig", left, card), was.index(card) + 1, was.index(card) + 2)
    if now and not dug:
        wait, aim = _use_of(now, column, line)
        yield digging(aim, len(now), len(now) + 1, wait)


def _use_of(cards: tuple[Card, ...], column: str, line: Line) -> tuple[int, Aim]:
    """When the line first uses the last of a column's cards, and so why it uncovers that card."""
    card, left = cards[-1], len(line) - 1
    wait, move = next(
        (wait, move)
        for wait, turn in enumerate(line[1:], 1)
        for move in (turn.move, *turn.automatic)
        if column in (move.source, move.target)
    )
    if move.target == column:
        return wait, Aim(
            "base", left, card, move.cards[0], _wanted_under(move.cards[0], line, wait)
        )
    if move.target == HOME:
        return wait, Aim("dig", left, card)
    if wanted := _wanted_under(card, line, 0):
        return wait, Aim("uncover", left, card, wanted=wanted)
    base = destination(line[wait - 1].position, move)
    if isinstance(base, Card) and move.cards == (card,):
        return wait, Aim("uncover", left, card, base)
    beneath = cards[: -len(move.cards)]
    return wait, Aim("uncover", left, card, wanted=beneath[-1] if beneath else None)


def _wanted_under(card: Card, line: Line, wait: int) -> Card | None:
    """The first card beneath this one to go home, if that is in sight."""
    position = line[0].position
    column, cover = locate(position, card)
    beneath = position.pile(column)[: -cover - 1] if column in COLUMNS else ()
    moves = (it for turn in line[wait : wait + IN_SIGHT] for it in (turn.move, *turn.automatic))
    homeward = (it.cards[0] for it in moves if it.source == column and it.target == HOME)
    return next((it for it in homeward if it in beneath), None)


def _cells_back(before: Position, line: Line) -> Iterator[Milestone]:
    def leaves_a_cell(move: Move) -> bool:
        return move.source in CELLS

    after, left = line[0].position, len(line) - 1
    if not any(after.cells) and len(after.cells) > 1:
        yield Milestone(Aim("cells", left), lambda it: any(it.cells), leaves_a_cell)
    parked = next((it.move for it in line[1 : SOON + 1] if it.move.target in CELLS), None)
    card = parked.cards[0] if parked and parked.cards[0] not in before.cells else None
    aim = Aim("cell", left, other=card)
    yield Milestone(aim, lambda it: room(it) == room(before), leaves_a_cell)


def _place_made(before: Position, line: Line) -> Iterator[Milestone]:
    """The turn brings a card into a column, from a cell or from home, and it takes another."""
    move = line[0].move
    if move.source in COLUMNS or line[0].position.pile(move.target)[-1:] != move.cards:
        return
    soon = enumerate(line[1 : SOON + 1], 1)
    uses = (
        (wait, it)
        for wait, turn in soon
        for it in (turn.move, *turn.automatic)
        if move.target in (it.source, it.target)
    )
    wait, use = next(uses, (0, None))
    if use and use.target == move.target and not has_place(other := use.cards[0], before):
        aim = Aim("place", len(line) - 1, None, other, _wanted_under(other, line, wait))
        yield Milestone(aim, lambda it: it == before, lambda it: it == move)
