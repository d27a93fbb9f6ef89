"""Commands that give a player something to aim for: the deal of the day, par and records."""

from ...base.errors import GameStateError
from ...coach.reviews.par import par_of
from ...coach.words.summaries import par_text
from ...engine.moves import notation_of
from ...engine.rules import Rules
from ...language.sentences import say
from ...play.dealing import Dealt, Preferences, deal_round
from ...records.daily import daily_deal
from ...solver.slices import Search
from ..screen import Screen
from ..snapshot import Json
from ..wins import describe_records
from .playing import replace_game
from .registry import News, Request, command


@command(fresh=True)
def deal_of_the_day(screen: Screen, request: Request) -> None:
    """Everyone has the standard rules and no time limit. A game of it that is under way goes on."""
    session, deal = screen.session, daily_deal()
    current = session.now()
    if current.in_progress and (current.deal, current.start.rules) == (deal, Rules()):
        screen.tutor.leave()
        screen.close_past_game()
    else:
        dealt = deal_round(Preferences(), deal)
        replace_game(screen, Dealt(dealt.round, session.saved.preferences))


@command(fresh=False)
def win(screen: Screen, request: Request) -> Search[Json]:
    """The records come first, as news, because par takes a search."""
    session = screen.session
    current = session.now()
    if current.status != "won" or not current.result:
        raise GameStateError(say("This game has not been won."))
    # A game that was won, undone and won again has only its first result.
    is_first = current.result.result.move_count == current.move_count
    records = describe_records(screen.results, current.result) if is_first else {}
    yield News(records, dict)
    par = yield from session.search_then(lambda it: par_of(it.start))
    if par is None:
        return records
    played = current.history.played
    return records | {
        "par": par_text(par, played),
        "isAtPar": played <= len(par.moves),
        "coachWin": notation_of(par.moves),
    }
