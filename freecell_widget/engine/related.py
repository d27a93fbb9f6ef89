"""Find a card: the cards that go with it, and where they are."""

from typing import NamedTuple

from .cards import DECK, KING, SUIT_CARDS, SUIT_NAMES, SUITS, Card, builds_on, label
from .errors import NotationError
from .layout import Layout
from .moves import COLUMNS, FOUNDATIONS, pile_label
from .naming import locate, read_place
from .words import counted, listed, quoted


class Related(NamedTuple):
    cards: tuple[Card, ...]  # to mark; those that are home are left out
    text: str  # for a screen reader


def related_cards(position: Layout, name: Card | str) -> Related:
    """What a card can go on and what can go on it, or what a foundation, such as "hs", needs."""
    place = read_place(name)
    pile = locate(position, place)[0] if isinstance(place, Card) else place
    if pile in FOUNDATIONS:
        return _needed_next(position, pile)
    if not isinstance(place, Card):
        raise NotationError(f"{quoted(name)} is neither a card nor a foundation, such as 'hs'.")
    bases = [card for card in DECK if builds_on(place, card)]
    builders = [card for card in DECK if builds_on(card, place)]

    def whereabouts(cards: list[Card]) -> str:
        return listed((f"{label(card)} ({_where(position, card)})" for card in cards), "or")

    goes_on = whereabouts(bases) if bases else "no other card"
    takes = whereabouts(builders) if builders else "no card"
    return Related(
        tuple(card for card in bases + builders if locate(position, card)[0] not in FOUNDATIONS),
        f"{label(place)} goes on {goes_on}. It takes {takes}.",
    )


def _needed_next(position: Layout, foundation: str) -> Related:
    suit, rank = SUITS[FOUNDATIONS.index(foundation)], len(position.pile(foundation))
    if rank == KING:
        return Related((), f"All the {SUIT_NAMES[suit]} are home.")
    card = SUIT_CARDS[suit][rank]
    return Related(
        (card,),
        f"The foundation of {SUIT_NAMES[suit]} needs {label(card)} ({_where(position, card)}).",
    )


def _where(position: Layout, card: Card) -> str:
    pile, covering = locate(position, card)
    if pile in FOUNDATIONS:
        return "already home"
    if covering:
        return f"in {pile_label(pile)}, under {counted(covering, 'card')}"
    return f"{'on top of' if pile in COLUMNS else 'in'} {pile_label(pile)}"
