"""What the page may ask for.

A command runs in two parts. Its function runs without the game's lock, so it may search.
It returns the part that changes the game, which runs with the lock and gives the answer.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, NamedTuple

from ..coach.review import review, review_chart
from ..course.catalog import lesson_named
from ..engine.errors import GameStateError, IllegalMoveError, NotationError
from ..engine.position import finishing_turns
from ..engine.rules import Rules
from ..engine.words import check_choice, counted
from ..game.dealing import KEPT, deal_round
from ..solver.slices import finish as run
from . import reports
from .pasting import paste_board, paste_moves
from .request import Request
from .snapshot import Json, describe_mark, describe_piles

if TYPE_CHECKING:
    from .presenter import Presenter

PANEL_CHART_WIDTH = 230

Finish = Callable[[], Json | None]
Prepare = Callable[["Presenter", Request], Finish]


class Command(NamedTuple):
    prepare: Prepare
    needs_fresh_view: bool  # it is refused if the sender has missed someone else's change
    in_background: bool


COMMANDS: dict[str, Command] = {}


def _command(*, fresh: bool, background: bool = False) -> Callable[[Prepare], Prepare]:
    def register(prepare: Prepare) -> Prepare:
        COMMANDS[prepare.__name__.strip("_")] = Command(prepare, fresh, background)
        return prepare

    return register


@_command(fresh=False)
def _ping(board: Presenter, request: Request) -> Finish:
    """Every command checks the deadline and is answered with a fresh snapshot."""
    return lambda: None


@_command(fresh=True)
def _move(board: Presenter, request: Request) -> Finish:
    source, to = request.get("source", str), request.get("to", str)
    count = request.get("count", int, None)
    return lambda: board.table.move_named(source, to, count)


@_command(fresh=True)
def _send_off(board: Presenter, request: Request) -> Finish:
    """A double-click: home if the card can go there, or else to a free cell."""
    card = request.get("card", str)

    def finish() -> None:
        try:
            board.table.move_named(card, "foundation")
        except IllegalMoveError as refusal:
            in_cell = card in map(str, board.table.round.position.cells)
            if in_cell or refusal.reason != "not_next_home":
                raise
            board.table.move_named(card, "cell")

    return finish


@_command(fresh=True)
def _undo(board: Presenter, request: Request) -> Finish:
    return lambda: board.table.undo(1)


@_command(fresh=True)
def _redo(board: Presenter, request: Request) -> Finish:
    return lambda: board.table.redo(1)


@_command(fresh=True)
def _go_to(board: Presenter, request: Request) -> Finish:
    played = request.get("played", int)

    def finish() -> None:
        ahead = played - board.table.round.played
        (board.table.redo if ahead > 0 else board.table.undo)(abs(ahead))

    return finish


@_command(fresh=True)
def _restart(board: Presenter, request: Request) -> Finish:
    return board.table.restart


@_command(fresh=True)
def _bring_back(board: Presenter, request: Request) -> Finish:
    return board.table.bring_back


@_command(fresh=True)
def _allow_take_backs(board: Presenter, request: Request) -> Finish:
    return board.table.allow_take_backs


@_command(fresh=True)
def _finish(board: Presenter, request: Request) -> Finish:
    def finish() -> None:
        if not (turns := finishing_turns(board.table.round.position)):
            raise GameStateError("This game cannot be finished by only sending cards home.")
        board.table.advance(turns)

    return finish


@_command(fresh=True)
def _new_game(board: Presenter, request: Request) -> Finish:
    """The start menu sends rules and a limit; the toolbar keeps those that there are."""
    options = request.get("rules", dict, None)
    if options is not None and options.keys() != asdict(Rules()).keys():
        raise NotationError("The page sent rules with other options than those of Rules.")
    dealt = deal_round(
        board.table.preferences,
        request.get("deal", int, None),
        request.get("level", str, None),
        KEPT if options is None else Rules(**options),
        KEPT if options is None else request.get("limit", int, float, None),
    )
    return lambda: board.table.begin(dealt)


@_command(fresh=False)
def _pause(board: Presenter, request: Request) -> Finish:
    """Without a value it toggles, so that a key pressed twice quickly does both."""
    paused, table = request.get("paused", bool, None), board.table
    return lambda: table.set_paused(not table.round.paused if paused is None else paused)


@_command(fresh=False)
def _menu(board: Presenter, request: Request) -> Finish:
    is_open = request.get("open", bool)
    return lambda: board.table.set_menu(is_open)


@_command(fresh=False)
def _option(board: Presenter, request: Request) -> Finish:
    name = request.get("name", str)
    check_choice("option", name, tuple(board.read_options()))
    board.write_option(name, request.get("value", str, bool, int, float))
    return lambda: None


@_command(fresh=True, background=True)
def _hint(board: Presenter, request: Request) -> Finish:
    hint = board.table.find_hint(request.cancelled)[1]
    return lambda: board.table.show_hint(hint)


@_command(fresh=True, background=True)
def _watch(board: Presenter, request: Request) -> Finish:
    """One move of the solution. The page sets the pace by asking again."""
    hint = board.table.find_hint(request.cancelled)[1]

    def finish() -> Json:
        board.table.show_hint(hint)
        goes_on = hint.move is not None and hint.outlook == "winnable"
        if hint.move and goes_on:
            board.table.move(hint.move)
        return {"text": hint.text, "goesOn": goes_on and not board.table.round.position.is_won}

    return finish


@_command(fresh=True, background=True)
def _rewind(board: Presenter, request: Request) -> Finish:
    steps = board.table.find_rewind(request.cancelled)[1]

    def finish() -> Json:
        board.table.undo(steps)
        went = f"Went back {counted(steps, 'move')}, to the last position known to be winnable."
        return {"text": went if steps else "This position can still be won, so nothing was undone."}

    return finish


@_command(fresh=True, background=True)
def _review(board: Presenter, request: Request) -> Finish:
    with board.table.lock:
        start, line = board.table.round.start, board.table.round.line
    found = run(review(start, line))

    def finish() -> Json:
        notes = [
            {
                "number": note.number,
                "text": note.text,
                "mark": describe_mark(note.line[0]) if note.line else None,
            }
            for note in found.notes
        ]
        chart = review_chart(found, PANEL_CHART_WIDTH)
        return {"notes": notes, "chart": chart, "losingMove": found.losing_move}

    return finish


@_command(fresh=False)
def _stop_search(board: Presenter, request: Request) -> Finish:
    kind = request.get("kind", str)
    return lambda: board.searches.cancel(kind)


@_command(fresh=True)
def _position(board: Presenter, request: Request) -> Finish:
    played = request.get("played", int)

    def finish() -> Json:
        if not 0 <= played <= len(board.table.round.turns):
            raise GameStateError(f"This game has no move {played}.")
        return describe_piles(board.table.round.position_after(played))

    return finish


@_command(fresh=True)
def _supermove(board: Presenter, request: Request) -> Finish:
    def finish() -> Json:
        if not board.table.round.played:
            raise GameStateError("There is no move to replay yet.")
        return reports.supermove_steps(board.table.round)

    return finish


@_command(fresh=False)
def _moves(board: Presenter, request: Request) -> Finish:
    return lambda: reports.move_list(board.table.round)


@_command(fresh=False)
def _results(board: Presenter, request: Request) -> Finish:
    return lambda: reports.standings(board.table.results)


@_command(fresh=False)
def _rules(board: Presenter, request: Request) -> Finish:
    return lambda: reports.rules_in_force(board.table.round.start.rules)


@_command(fresh=False)
def _copy(board: Presenter, request: Request) -> Finish:
    form = request.get("form", str)
    check_choice("form", form, ("position", "game", "python"))
    return lambda: {"text": reports.as_text(board.table.round, form)}


@_command(fresh=True)
def _paste_board(board: Presenter, request: Request) -> Finish:
    return paste_board(board.table, request.get("text", str), request.get("autoplay", str))


@_command(fresh=True)
def _paste_moves(board: Presenter, request: Request) -> Finish:
    return paste_moves(board.table, request.get("text", str), request.get("autoplay", str))


@_command(fresh=False)
def _start_lesson(board: Presenter, request: Request) -> Finish:
    """Choosing the lesson that is under way goes back to it."""
    lesson = lesson_named(request.get("name", str))

    def finish() -> None:
        run = board.lesson
        if run and run.lesson is lesson and not run.progress.finished:
            board.table.set_menu(False)
        else:
            board.start_lesson(lesson)

    return finish


@_command(fresh=True)
def _next_step(board: Presenter, request: Request) -> Finish:
    return board.next_step


@_command(fresh=False)
def _leave_lesson(board: Presenter, request: Request) -> Finish:
    return board.table.end_practice
