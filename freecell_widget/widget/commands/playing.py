"""Commands that play, deal and pause."""

from ...base.checks import check_choice
from ...course.running.tutor import Tutor
from ...engine.cards import as_card
from ...engine.display.clicks import natural_moves, send_off_move
from ...engine.rules import Rules
from ...play.dealing import KEPT, Dealt, deal_round
from ...play.play import Play, needs_only_finish
from ...play.session import Session
from ...records.keeper import Keeper
from ..contract import command
from ..settings import DEFAULTS, Settings


@command(fresh=False)
def ping(play: Play) -> None:
    """Every command checks the deadline and is answered with a fresh snapshot."""
    play.now()


@command(fresh=False)
def keep_clock(tutor: Tutor, keeper: Keeper) -> None:
    """A view is being hidden or closed, and the kernel may be next."""
    tutor.note_absence()
    keeper.out_of_sight()


@command(fresh=True)
def move(play: Play, *, source: str, to: str, count: int | None) -> None:
    play.move_named(source, to, count, by_hand=True)


@command(fresh=True)
def amend(play: Play, *, source: str, to: str, count: int) -> None:
    """A count that is typed straight after its move, as in 53v2."""
    play.amend_last_move(source, to, count)


@command(fresh=True)
def send_off(play: Play, *, card: str) -> None:
    """A double-click."""
    position = play.require("playing", "won").position
    if found := send_off_move(position, card):
        play.move(found, by_hand=True)


@command(fresh=True)
def one_click(play: Play, *, card: str) -> None:
    """A card without a natural place stays, and any refusal is that of a double-click."""
    position = play.require("playing", "won").position
    if found := natural_moves(position).get(as_card(card)):
        play.move(found, by_hand=True)
    else:
        send_off_move(position, card)


@command(fresh=True)
def undo(play: Play) -> None:
    play.undo(1)


@command(fresh=True)
def redo(play: Play) -> None:
    play.redo(1)


@command(fresh=True)
def finish(play: Play) -> None:
    play.send_all_home()


@command(fresh=True)
def allow_take_backs(play: Play) -> None:
    play.allow_take_backs()


@command(fresh=True)
def restart(play: Play, session: Session) -> None:
    if play is session:
        claim_win(session)
    play.restart()


@command(fresh=True)
def bring_back(session: Session) -> None:
    session.bring_back()


@command(fresh=True)
def new_game(
    session: Session,
    *,
    deal: int | None,
    level: str | None,
    rules: Rules | None,
    limit: float | None,
) -> None:
    """The start menu sends rules and any limit; the toolbar keeps those that there are."""
    chosen = (rules, limit) if rules else (KEPT, KEPT)
    replace_game(session, deal_round(session.saved.preferences, deal, level, *chosen))


@command(fresh=False)
def pause(play: Play, *, paused: bool | None) -> None:
    """Without a value it toggles, so that a key pressed twice quickly does both."""
    play.set_paused(not play.round.paused if paused is None else paused)


@command(fresh=False)
def option(settings: Settings, *, name: str, value: str | bool | float) -> None:
    check_choice("option", name, tuple(DEFAULTS))
    setattr(settings, name, value)


def replace_game(session: Session, dealt: Dealt) -> None:
    claim_win(session)
    session.begin(dealt)


def claim_win(session: Session) -> None:
    """A player who leaves a game that only needs Finish has won it."""
    current = session.now()
    if current.in_progress and needs_only_finish(current.position):
        session.set_paused(False)
        session.send_all_home()
