"""Commands that take a board or a solution that was pasted on the page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ...engine.errors import GameStateError, NotationError
from ...engine.position import Position
from ...engine.replay import read_solution
from ...engine.text.move_text import Notation, read_moves
from ...engine.words import counted
from ...game.dealing import Dealt, deal_round
from ...game.solutions import fit_anywhere, fit_from_start
from ..screen import Screen
from ..snapshot import Json
from .playing import replace_game
from .registry import Request, command


@command(fresh=True)
def paste_board(screen: Screen, request: Request) -> Json:
    """The autoplay that was chosen holds for this game, and not for later ones."""
    text, preferences = request.get("text", str), screen.session.saved.preferences
    rules = replace(preferences.rules, autoplay=request.get("autoplay", str))
    try:
        position = Position.parse(text, rules=rules)
    except NotationError:
        if _reads(_holds_moves, text):
            raise NotationError("That text holds moves. Press Load solution.") from None
        raise
    replace_game(screen, Dealt(deal_round(preferences, position).round, preferences))
    return {"text": "The board is laid out."}


@command(fresh=True)
def paste_moves(screen: Screen, request: Request) -> Json:
    """Queues the moves, so that the player can step through them."""
    deal, moves = _one_game(request.get("text", str), screen.session.round.start)
    autoplay = request.get("autoplay", str)
    if screen.tutor.run:
        raise GameStateError("Leave the lesson before you load a solution.")
    session = screen.session
    current, preferences = session.require("playing", "won", "timed_out"), session.saved.preferences
    if deal not in (None, current.deal):
        current = deal_round(preferences, deal).round
    found, anew = (fit_anywhere if deal is None else fit_from_start)(current, moves, autoplay)
    if (target := anew or current).id != session.round.id:
        replace_game(screen, Dealt(target, preferences))
    session.queue_solution(found.turns)
    where = "the start" if target.position.columns == current.start.columns else "here"
    loaded = f"Loaded {counted(len(found.turns), 'move')} to step through, from {where}."
    dropped = f" {found.left_over} after the win were dropped." if found.left_over else ""
    return {"text": loaded + dropped}


def _one_game(text: str, start: Position) -> tuple[int | None, Sequence[Notation]]:
    try:
        deals, moves = read_solution(text, start)
    except NotationError:
        if _reads(Position.parse, text):
            raise NotationError("That text holds a board. Press Load board.") from None
        raise
    if not moves or len(set(deals)) > 1:
        raise NotationError("Paste the moves of one game, such as 53 6a 6b.")
    return deals[0] if deals else None, moves


def _reads(reader: Callable[[str], object], text: str) -> bool:
    with suppress(NotationError):
        return bool(reader(text))
    return False


def _holds_moves(text: str) -> bool:
    return bool(read_moves(text)[1])
