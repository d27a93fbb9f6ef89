"""Commands that play, deal and pause."""

from dataclasses import asdict

from ...base.checks import check_choice
from ...base.errors import NotationError
from ...engine.cards import as_card
from ...engine.display.clicks import natural_moves, send_off_move
from ...engine.rules import Rules
from ...play.dealing import KEPT, Dealt, deal_round
from ...play.play import needs_only_finish
from ..screen import Screen
from ..settings import DEFAULTS
from .registry import Request, command


@command(fresh=False)
def ping(screen: Screen, request: Request) -> None:
    """Every command checks the deadline and is answered with a fresh snapshot."""
    screen.play.now()


@command(fresh=False)
def keep_clock(screen: Screen, request: Request) -> None:
    """A view is being hidden or closed, and the kernel may be next."""
    screen.tutor.note_absence()
    screen.keeper.out_of_sight()


@command(fresh=True)
def move(screen: Screen, request: Request) -> None:
    source, to = request.get("source", str), request.get("to", str)
    screen.play.move_named(source, to, request.get("count", int, None), by_hand=True)


@command(fresh=True)
def amend(screen: Screen, request: Request) -> None:
    """A count that is typed straight after its move, as in 53v2."""
    source, to = request.get("source", str), request.get("to", str)
    screen.play.amend_last_move(source, to, request.get("count", int))


@command(fresh=True)
def send_off(screen: Screen, request: Request) -> None:
    """A double-click."""
    position = screen.play.require("playing", "won").position
    if found := send_off_move(position, request.get("card", str)):
        screen.play.move(found, by_hand=True)


@command(fresh=True)
def one_click(screen: Screen, request: Request) -> None:
    """A card without a natural place stays, and any refusal is that of a double-click."""
    position, card = screen.play.require("playing", "won").position, request.get("card", str)
    if found := natural_moves(position).get(as_card(card)):
        screen.play.move(found, by_hand=True)
    else:
        send_off_move(position, card)


@command(fresh=True)
def undo(screen: Screen, request: Request) -> None:
    screen.play.undo(1)


@command(fresh=True)
def redo(screen: Screen, request: Request) -> None:
    screen.play.redo(1)


@command(fresh=True)
def finish(screen: Screen, request: Request) -> None:
    screen.play.send_all_home()


@command(fresh=True)
def allow_take_backs(screen: Screen, request: Request) -> None:
    screen.play.allow_take_backs()


@command(fresh=True)
def restart(screen: Screen, request: Request) -> None:
    if screen.play is screen.session:
        _claim_win(screen)
    screen.play.restart()


@command(fresh=True)
def bring_back(screen: Screen, request: Request) -> None:
    screen.session.bring_back()


@command(fresh=True)
def new_game(screen: Screen, request: Request) -> None:
    """The start menu sends rules and any limit; the toolbar keeps those that there are."""
    options = request.get("rules", dict, None)
    if options is not None and options.keys() != asdict(Rules()).keys():
        raise NotationError("The page sent rules with other options than those of Rules.")
    dealt = deal_round(
        screen.session.saved.preferences,
        request.get("deal", int, None),
        request.get("level", str, None),
        KEPT if options is None else Rules(**options),
        KEPT if options is None else request.get("limit", int, float, None),
    )
    replace_game(screen, dealt)


@command(fresh=False)
def pause(screen: Screen, request: Request) -> None:
    """Without a value it toggles, so that a key pressed twice quickly does both."""
    paused = request.get("paused", bool, None)
    screen.play.set_paused(not screen.play.round.paused if paused is None else paused)


@command(fresh=False)
def menu(screen: Screen, request: Request) -> None:
    screen.set_menu(request.get("open", bool))


@command(fresh=False)
def option(screen: Screen, request: Request) -> None:
    name = request.get("name", str)
    check_choice("option", name, tuple(DEFAULTS))
    setattr(screen.settings, name, request.get("value", str, bool, int, float))


def replace_game(screen: Screen, dealt: Dealt) -> None:
    _claim_win(screen)
    screen.session.begin(dealt)


def _claim_win(screen: Screen) -> None:
    """A player who leaves a game that only needs Finish has won it."""
    current = screen.session.now()
    if current.in_progress and needs_only_finish(current.position):
        screen.session.set_paused(False)
        screen.session.send_all_home()
