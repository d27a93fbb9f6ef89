"""Piles, and the cards' travels between them, packed for a page. js/cards/piles.js unpacks them."""

from typing import Literal, NamedTuple

from ..moves import CELLS, COLUMNS, FOUNDATIONS, HOME, Move, foundation_of, origin_of
from ..position import Position, Turn


class Transfer(NamedTuple):
    """Cards changing piles, for a page to animate. An undo runs its move backwards."""

    kind: Literal["move", "auto", "undo"]
    move: Move


def transfers_of(turn: Turn) -> list[Transfer]:
    return [Transfer("move", turn.move), *(Transfer("auto", move) for move in turn.automatic)]


def describe_piles(position: Position) -> dict[str, str]:
    names = (*COLUMNS, *CELLS[: len(position.cells)], *FOUNDATIONS)
    return {name: "".join(map(str, position.pile(name))) for name in names}


def describe_transfer(kind: str, move: Move) -> str:
    """For example "m:3:a:1": the kind's initial, from, to, and how many cards."""
    ends = [origin_of(move), destination_of(move)]
    source, target = reversed(ends) if kind == "undo" else ends
    return f"{kind[0]}:{source}:{target}:{len(move.cards)}"


def describe_turn(turn: Turn) -> str:
    return " ".join(describe_transfer(*transfer) for transfer in transfers_of(turn))


def destination_of(move: Move) -> str:
    """The move's target, with the suit if it is a foundation."""
    return foundation_of(move.cards[0]) if move.target == HOME else move.target
