"""Cards, moves and waits, in a player's words."""

from collections.abc import Iterable, Sequence

from ...engine.cards import Card, label, labels
from ...engine.moves import HOME, Move
from ...engine.position import Position
from ...language.sentences import all_of, say, say_as, say_count
from ..lines import destination

# More cards than this are counted, and not named.
MOST_NAMED = 3
# Nobody counts further ahead than this.
LONGEST_WAIT = 10


def in_words(number: int) -> str:
    """For two or more. One has templates of its own, because its word varies in most languages."""
    words = {
        2: say_as("how many", "two"),
        3: say_as("how many", "three"),
        4: say_as("how many", "four"),
        5: say_as("how many", "five"),
        6: say_as("how many", "six"),
        7: say_as("how many", "seven"),
        8: say_as("how many", "eight"),
        9: say_as("how many", "nine"),
        10: say_as("how many", "ten"),
    }
    return words.get(number, str(number))


def cards_named(run: Sequence[Card]) -> str:
    """For example "9♥ 8♠", or "9♥ and the three cards on it"."""
    if len(run) <= MOST_NAMED:
        return labels(run)
    others = len(run) - 1
    return say("{card} and the {number} cards on it", card=label(run[0]), number=in_words(others))


def cards_listed(cards: Iterable[Card]) -> str:
    return all_of(map(label, cards))


def few_or_count(cards: Sequence[Card]) -> str:
    """For example "9♥ and 8♠", or "five cards"."""
    if len(cards) <= MOST_NAMED:
        return cards_listed(cards)
    return say("{number} cards", number=in_words(len(cards)))


def later(moves: int) -> str:
    """For example "on the next move", "two moves later" or "much later"."""
    if moves == 1:
        return say("on the next move")
    if moves > LONGEST_WAIT:
        return say("much later")
    return say("{number} moves later", number=in_words(moves))


def moves_counted(count: int) -> str:
    return say_count("{count} move", "{count} moves", count)


def move_named(position: Position, move: Move) -> str:
    """For example "6♣ onto 7♥"."""
    cards = cards_named(move.cards)
    match destination(position, move):
        case Card() as base:
            return say("{cards} onto {base}", cards=cards, base=label(base))
        case "home":
            return say("{card} home", card=cards)
        case "cell":
            return say("{card} to a free cell", card=cards)
        case _:
            return say("{cards} to an empty column", cards=cards)


def instruction(position: Position, move: Move) -> str:
    """For example "Move 6♣ onto 7♥."."""
    cards, is_back = cards_named(move.cards), move.source == HOME
    match destination(position, move):
        case Card() as base if is_back:
            return say("Take {card} back onto {base}.", card=cards, base=label(base))
        case Card() as base:
            return say("Move {cards} onto {base}.", cards=cards, base=label(base))
        case "home":
            return say("Send {card} home.", card=cards)
        case "cell" if is_back:
            return say("Take {card} back to a free cell.", card=cards)
        case "cell":
            return say("Move {card} to a free cell.", card=cards)
        case _ if is_back:
            return say("Take {card} back to an empty column.", card=cards)
        case _:
            return say("Move {cards} to an empty column.", cards=cards)


def making(position: Position, move: Move) -> str:
    """For example "Moving 6♣ onto 7♥", as the subject that begins a sentence."""
    cards, is_back = cards_named(move.cards), move.source == HOME
    match destination(position, move):
        case Card() as base if is_back:
            return say("Taking {card} back onto {base}", card=cards, base=label(base))
        case Card() as base:
            return say("Moving {cards} onto {base}", cards=cards, base=label(base))
        case "home":
            return say("Sending {card} home", card=cards)
        case "cell" if is_back:
            return say("Taking {card} back to a free cell", card=cards)
        case "cell":
            return say("Moving {card} to a free cell", card=cards)
        case _ if is_back:
            return say("Taking {card} back to an empty column", card=cards)
        case _:
            return say("Moving {cards} to an empty column", cards=cards)
