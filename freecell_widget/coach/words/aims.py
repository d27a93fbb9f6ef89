"""Aims: as the headings of stages, and when they are reached."""

from ...engine.cards import SUIT_CARDS, SUITS, label
from ...engine.position import Position
from ...language.sentences import all_of, say
from ..aims import Aim, column_of
from ..main_aims import MainAim
from .moves import cards_listed


def aim_text(aim: Aim, position: Position) -> str:
    """The aim, for a position in its stage. It has no full stop."""
    places = _places(aim, position)
    match aim.kind:
        case "dig":
            return say("Dig out {card} in column {column}", **places)
        case "base" if aim.wanted:
            return say(
                "Uncover {card} in column {column}, as a place for {other}, which covers {wanted}",
                **places,
            )
        case "base":
            return say("Uncover {card} in column {column}, as a place for {other}", **places)
        case "uncover" if aim.wanted:
            return say("Uncover {card} in column {column}, on the way to {wanted}", **places)
        case "uncover" if aim.other:
            return say(
                "Uncover {card} in column {column}, so that it can go onto {other}", **places
            )
        case "uncover":
            return say("Uncover {card} in column {column}, on the way to emptying it", **places)
        case "column" if aim.other:
            return say("Empty column {column}, to make room for {other}", **places)
        case "column":
            return say("Empty column {column}", **places)
        case "place" if aim.wanted:
            return say("Make a place for {other}, which covers {wanted}", **places)
        case "place":
            return say("Make a place for {other}", **places)
        case "cell" if aim.other:
            return say("Get a cell back before you park {other}", **places)
        case "cell":
            return say("Get a cell back")
        case "cells":
            return say("Empty the cells")
        case "home":
            return say("Build up the foundations")
        case "back":
            return say("Bring {card} back into play", **places)
        case "release":
            return say("Uncover {card} in column {column}, and the rest go home", **places)
        case "win":
            return say("Finish the game")


def main_aim_text(aim: MainAim, last_stage: str) -> str:
    """A heading, so it has no full stop."""
    match aim.kind:
        case "level" if aim.number == 1:
            return say("Get all the aces home")
        case "level":
            rank = label(SUIT_CARDS[SUITS[0]][aim.number - 1])[:-1]
            return say("Build every foundation up to {rank}", rank=rank)
        case "dig":
            return say("Dig out {cards}", cards=cards_listed(aim.cards))
        case "columns" if len(aim.columns) == 1:
            return say("Empty column {column}", column=aim.columns[0])
        case "columns":
            return say("Empty columns {columns}", columns=all_of(aim.columns))
        case "run":
            card = label(aim.cards[0])
            return say("Build a run of {number} cards from {card}", number=aim.number, card=card)
        case "cells":
            return say("Empty the cells")
        case "stage":
            return last_stage
        case "win" if aim.cards:
            return say("Dig out {cards}, and win", cards=cards_listed(aim.cards))
        case "win":
            return say("Finish the game")


def aim_sentence(aim: Aim, position: Position) -> str:
    return say("{aim}.", aim=aim_text(aim, position))


def reminder_text(aim: Aim, position: Position) -> str:
    return say("The aim: {aim}.", aim=aim_text(aim, position))


def reached_text(aim: Aim, start: Position) -> str:
    """It says what was done, and not that the game can still be won."""
    places = _places(aim, start)
    match aim.kind:
        case "dig" | "base" | "uncover":
            return say("Aim reached: you have uncovered {card}.", **places)
        case "column":
            return say("Aim reached: column {column} is empty.", **places)
        case "place":
            return say("Aim reached: there is a place for {other}.", **places)
        case "cell":
            return say("Aim reached: you have a cell back.")
        case "cells":
            return say("Aim reached: the cells are empty.")
        case "home":
            return say("Aim reached: you have built up the foundations.")
        case "back":
            return say("Aim reached: {card} is back in play.", **places)
        case "release" | "win":
            return say("Aim reached: every card is home.")


def _places(aim: Aim, position: Position) -> dict[str, str | None]:
    cards = {"card": aim.card, "other": aim.other, "wanted": aim.wanted}
    named = {name: label(card) for name, card in cards.items() if card}
    return {"column": column_of(aim, position), **named}
