"""What every answer to a puzzle has in common, as the table holds it and as a learner reads it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ...engine.cards import Card, label
from ...language.sentences import say, say_as

IdeaKind = Literal[
    "tries",  # `number` first moves cannot be played back, and all but one of them lose
    "clear",  # column `number` ends up empty
    "home",  # `card` is sent home by hand
    "home-from-cell",
    "follow",  # the card to get home waits in a cell for `base`, the one before it
    "spend-cell",  # `card` goes to a cell
    "regain-cell",  # the same, though every cell is full at the start
    "fill-column",  # `card` goes to an empty column
    "win-column",  # the same, though no column is empty at the start
    "put",  # `card` goes onto `base`
    "put-from-cell",
    "base-from-cell",  # the same, though `base` starts in a cell
    "base-covered",  # the same, though `base` starts under other cards
    "make-room",  # the same, though the run is too long to move at the start
]
KINDS: tuple[IdeaKind, ...] = get_args(IdeaKind)


class PuzzleIdea(NamedTuple):
    kind: IdeaKind
    card: Card | None = None
    base: Card | None = None
    number: int = 0
    is_run: bool = False  # other cards move with `card`

    def __str__(self) -> str:
        return ":".join(str(part or "") for part in (*self[:-1], "run" * self.is_run)).rstrip(":")


def read_idea(code: str) -> PuzzleIdea:
    """For example "put:8C:9H::run"."""
    kind, *names, number, run = f"{code}::::".split(":")[:5]
    card, base = (Card.parse(name) if name else None for name in names)
    return PuzzleIdea(KINDS[KINDS.index(kind)], card, base, int(number or 0), bool(run))


def ideas_text(ideas: Sequence[PuzzleIdea]) -> str:
    match ideas:
        case [PuzzleIdea("tries", number=tries)]:
            return say(
                "At the start, {tries} moves could not be played back, and {lost} of those lose.",
                tries=tries,
                lost=tries - 1,
            )
        case [only]:
            return say("The idea was to {first}.", first=_deed(only))
        case [first, second]:
            return say(
                "The idea was to {first}, and to {second}.",
                first=_deed(first),
                second=_deed(second),
            )
    first, second, third = ideas
    return say(
        "The idea was to {first}, to {second}, and to {third}.",
        first=_deed(first),
        second=_deed(second),
        third=_deed(third),
    )


def _deed(idea: PuzzleIdea) -> str:
    card, base = (label(it) if it else "" for it in (idea.card, idea.base))
    cards = say("{card} and its run", card=card) if idea.is_run else card
    match idea.kind:
        case "clear":
            return say_as("the idea was to", "clear column {column}", column=idea.number)
        case "home":
            return say_as("the idea was to", "send {card} home by hand", card=card)
        case "home-from-cell":
            return say_as("the idea was to", "free a cell by sending {card} home", card=card)
        case "follow":
            return say_as(
                "the idea was to",
                "get {base} home, so that {card} could follow it",
                card=card,
                base=base,
            )
        case "spend-cell":
            return say_as("the idea was to", "spend a cell on {card}", card=card)
        case "regain-cell":
            return say_as("the idea was to", "win back a cell for {card}", card=card)
        case "fill-column":
            return say_as("the idea was to", "give an empty column to {cards}", cards=cards)
        case "win-column":
            return say_as("the idea was to", "empty a column for {cards}", cards=cards)
        case "put-from-cell":
            return say_as(
                "the idea was to", "bring {card} out of its cell onto {base}", card=card, base=base
            )
        case "base-from-cell":
            return say_as(
                "the idea was to",
                "bring {base} out of its cell to take {cards}",
                cards=cards,
                base=base,
            )
        case "base-covered":
            return say_as(
                "the idea was to", "uncover {base} as a place for {cards}", cards=cards, base=base
            )
        case "make-room":
            return say_as(
                "the idea was to", "make room to carry {cards} onto {base}", cards=cards, base=base
            )
    return say_as("the idea was to", "put {cards} on {base}", cards=cards, base=base)
