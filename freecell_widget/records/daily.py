"""The deal of the day, which is the same for every player."""

import datetime
from collections.abc import Iterable

from ..base.words import quoted
from ..engine.rules import Rules
from ..play.results import ResultEntry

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


def daily_win(entries: Iterable[ResultEntry], date: datetime.date) -> ResultEntry | None:
    """The first win of that date's deal under the standard rules, from that date on."""
    deal = daily_deal(date)
    for entry in entries:
        result = entry.result
        is_that_game = result.deal == deal and result.won and result.rules == Rules()
        if is_that_game and result.when and result.when.astimezone().date() >= date:
            return entry
    return None
