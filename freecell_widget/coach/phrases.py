"""Moves and waits, in a player's words."""

from collections.abc import Sequence

from ..engine.cards import Card, label, labels
from ..engine.moves import CELLS, HOME, Move
from ..engine.position import Position

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def cards_named(cards: Sequence[Card]) -> str:
    return labels(cards) if len(cards) <= 3 else f"the run {label(cards[0])} to {label(cards[-1])}"


def destination(position: Position, move: Move) -> str:
    """For example "home", "to a free cell" or "onto 7♥"."""
    if move.target == HOME:
        return "home"
    if move.target in CELLS:
        return "to a free cell"
    column = position.pile(move.target)
    return f"onto {label(column[-1])}" if column else "to an empty column"


def move_named(position: Position, move: Move) -> str:
    """For example "6♣ onto 7♥"."""
    return f"{cards_named(move.cards)} {destination(position, move)}"


def instruction(position: Position, move: Move) -> str:
    """For example "Move 6♣ onto 7♥."."""
    verb = "Take" if move.source == HOME else "Send" if move.target == HOME else "Move"
    back = " back" if move.source == HOME else ""
    return f"{verb} {cards_named(move.cards)}{back} {destination(position, move)}."


def making(position: Position, move: Move) -> str:
    """For example "Moving 6♣ onto 7♥", to begin a sentence."""
    verb, rest = instruction(position, move).removesuffix(".").split(" ", 1)
    return f"{verb.removesuffix('e')}ing {rest}"


def lowered(sentence: str) -> str:
    """A sentence that begins with a word, made ready to follow a comma."""
    return sentence[0].lower() + sentence[1:]


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def later(moves: int) -> str:
    """For example "on the next move" or "two moves later"."""
    return "on the next move" if moves == 1 else f"{in_words(moves)} moves later"
