"""Find a card: the cards that go with it, and where they are."""

from typing import NamedTuple

from ...base.errors import NotationError
from ...base.words import quoted
from ...language.sentences import one_of, paragraph, say, say_count
from ..cards import DECK, KING, SUIT_CARDS, SUIT_NAMES, SUITS, Card, builds_on, label
from ..layout import Layout
from ..moves import COLUMNS, FOUNDATIONS
from ..naming import locate, read_place


class RelatedCards(NamedTuple):
    cards: tuple[Card, ...]  # to mark; those that are home are left out
    text: str  # for a screen reader


def related_cards(position: Layout, name: Card | str) -> RelatedCards:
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
        return one_of(_where(position, card) for card in cards)

    return RelatedCards(
        tuple(card for card in bases + builders if locate(position, card)[0] not in FOUNDATIONS),
        paragraph(
            say("{card} goes on {bases}.", card=label(place), bases=whereabouts(bases))
            if bases
            else say("{card} goes on no other card.", card=label(place)),
            say("It takes {cards}.", cards=whereabouts(builders))
            if builders
            else say("It takes no card."),
        ),
    )


def _needed_next(position: Layout, foundation: str) -> RelatedCards:
    suit, rank = SUITS[FOUNDATIONS.index(foundation)], len(position.pile(foundation))
    if rank == KING:
        return RelatedCards((), say("All the {suit} are home.", suit=SUIT_NAMES[suit]))
    card = SUIT_CARDS[suit][rank]
    names = {"suit": SUIT_NAMES[suit], "card": _where(position, card)}
    return RelatedCards((card,), say("The foundation of {suit} needs {card}.", **names))


def _where(position: Layout, card: Card) -> str:
    (pile, covering), name = locate(position, card), label(card)
    if pile in FOUNDATIONS:
        return say("{card} (already home)", card=name)
    if pile not in COLUMNS:
        return say("{card} (in cell {cell})", card=name, cell=pile)
    if not covering:
        return say("{card} (on top of column {column})", card=name, column=pile)
    return say_count(
        "{card} (in column {column}, under {count} card)",
        "{card} (in column {column}, under {count} cards)",
        covering,
        card=name,
        column=pile,
    )
