"""Commands that give a player something to aim for: the deal of the day, par and records."""

from datetime import date

from ...base.errors import GameStateError
from ...coach.reviews.par import par_of
from ...coach.words.summaries import par_text
from ...engine.moves import notation_of
from ...engine.rules import Rules
from ...language.sentences import say
from ...play.dealing import Dealt, Preferences, deal_round
from ...play.play import Play
from ...play.results import ResultEntry, history_in_result
from ...play.round import Round, round_of
from ...play.session import Session, has_a_win_after
from ...records import daily
from ...records.results import Results
from ..contract import News, Reporting, command, silent
from ..stack import Stack
from ..wins import WinShown, describe_records
from .playing import claim_win, replace_game


@command(fresh=True)
def deal_of_the_day(session: Session, stack: Stack, results: Results, *, day: str | None) -> None:
    """Everyone has the standard rules and no time limit. A game of it that was begun goes on."""
    today = daily.today()
    wanted = daily.daily_deal(min(date.fromisoformat(day), today) if day else today), Rules()
    current = session.now()
    tries = [it for it in results.entries if (it.result.deal, it.result.rules) == wanted]
    if (current.deal, current.start.rules) == wanted and current.move_count and not current.is_over:
        stack.tutor.leave()
        stack.close(Play)
        stack.uncover()
    elif tries and (left := _unfinished(tries[-1])):
        claim_win(session)
        is_too_late = has_a_win_after(results.entries, left.id)
        session.go_on_with(left.as_another_try() if is_too_late else left)
    else:
        dealt = deal_round(Preferences(), wanted[0])
        replace_game(session, Dealt(dealt.round, session.saved.preferences))


def _unfinished(entry: ResultEntry) -> Round | None:
    history = entry.result.outcome in ("abandoned", "stuck") and history_in_result(entry.result)
    return round_of(entry, history) if history else None


@command(fresh=False)
def win(session: Session, results: Results) -> Reporting[WinShown, WinShown]:
    """The records come first, as news, because par takes a search."""
    current = session.now()
    if current.status != "won" or not current.result:
        raise GameStateError(say("This game has not been won."))
    # A game that was won, undone and won again has only its first result.
    is_first = current.result.result.move_count == current.move_count
    records: WinShown = describe_records(results.entries, current.result) if is_first else {}
    is_own = records.get("isOwn", False)
    yield News(lambda: records)
    par = yield from silent(session.search_then(lambda it: par_of(it.start)))
    if par is None:
        return records
    played = current.history.played
    return records | {
        "par": par_text(par, played, is_own=is_own),
        "isAtPar": is_own and played <= len(par.moves),
        "coachWin": notation_of(par.moves),
    }
