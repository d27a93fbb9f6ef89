"""The ideas of a puzzle, which are true of every answer."""

from typing import Any, NamedTuple

from freecell_widget import Card, Move, Position
from freecell_widget.course.puzzles.ideas import PuzzleIdea
from freecell_widget.engine.moves import CELLS, HOME
from freecell_widget.engine.naming import locate


class KeyMove(NamedTuple):
    """A move without its piles' names, so that different answers can share it."""

    card: str
    count: int
    place: str  # a card, "cell", "column" or "home"


class Told(NamedTuple):
    worth: int  # how much it explains
    idea: PuzzleIdea


def key_move(position: Position, move: Move) -> KeyMove:
    if move.target == HOME or move.target in CELLS:
        place = "home" if move.target == HOME else "cell"
    else:
        place = str(column[-1]) if (column := position.pile(move.target)) else "column"
    return KeyMove(str(move.cards[0]), len(move.cards), place)


def ideas_of(start: Position, found: dict[str, Any]) -> list[PuzzleIdea]:
    """None at all, if the candidate's answers share nothing worth telling."""
    if found["theme"] == "escape":
        return [PuzzleIdea("tries", number=len(found["refutations"]) + 1)]
    wanted = found["card"] and Card.parse(found["card"])
    told = [it for move in found["shared"] if (it := _told(start, KeyMove(*move), wanted))]
    is_plain = found["is_obvious"] or found["theme"] == "column"
    if not any(is_plain or it.worth > 1 for it in told):
        return []
    # The first is what a solver has to see. The most telling of the others is what it is for.
    first, *others = told
    ideas = [first.idea]
    if found["theme"] == "column" and len(found["emptied"]) == 1:
        ideas.insert(0, PuzzleIdea("clear", number=int(found["emptied"][0])))
    if others and (best := max(others, key=lambda it: it.worth)).worth > len(ideas):
        ideas.append(best.idea)
    return ideas


def _told(start: Position, move: KeyMove, wanted: Card | None) -> Told | None:
    card = Card.parse(move.card)
    is_in_cell, is_run = card in start.cells, move.count > 1
    if move.place == "home":
        if is_in_cell and card == wanted:  # the puzzle ends there, so the cell is of no use
            return Told(2, PuzzleIdea("follow", card, Card(card.rank - 1, card.suit)))
        if is_in_cell:
            return Told(2, PuzzleIdea("home-from-cell", card))
        return None if wanted and card.suit == wanted.suit else Told(2, PuzzleIdea("home", card))
    if move.place == "cell":
        if all(start.cells):
            return Told(3, PuzzleIdea("regain-cell", card))
        return Told(0, PuzzleIdea("spend-cell", card))
    if move.place == "column":
        if all(start.columns):
            return Told(4, PuzzleIdea("win-column", card, is_run=is_run))
        return Told(2, PuzzleIdea("fill-column", card, is_run=is_run))
    base = Card.parse(move.place)
    if base in start.cells:
        return Told(4, PuzzleIdea("base-from-cell", card, base, is_run=is_run))
    if locate(start, base)[1]:
        return Told(4, PuzzleIdea("base-covered", card, base, is_run=is_run))
    if move.count > start.max_run():
        return Told(3, PuzzleIdea("make-room", card, base, is_run=is_run))
    if is_in_cell:
        return Told(2, PuzzleIdea("put-from-cell", card, base))
    return Told(1, PuzzleIdea("put", card, base, is_run=is_run))
