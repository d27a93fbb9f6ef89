"""What a board or a solution that is pasted on the page does to the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ..engine.errors import GameStateError, IllegalMoveError, NotationError
from ..engine.move_text import Notation, read_moves
from ..engine.position import Position, with_rules
from ..engine.replay import Replay, replay
from ..engine.words import counted
from ..game.dealing import Dealt, deal_round
from ..game.round import Round
from ..game.table import Table
from .snapshot import Json


def paste_board(table: Table, text: str, autoplay: str) -> Callable[[], Json]:
    rules = replace(table.round.start.rules, autoplay=autoplay)
    try:
        position = Position.parse(text, rules=rules)
    except NotationError:
        if _reads(read_moves, text) and read_moves(text)[1]:
            raise NotationError("That text holds moves. Press Load solution.") from None
        raise
    dealt = deal_round(table.preferences, position)

    def finish() -> Json:
        table.begin(dealt)
        return {"text": "The board is laid out."}

    return finish


def paste_moves(table: Table, text: str, autoplay: str) -> Callable[[], Json]:
    """Queues the moves to be stepped through: from here, or else from the game's start."""
    deal, moves = _one_game(text)
    with table.lock:
        game = replace(table.round, turns=table.round.line)
    if game.practice:
        raise GameStateError("Leave the lesson before you load a solution.")
    if game.status == "paused":
        table.require("playing")
    rules = replace(game.start.rules, autoplay=autoplay)
    if deal not in (None, game.deal):
        anew = deal_round(table.preferences, deal, rules=rules).round
    else:
        anew = Round(with_rules(game.start, rules), game.deal, game.difficulty, game.time_limit)
    can_go_on = game.status == "playing" and anew.start == game.start
    found, goes_on = (
        _from_here_or_start(game, moves, is_whole_game=deal is not None)
        if can_go_on
        else (replay(anew.start, moves), False)
    )

    def finish() -> Json:
        if not goes_on:
            table.begin(Dealt(anew, table.preferences))
        table.queue(found.turns)
        table.round.hints += 1  # a win with these moves had help
        where = "from here" if goes_on and game.played else "from the start"
        loaded = f"Loaded {counted(len(found.turns), 'move')} to step through, {where}."
        dropped = f" {found.left_over} after the win were dropped." if found.left_over else ""
        return {"text": loaded + dropped}

    return finish


def _one_game(text: str) -> tuple[int | None, Sequence[Notation]]:
    try:
        deals, moves = read_moves(text)
    except NotationError:
        if _reads(Position.parse, text):
            raise NotationError("That text holds a board. Press Load board.") from None
        raise
    if not moves or len(set(deals)) > 1:
        raise NotationError("Paste the moves of one game, such as 53 6a 6b.")
    return deals[0] if deals else None, moves


def _reads(reader: Callable[[str], object], text: str) -> bool:
    with suppress(NotationError):
        reader(text)
        return True
    return False


def _from_here_or_start(
    game: Round, moves: Sequence[Notation], is_whole_game: bool
) -> tuple[Replay, bool]:
    """The turns to queue, and whether they follow on from the moves played."""
    refusal = None
    if game.played and not is_whole_game:
        try:
            return replay(game.position, moves), True
        except IllegalMoveError as error:
            refusal = error
    try:
        found = replay(game.start, moves)
    except IllegalMoveError as error:
        raise refusal or error from None
    if len(found.turns) > game.played and list(found.turns[: game.played]) == game.line:
        return found._replace(turns=found.turns[game.played :]), True
    return found, False
