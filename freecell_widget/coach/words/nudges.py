"""Nudges."""

from typing import Literal

from ...engine.cards import label
from ...engine.moves import CELLS, HOME, Move
from ...engine.position import Position
from ...language.sentences import paragraph, say
from ..aims import Aim, column_of
from .aims import aim_sentence
from .moves import in_words, instruction

# How much a nudge gives away: only the aim, also the card to move, or the whole move.
Detail = Literal["aim", "card", "move"]


def nudge_text(aim: Aim, position: Position, moves: int, first: Move, detail: Detail) -> str:
    heading, card = aim_sentence(aim, position), label(first.cards[0])
    if detail == "move":
        circle = say("You have been here before, so here is the move.")
        return paragraph(heading, circle, instruction(position, first))
    if detail == "card" and len(first.cards) > 1:
        return paragraph(heading, say("Move the run that begins with {card} next.", card=card))
    if detail == "card":
        return paragraph(heading, say("Move {card} next.", card=card))
    return paragraph(heading, _effort(aim, position, moves, first), _rule(aim, position, first))


def _effort(aim: Aim, position: Position, moves: int, first: Move) -> str:
    if moves == 1:
        return say("One move does it.")
    number, column = in_words(moves), column_of(aim, position)
    if not column or first.source in (column, HOME):
        return say("It takes {number} moves.", number=number)
    if first.source in CELLS:
        return say("It takes {number} moves, and the first is from a cell.", number=number)
    return say(
        "It takes {number} moves, and the first is from column {column}.",
        number=number,
        column=first.source,
    )


def _rule(aim: Aim, position: Position, first: Move) -> str:
    """One that the player can use again, and that fits the first move."""
    match aim.kind:
        case "dig" if aim.card and aim.card.rank <= 2:
            return say("A low card holds up its whole suit, so dig for it early.")
        case "dig":
            return say("Each card that goes home leaves more room.")
        case "base" | "uncover" if first.target in CELLS:
            return say("Before you park a card, look for its way out.")
        case "base" | "uncover" | "place" if first.source in CELLS:
            return say("A card in a cell takes no others, but in a column it can.")
        case "base" | "uncover" | "place" if first.target == HOME:
            return say("Each card that goes home leaves more room.")
        case "base" | "uncover" | "place" if not position.pile(first.target):
            return say("An empty column takes any card.")
        case "base" | "uncover" | "place":
            return say("Look for a card to build on before you spend a cell.")
        case "column":
            return say("An empty column takes any card.")
        case "cell" | "cells":
            return say("A cell is a loan, so pay it back when you can.")
    return ""
