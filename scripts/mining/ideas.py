"""The idea of a puzzle, in words that are true of every answer."""

from typing import Any, NamedTuple

from freecell_widget import Card, Move, Position, solve
from freecell_widget.coach.lines import played
from freecell_widget.coach.phrases import instruction, lowered
from freecell_widget.coach.reasons import reason
from freecell_widget.course.guided import line_of
from freecell_widget.engine.cards import label
from freecell_widget.engine.moves import CELLS, HOME
from freecell_widget.engine.naming import locate


class KeyMove(NamedTuple):
    """A move without its piles' names, so that different answers can share it."""

    card: str
    count: int
    place: str  # a card, "cell", "column" or "home"


class Told(NamedTuple):
    worth: int  # how much it explains
    words: str


def key_move(position: Position, move: Move) -> KeyMove:
    if move.target == HOME or move.target in CELLS:
        place = "home" if move.target == HOME else "cell"
    else:
        place = str(column[-1]) if (column := position.pile(move.target)) else "column"
    return KeyMove(str(move.cards[0]), len(move.cards), place)


def idea_of(start: Position, found: dict[str, Any]) -> str:
    """The table's words for a candidate, or "" if its answers share nothing worth telling."""
    if found["theme"] == "escape":
        return _escape_idea(start, found["answer"])
    suit = found["card"] and Card.parse(found["card"]).suit
    told = [it for move in found["shared"] if (it := _told(start, KeyMove(*move), suit))]
    is_plain = found["is_obvious"] or found["theme"] == "column"
    if not any(is_plain or it.worth > 1 for it in told):
        return ""
    # The first is what a solver has to see. The most telling of the others is what it is for.
    first, *others = told
    parts = [first.words]
    if found["theme"] == "column" and len(found["emptied"]) == 1:
        parts.insert(0, f"clear column {found['emptied'][0]}")
    if others and (best := max(others, key=lambda it: it.worth)).worth > len(parts):
        parts.append(best.words)
    return ", to ".join(parts[:-1]) + ", and to " * (len(parts) > 1) + parts[-1]


def _escape_idea(start: Position, answer: str) -> str:
    (first,) = line_of(start, answer)
    line = (first, *played(first.position, solve(first.position).moves))
    gain, *others = reason(start, line).removesuffix(".").split(". ")
    why = ". ".join([gain, *(it for it in others if "last cell" in it)])
    order = lowered(instruction(start, first.move))
    return why and f"The one way out was to {order} {why}."


def _told(start: Position, move: KeyMove, wanted_suit: str | None) -> Told | None:
    card = Card.parse(move.card)
    name, is_in_cell = label(card), card in start.cells
    cards = f"{name} and its run" if move.count > 1 else name
    if move.place == "home":
        if is_in_cell:
            return Told(2, f"free a cell by sending {name} home")
        return None if card.suit == wanted_suit else Told(2, f"send {name} home by hand")
    if move.place == "cell":
        if all(start.cells):
            return Told(3, f"win back a cell for {name}")
        return Told(0, f"spend a cell on {name}")
    if move.place == "column":
        if all(start.columns):
            return Told(4, f"empty a column for {cards}")
        return Told(2, f"give an empty column to {cards}")
    base = Card.parse(move.place)
    if base in start.cells:
        return Told(4, f"bring {label(base)} out of its cell to take {cards}")
    if locate(start, base)[1]:
        return Told(4, f"uncover {label(base)} as a place for {cards}")
    if move.count > start.max_run():
        return Told(3, f"make room to carry {cards} onto {label(base)}")
    if is_in_cell:
        return Told(2, f"free a cell by getting {name} onto {label(base)}")
    return Told(1, f"put {cards} on {label(base)}")
