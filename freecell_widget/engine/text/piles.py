"""Piles that someone has listed, checked to hold each card once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from ...base.errors import NotationError
from ...language.sentences import all_of, paragraph, say, say_count
from ..cards import DECK, KING, SUIT_CARDS, SUITS, Card, as_card, label
from ..moves import COLUMNS
from ..rules import Rules
from .plain import plain

EMPTY_CELL = "-"


class Piles(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[Card | None, ...]


def read_piles(
    columns: Iterable[str | Iterable[Card | str]],
    cells: str | Iterable[Card | str | None],
    rules: Rules,
) -> Piles:
    if isinstance(columns, str):
        raise TypeError("columns must be a list of columns. To read a text, use parse.")
    piles = [
        tuple(map(as_card, plain(column).split() if isinstance(column, str) else column))
        for column in columns
    ]
    if len(piles) > len(COLUMNS):
        raise NotationError(f"A position has 8 columns, not {len(piles)}.")
    held = [
        None if card is None or card == EMPTY_CELL else as_card(card)
        for card in (plain(cells).split() if isinstance(cells, str) else cells)
    ]
    places = [(f"column {number}", pile) for number, pile in enumerate(piles, 1)]
    places.append(("the free cells", tuple(filter(None, held))))
    ranks = ranks_below([card for _, cards in places for card in cards])
    check_deck(
        [*places, ("the foundations", cards_at_home(ranks))],
        lambda _: (
            "A card that is not listed is home, but it cannot be home before a lower card "
            "of its suit. So a small position holds the highest cards, from the kings down."
        ),
    )
    piles += [()] * (len(COLUMNS) - len(piles))
    return Piles(tuple(piles), fit_cells(held, rules), foundation_tops(ranks))


def ranks_below(in_play: Collection[Card]) -> tuple[int, ...]:
    """Each suit is home as far as its lowest card in play."""
    return tuple(
        min((card.rank - 1 for card in in_play if card.suit == suit), default=KING)
        for suit in SUITS
    )


def cards_at_home(ranks: Sequence[int]) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card.rank <= ranks[SUITS.index(card.suit)])


def foundation_tops(ranks: Sequence[int]) -> tuple[Card | None, ...]:
    return tuple(
        SUIT_CARDS[suit][rank - 1] if rank else None
        for suit, rank in zip(SUITS, ranks, strict=True)
    )


def fit_cells(cells: Sequence[Card | None], rules: Rules) -> tuple[Card | None, ...]:
    """As many cells as the rules have. Cards keep their cells, or close up if they have to."""
    if any(cells[rules.cells :]):
        cells = [card for card in cells if card]
        if len(cells) > rules.cells:
            raise NotationError(
                say_count(
                    "The free cells hold {count} card, but the rules have {cells}.",
                    "The free cells hold {count} cards, but the rules have {cells}.",
                    len(cells),
                    cells=cells_in_rules(rules),
                )
            )
    return (*cells, *[None] * rules.cells)[: rules.cells]


def cells_in_rules(rules: Rules) -> str:
    return (
        say_count("{count} cell", "{count} cells", rules.cells) if rules.cells else say("no cell")
    )


def check_deck(
    places: Iterable[tuple[str, Sequence[Card]]], advice_on_missing: Callable[[list[Card]], str]
) -> None:
    """Refuse named places that do not hold each of the 52 cards exactly once."""
    found: dict[Card, str] = {}
    twice: dict[Card, str] = {}
    for place, cards in places:
        for card in cards:
            if card in found:
                names = {"card": _both_names(card), "first": found[card], "second": place}
                twice[card] = say("{card} is there twice: in {first} and {second}.", **names)
            found[card] = place
    faults = list(twice.values())[:4]
    if missing := [card for card in DECK if card not in found]:
        shown = list(map(_both_names, missing))
        if len(missing) > 8:
            shown[6:] = [say("{number} more cards", number=len(missing) - 6)]
        faults.append(
            say_count(
                "{cards} is missing.", "{cards} are missing.", len(missing), cards=all_of(shown)
            )
        )
        if not twice:
            faults.append(advice_on_missing(missing))
    if faults:
        raise NotationError(paragraph(*faults))


def _both_names(card: Card) -> str:
    return f"{card} ({label(card)})"
