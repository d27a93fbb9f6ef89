"""What there is to say about a win: the records that it sets, and the line to send to a friend."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Literal, TypedDict

from ..language.sentences import paragraph, say, say_count
from ..play.results import ResultEntry
from ..records import daily
from ..records.tally import scored, tally


class WinShown(TypedDict, total=False):
    isOwn: bool  # by hand, under the standard rules, with no hint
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
    ends: float  # at midnight, in seconds since 1970


class Day(TypedDict):
    date: str
    state: Literal["own", "helped", "open", "future"]


class Month(TypedDict):
    firstWeekday: int  # 0 for Monday
    days: list[Day]


def describe_records(entries: Sequence[ResultEntry], win: ResultEntry) -> WinShown:
    """Measured against the results before it. A first win at a level has no time to beat."""
    win = next((entry for entry in entries if entry.game == win.game), win)  # with its advice
    earlier = [entry for entry in entries if entry.game != win.game]
    before, after = tally(earlier), tally([*earlier, win])
    level, today = win.result.difficulty or "", daily.today()
    *_, last = scored([*earlier, win])
    # A game that was dealt before midnight is still that day's.
    days = [today - timedelta(1), *daily.days_of_the_month(today)]
    day = next((it for it in days if it <= today and daily.daily_deal(it) == win.result.deal), None)
    return {
        "isOwn": last.is_own_win,
        "isBestTime": level in before.fastest and after.fastest[level] is win.result,
        "streak": after.streak if last.is_own_win else 0,
        "isBestStreak": after.streak > before.best_streak,
        "daily": _daily_line([*earlier, win], day) if day else None,
    }


def describe_daily(entries: Sequence[ResultEntry]) -> Daily:
    today = daily.today()
    midnight = datetime.combine(today + timedelta(1), time()).timestamp()
    return {"deal": daily.daily_deal(today), "line": _daily_line(entries, today), "ends": midnight}


def describe_month(entries: Sequence[ResultEntry]) -> Month:
    today = daily.today()
    wins = daily.daily_wins(entries, days := daily.days_of_the_month(today))

    def describe(day: date) -> Day:
        if day in wins:
            return {"date": str(day), "state": "own" if wins[day].is_own_win else "helped"}
        return {"date": str(day), "state": "open" if day <= today else "future"}

    return {"firstWeekday": days[0].weekday(), "days": list(map(describe, days))}


def _daily_line(entries: Sequence[ResultEntry], day: date) -> str | None:
    if (win := daily.daily_wins(entries, [day]).get(day)) is None:
        return None
    result = win.entry.result
    minutes, seconds = divmod(int(result.elapsed), 60)
    took = f"{minutes}:{seconds:02}"
    hints = say_count("With {count} hint.", "With {count} hints.", win.hints)
    return paragraph(
        say_count(
            "FreeCell deal of the day, {date} (#{deal}): won in {count} move and {time}.",
            "FreeCell deal of the day, {date} (#{deal}): won in {count} moves and {time}.",
            result.move_count,
            date=day.isoformat(),
            deal=result.deal,
            time=took,
        ),
        hints if win.hints else say("No hints."),
        None if win.entry.by_hand else say("Not played by hand."),
    )
