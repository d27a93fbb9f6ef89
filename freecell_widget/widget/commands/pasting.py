"""Commands that take a board or a solution that was pasted on the page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ...base.errors import NotationError
from ...engine.position import Position
from ...engine.replay import read_solution
from ...engine.text.move_text import read_moves
from ...engine.text.notation import Notation
from ...language.sentences import paragraph, say, say_count
from ...play.dealing import Dealt, deal_round
from ...play.solutions import fit_anywhere, fit_from_start
from ...study.study import Study, tree_of
from ...study.text.head import begins_with_a_tag
from ..screen import Screen
from ..snapshot import Json
from .playing import replace_game
from .registry import Request, command


@command(fresh=True)
def paste_board(screen: Screen, request: Request) -> Json:
    """The autoplay that was chosen holds for this game, and not for later ones."""
    text, preferences = request.get("text", str), screen.session.saved.preferences
    if begins_with_a_tag(text):
        return _open_study(screen, Study.parse(text))
    rules = replace(preferences.rules, autoplay=request.get("autoplay", str))
    try:
        position = Position.parse(text, rules=rules)
    except NotationError:
        if _reads(_holds_moves, text):
            raise NotationError(say("That text holds moves. Press Load solution.")) from None
        raise
    replace_game(screen, Dealt(deal_round(preferences, position).round, preferences))
    return {"text": say("The board is laid out.")}


@command(fresh=True)
def paste_moves(screen: Screen, request: Request) -> Json:
    """Queues the moves, so that the player can step through them."""
    if begins_with_a_tag(text := request.get("text", str)):
        return _open_study(screen, Study.parse(text))
    deal, moves = _one_game(text, screen.session.round.start)
    autoplay = request.get("autoplay", str)
    screen.play.check_takes_a_solution()
    session = screen.session
    current, preferences = session.require("playing", "won", "timed_out"), session.saved.preferences
    if deal not in (None, current.deal):
        current = deal_round(preferences, deal).round
    found, anew = (fit_anywhere if deal is None else fit_from_start)(current, moves, autoplay)
    if (target := anew or current).id != session.round.id:
        replace_game(screen, Dealt(target, preferences))
    session.queue_solution(found.turns)
    is_at_start = target.position.columns == current.start.columns
    return {"text": _loaded_text(len(found.turns), found.left_over, is_at_start=is_at_start)}


def _open_study(screen: Screen, study: Study) -> Json:
    """Its rules hold for this game only. Its moves count as a hint, as a solution's do."""
    preferences = screen.session.saved.preferences
    opened = deal_round(preferences, study).round._replace(hints=int(bool(tree_of(study).children)))
    replace_game(screen, Dealt(opened, preferences))
    text = say("The study is open. Forward follows its main line.")
    return {"text": paragraph(text, tree_of(study).comment.text), "isStudy": True}


def _loaded_text(moves: int, dropped: int, *, is_at_start: bool) -> str:
    from_start = say_count(
        "Loaded {count} move to step through, from the start.",
        "Loaded {count} moves to step through, from the start.",
        moves,
    )
    from_here = say_count(
        "Loaded {count} move to step through, from here.",
        "Loaded {count} moves to step through, from here.",
        moves,
    )
    after_the_win = say_count(
        "{count} after the win was dropped.", "{count} after the win were dropped.", dropped
    )
    return paragraph(from_start if is_at_start else from_here, after_the_win if dropped else None)


def _one_game(text: str, start: Position) -> tuple[int | None, Sequence[Notation]]:
    try:
        deals, moves = read_solution(text, start)
    except NotationError:
        if _reads(Position.parse, text):
            raise NotationError(say("That text holds a board. Press Load board.")) from None
        raise
    if not moves or len(set(deals)) > 1:
        raise NotationError(say("Paste the moves of one game, such as 53 6a 6b."))
    return deals[0] if deals else None, moves


def _reads(reader: Callable[[str], object], text: str) -> bool:
    with suppress(NotationError):
        return bool(reader(text))
    return False


def _holds_moves(text: str) -> bool:
    return bool(read_moves(text)[1])
