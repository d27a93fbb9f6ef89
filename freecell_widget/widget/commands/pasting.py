"""Commands that take a board or a solution that was pasted on the page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from ...base.errors import NotationError
from ...engine.position import Position
from ...engine.replay import read_solution
from ...engine.text.move_text import read_moves
from ...engine.text.notation import Notation
from ...engine.text.position_text import fault_line
from ...language.sentences import paragraph, say, say_count
from ...play.dealing import Dealt, deal_round
from ...play.play import Play
from ...play.session import Session
from ...play.solutions import fit_anywhere, fit_from_start
from ...study.study import Study, tree_of
from ...study.text.faults import Span, located
from ...study.text.head import begins_with_a_tag
from ..contract import command
from .playing import replace_game


class Pasted(TypedDict):
    text: str
    isStudy: bool


@command(fresh=True)
def paste_board(session: Session, *, text: str, autoplay: str) -> Pasted:
    """The autoplay that was chosen holds for this game, and not for later ones."""
    preferences = session.saved.preferences
    if begins_with_a_tag(text):
        return _open_study(session, Study.parse(text))
    rules = replace(preferences.rules, autoplay=autoplay)
    try:
        position = Position.parse(text, rules=rules)
    except NotationError as error:
        if _reads(_holds_moves, text):
            raise NotationError(say("That text holds moves. Press Load solution.")) from None
        if number := fault_line(error):
            raise located(error, _span_of_line(text, number)) from None
        raise
    replace_game(session, Dealt(deal_round(preferences, position).round, preferences))
    return {"text": say("The board is laid out."), "isStudy": False}


@command(fresh=True)
def paste_moves(play: Play, session: Session, *, text: str, autoplay: str) -> Pasted:
    """Queues the moves, so that the player can step through them."""
    if begins_with_a_tag(text):
        return _open_study(session, Study.parse(text))
    deal, moves = _one_game(text, session.round.start)
    play.check_takes_a_solution()
    current, preferences = session.require("playing", "won", "timed_out"), session.saved.preferences
    if deal not in (None, current.deal):
        current = deal_round(preferences, deal).round
    found, anew = (fit_anywhere if deal is None else fit_from_start)(current, moves, autoplay)
    if (target := anew or current).id != session.round.id:
        replace_game(session, Dealt(target, preferences))
    session.queue_solution(found.turns)
    is_at_start = target.position.columns == current.start.columns
    loaded = _loaded_text(len(found.turns), found.left_over, is_at_start=is_at_start)
    return {"text": loaded, "isStudy": False}


def _span_of_line(text: str, number: int) -> Span:
    *before, line = text.splitlines(keepends=True)[:number]
    start = sum(map(len, before))
    return start, start + len(line.rstrip())


def _open_study(session: Session, study: Study) -> Pasted:
    """Its rules hold for this game only. Its moves count as a hint, as a solution's do."""
    preferences = session.saved.preferences
    opened = deal_round(preferences, study).round
    if tree_of(study).children:
        opened = opened._replace(hints=1).advised("solution")
    replace_game(session, Dealt(opened, preferences))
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
