"""Commands that give a player something to aim for: the deal of the day, par and records."""

from ...base.errors import GameStateError
from ...coach.reviews.par import par_of
from ...coach.words.summaries import par_text
from ...engine.moves import notation_of
from ...engine.rules import Rules
from ...language.sentences import say
from ...play.dealing import Dealt, Preferences, deal_round
from ...play.play import Play
from ...play.session import Session
from ...records.daily import daily_deal
from ..contract import News, Reporting, command, silent
from ..screen import Screen
from ..stack import Stack
from ..wins import WinShown, describe_records
from .playing import replace_game


@command(fresh=True)
def deal_of_the_day(session: Session, stack: Stack) -> None:
    """Everyone has the standard rules and no time limit. A game of it that is under way goes on."""
    session, deal = session, daily_deal()
    current = session.now()
    if current.in_progress and (current.deal, current.start.rules) == (deal, Rules()):
        stack.tutor.leave()
        stack.close(Play)
        stack.uncover()
    else:
        dealt = deal_round(Preferences(), deal)
        replace_game(session, Dealt(dealt.round, session.saved.preferences))


@command(fresh=False)
def win(session: Session, screen: Screen) -> Reporting[WinShown, WinShown]:
    """The records come first, as news, because par takes a search."""
    current = session.now()
    if current.status != "won" or not current.result:
        raise GameStateError(say("This game has not been won."))
    # A game that was won, undone and won again has only its first result.
    is_first = current.result.result.move_count == current.move_count
    records: WinShown = describe_records(screen.results, current.result) if is_first else {}
    yield News(lambda: records)
    par = yield from silent(session.search_then(lambda it: par_of(it.start)))
    if par is None:
        return records
    played = current.history.played
    return records | {
        "par": par_text(par, played),
        "isAtPar": played <= len(par.moves),
        "coachWin": notation_of(par.moves),
    }
