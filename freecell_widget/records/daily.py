"""The deal of the day, which is the same for every player."""

import calendar
import datetime
from collections.abc import Iterable

from ..base.words import quoted
from ..engine.rules import Rules
from ..play.results import ResultEntry
from .tally import Scored, scored

# These must never change. Of the deals up to 32,000 only one cannot be won, and the stride shares
# no factor with the count of the others, so none comes again for 87 years.
_UNWINNABLE, _WINNABLE_COUNT, _STRIDE = 11_982, 31_999, 19_777


def today() -> datetime.date:
    return datetime.date.today()


def daily_deal(date: datetime.date | None = None) -> int:
    """The deal for that date, or for today on this computer. The standard rules can win it."""
    if date is None:
        date = today()
    elif not isinstance(date, datetime.date):
        raise TypeError(f"date must be a datetime.date, not {quoted(date)}.")
    deal = date.toordinal() * _STRIDE % _WINNABLE_COUNT + 1
    return deal + (deal >= _UNWINNABLE)


def daily_wins(
    entries: Iterable[ResultEntry], days: Iterable[datetime.date]
) -> dict[datetime.date, Scored]:
    """For each day, the first win of its deal under the standard rules, from that day on."""
    by_deal, wins = {daily_deal(day): day for day in days}, dict[datetime.date, Scored]()
    for it in scored(entry for entry in entries if entry.result.deal in by_deal):
        result = it.entry.result
        day = by_deal[result.deal or 0]
        is_in_time = result.when and result.when.astimezone().date() >= day
        if result.won and result.rules == Rules() and is_in_time:
            wins.setdefault(day, it)
    return wins


def days_of_the_month(today: datetime.date) -> list[datetime.date]:
    _, count = calendar.monthrange(today.year, today.month)
    return [today.replace(day=day) for day in range(1, count + 1)]
