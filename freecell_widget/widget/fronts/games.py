"""The player's own game, and a past one that is opened over it."""

from ...play.session import Session
from ...records.results import Results
from ...records.revisit import Revisit
from ..contract import command, front
from ..stack import Stack


@front("ownGame", Session)
@front("pastGame", Revisit)
def is_open() -> bool:
    return True


@command(fresh=False)
def open_past_game(stack: Stack, results: Results, *, game: str) -> None:
    stack.open(results.revisit(game))


@command(fresh=False)
def close_past_game(stack: Stack) -> None:
    stack.close(Revisit)
