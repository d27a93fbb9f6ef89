"""What there is to say about a win: the records that it sets, and the line to send to a friend."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import TypedDict

from ..language.sentences import paragraph, say, say_count
from ..play.results import ResultEntry
from ..records import daily
from ..records.tally import tally


class WinShown(TypedDict, total=False):
    isBestTime: bool
    streak: int
    isBestStreak: bool
    daily: str | None  # the line to send to a friend, if this was the deal of the day
    par: str
    isAtPar: bool
    coachWin: str


class Daily(TypedDict):
    deal: int
    line: str | None  # once it is won


def describe_records(entries: Sequence[ResultEntry], win: ResultEntry) -> WinShown:
    """Measured against the results before it. A first win at a level has no time to beat."""
    earlier = [entry for entry in entries if entry.game != win.game]
    before, after = tally(earlier), tally([*earlier, win])
    level = win.result.difficulty or ""
    today = daily.today()
    # A game that was dealt before midnight is still that day's.
    days = [
        day for day in (today, today - timedelta(1)) if daily.daily_deal(day) == win.result.deal
    ]
    return {
        "isBestTime": level in before.fastest and after.fastest[level] is win.result,
        "streak": after.streak,
        "isBestStreak": after.streak > before.best_streak,
        "daily": _daily_line([*earlier, win], days[0]) if days else None,
    }


def describe_daily(entries: Sequence[ResultEntry]) -> Daily:
    today = daily.today()
    return {"deal": daily.daily_deal(today), "line": _daily_line(entries, today)}


def _daily_line(entries: Sequence[ResultEntry], day: date) -> str | None:
    if (win := daily.daily_win(entries, day)) is None:
        return None
    result = win.result
    minutes, seconds = divmod(int(result.elapsed), 60)
    time = f"{minutes}:{seconds:02}"
    hints = say_count("With {count} hint.", "With {count} hints.", result.hints)
    return paragraph(
        say_count(
            "FreeCell deal of the day, {date} (#{deal}): won in {count} move and {time}.",
            "FreeCell deal of the day, {date} (#{deal}): won in {count} moves and {time}.",
            result.move_count,
            date=day.isoformat(),
            deal=result.deal,
            time=time,
        ),
        hints if result.hints else say("No hints."),
        None if win.by_hand else say("Not played by hand."),
    )
