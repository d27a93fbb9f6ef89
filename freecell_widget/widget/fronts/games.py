"""The player's own game, and a past one that is opened over it."""

from ...base.errors import GameStateError
from ...language.sentences import say
from ...play.session import Session
from ...records.revisit import Revisit
from ..contract import command, front
from ..screen import Screen
from ..stack import Stack


@front("ownGame", Session)
@front("pastGame", Revisit)
def is_open() -> bool:
    return True


@command(fresh=False)
def open_past_game(stack: Stack, screen: Screen, *, game: str) -> None:
    stack.open(past_game_named(screen, game))


def past_game_named(screen: Screen, game: str) -> Revisit:
    session, keeper = screen.session, screen.keeper
    if (entry := next((it for it in screen.results if it.game == game), None)) is None:
        raise GameStateError(say("That game is no longer in the record."))
    keeper.studies.note()
    return Revisit(session.changes, session.coach, entry, keeper.logbook.last_read.studies)


@command(fresh=False)
def close_past_game(stack: Stack) -> None:
    stack.close(Revisit)
