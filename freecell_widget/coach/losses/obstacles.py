"""The obstacles that a complete search of a lost position proves, each in a player's words.

Every text begins in lower case, or with a card, so that it can follow "After that, ".
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...engine.cards import DECK, KING, SUIT_CARDS, SUIT_NAMES, SUITS, Card, builds_on, label
from ...engine.moves import COLUMNS
from ...engine.words import listed
from ..phrases import in_words
from .reach import Reach

Kind = Literal["stuck", "early", "few_moves", "cell", "nowhere", "buried", "either", "searched"]

MOST_MOVERS = 3
MOST_LISTED = 3


class Obstacle(NamedTuple):
    kind: Kind
    text: str


class Burial(NamedTuple):
    """A card that its foundation comes to need, and that can never be uncovered."""

    card: Card
    column: str
    cover: tuple[Card, ...]  # deepest first
    blocker: Card  # the highest card of the cover that stays there for good


def burial_in(reach: Reach) -> Burial | None:
    """The burial that is easiest to see: that of the lowest card."""
    return min(
        _burials(reach),
        key=lambda it: (it.card.rank, len(it.cover), it.card),
        default=None,
    )


def obstacle_in(reach: Reach, burial: Burial | None) -> Obstacle | None:
    """The plainest obstacle."""
    found = _stuck(reach, burial) or _few_moves(reach, burial)
    if found or burial is None:
        return found or _either(reach)
    return _held_cells(reach, burial) or _blocked(reach, burial)


def stays_buried(burial: Burial) -> str:
    held = burial.cover[: burial.cover.index(burial.blocker) + 1]
    return f"{label(burial.card)} stays under {_cover_named(held)}"


def _first_left_out(reach: Reach) -> list[Card]:
    """For each suit, the lowest card that never gets home."""
    ranks = zip(SUITS, reach.best_ranks, strict=True)
    return [SUIT_CARDS[suit][rank] for suit, rank in ranks if rank < KING]


def _burials(reach: Reach) -> Iterator[Burial]:
    wanted = set(_first_left_out(reach)) - reach.on_top
    for name, column in zip(COLUMNS, reach.start.columns, strict=True):
        for card in wanted.intersection(column):
            cover = column[column.index(card) + 1 :]
            held = next((n for n, it in enumerate(cover) if reach.leaves_its_place(it)), len(cover))
            yield Burial(card, name, cover, cover[held - 1])


def _stuck(reach: Reach, burial: Burial | None) -> Obstacle | None:
    if reach.start.legal_moves():
        return None
    ending = f", and {stays_buried(burial)}" if burial else ""
    return Obstacle("stuck", f"no card can move{ending}.")


def _few_moves(reach: Reach, burial: Burial | None) -> Obstacle | None:
    movers = [card for card in reversed(DECK) if reach.can_move(card)]
    # With an empty column, whole columns can move too, although that changes nothing.
    if not 0 < len(movers) <= MOST_MOVERS or reach.has_empty_column or not burial:
        return None
    only = f"only {listed(map(label, movers))} can ever move"
    return Obstacle("few_moves", f"{only}{_how_they_move(reach)}, and {stays_buried(burial)}.")


def _how_they_move(reach: Reach) -> str:
    if len(reach.near) < reach.count:
        return ""
    exits = {
        stop.position.key: {child.key for _, child in stop.position.successors()}
        for stop in reach.near
    }
    is_reversible = all(
        key in exits[child] for key, children in exits.items() for child in children
    )
    return ", back and forth" if is_reversible else ""


def _held_cells(reach: Reach, burial: Burial) -> Obstacle | None:
    cells = reach.start.cells
    held = [card for card in cells if card and not reach.leaves_its_place(card)]
    if not held or len(held) < len(cells):
        return None
    if len(held) == 1:
        # A card that never leaves its cell never has an empty column, or a card to go on.
        trapped = (
            f"{label(held[0])} can never leave its cell, as no column can be emptied for it. "
            f"{_why_no_base(reach, held[0])}"
        )
    else:
        trapped = (
            f"no cell can ever be emptied, because {listed(map(label, held))} "
            "never get a place to go."
        )
    return Obstacle("cell", f"{trapped} {stays_buried(burial)}.")


def _blocked(reach: Reach, burial: Burial) -> Obstacle:
    card, _, cover, blocker = burial
    # A card that never leaves its place has no cell, column or card to go to while it is on top.
    no_room = "no cell or column" if reach.start.cells else "no column"
    no_base = _why_no_base(reach, blocker)
    if blocker == cover[-1]:
        return Obstacle(
            "nowhere",
            f"{label(card)} can never be uncovered, because {no_room} is ever free for "
            f"{label(blocker)}, which lies over it. {no_base}",
        )
    loose = cover[cover.index(blocker) + 1 :]
    moved = listed(map(label, reversed(loose))) if len(loose) <= MOST_LISTED else None
    return Obstacle(
        "buried",
        f"{label(card)} can never be dug out. You can move "
        f"{moved or f'the top {in_words(len(loose))} cards'} off it, "
        f"but then {no_room} is free for {label(blocker)}. {no_base}",
    )


def _why_no_base(reach: Reach, card: Card) -> str:
    """Why the cards that could take `card` never do, given that it stays where it is."""
    bases = [base for base in DECK if builds_on(card, base) and base not in reach.places[card]]
    if not bases:
        return "A king goes on no other card."
    fates = [_fate(reach, base) for base in bases]
    if len(set(fates)) == 1:
        why = f"both {fates[0][1]}" if len(bases) > 1 else f"that card {fates[0][0]}"
    else:
        why = listed(f"{label(base)} {fate[0]}" for base, fate in zip(bases, fates, strict=True))
    return f"{label(card)} could go on {listed(map(label, bases), 'or')}, but {why}."


def _fate(reach: Reach, base: Card) -> tuple[str, str]:
    """What keeps a card from taking another, said of one card and of two."""
    places = reach.places[base]
    if places == {"home"}:
        return "is already home", "are already home"
    if places == {"cell"}:
        return "is stuck in a cell", "are stuck in cells"
    if base not in reach.on_top and not places & {"home", "cell"}:
        return "stays buried", "stay buried"
    return "is not on top of a column then", "are not on top of a column then"


def _either(reach: Reach) -> Obstacle | None:
    """A card that can be freed, but only on lines that leave the one before it in play."""
    card = min(_first_left_out(reach), default=None)
    if card is None:
        return None
    before = SUIT_CARDS[card.suit][card.rank - 2]
    return Obstacle(
        "either",
        f"you can get {label(before)} home, or have {label(card)} free to follow it, but never "
        f"both at once. So the {SUIT_NAMES[card.suit]} stop at {label(before)}.",
    )


def _cover_named(cover: tuple[Card, ...]) -> str:
    if len(cover) <= MOST_LISTED:
        return listed(map(label, cover))
    return f"{in_words(len(cover))} cards"
