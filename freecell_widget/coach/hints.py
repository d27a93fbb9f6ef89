"""The words of hints and nudges."""

from collections.abc import Container, Hashable, Sequence
from typing import NamedTuple

from ..engine.cards import Card, label
from ..engine.legality import empty_cells, needed_cards
from ..engine.moves import CELLS
from ..engine.naming import locate
from ..engine.position import Position, Turn
from ..engine.words import counted
from ..solver.efforts import Outlook
from .aims import Mark, aim_marks, aim_text, column_of, serves
from .knowledge.memory import Finding
from .lines import Line
from .phrases import in_words, instruction, lowered
from .reasons import reason, takes_last_cell

GENERIC_REASON = "From there the plan wins in"
WON = "The game is won: every card is home."
LOST = "This game cannot be won from here."
UNKNOWN = "It is not known whether this game can be won: the search stopped before an answer."
SEARCHING = "It is not yet known whether this game can be won."
GO_BACK = "Only an earlier position, or another deal, can help."


class Nudge(NamedTuple):
    """What to aim for, and the cards or piles concerned, without the move."""

    text: str
    marks: tuple[Mark, ...]
    outlook: Outlook


def advice(position: Position, line: Line) -> str:
    """The first move of a win, and the reason for it."""
    why = reason(position, line) or f"{GENERIC_REASON} {counted(len(line) - 1, 'move')}."
    return f"{instruction(position, line[0].move)} {why}"


def nudge_along(plan: Finding) -> Nudge:
    position, aim = plan.position, plan.aims[0]
    moves = len(plan.line) - aim.turns_after
    effort = "One move does it" if moves == 1 else f"The plan takes {in_words(moves)} moves for it"
    if moves > 1 and aim.kind != "prepare":
        column = column_of(aim, position)
        if not serves(aim, column, plan.line[0].move):
            effort += ", starting in another place" if column else ", after some preparation"
    marks = aim_marks(aim, position, plan.line[moves - 1].position)
    return Nudge(f"{aim_text(aim, position)}. {effort}.", marks, "winnable")


def best_guess(turns: Sequence[Turn], visited: Container[Hashable]) -> Turn:
    """The most promising turn, for when there is no winning line to follow."""
    return max(turns, key=lambda turn: (turn.position.key not in visited, _promise(turn)))


def guess_text(position: Position, turn: Turn, outlook: Outlook) -> str:
    offer = "To play on anyway" if outlook == "unwinnable" else "As a guess"
    text = f"{offer}, {lowered(instruction(position, turn.move))}"
    if (card := turn.move.cards[0]) in turn.position.cells and turn.move.target in CELLS:
        last = "That takes the last cell, and there" if takes_last_cell(position, turn) else "There"
        return f"{text} {last} is no plan to get {label(card)} out again."
    return text


def _promise(turn: Turn) -> int:
    position = turn.position

    def depth(card: Card) -> int:
        return locate(position, card)[1]

    room = len(empty_cells(position)) + 2 * position.columns.count(())
    buried = sum(map(depth, needed_cards(position)))
    return 8 * len(position.pile("h")) + 2 * room - buried - (turn.move.target in CELLS)
