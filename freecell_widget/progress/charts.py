"""The charts of Progress. Each is a row with one bar for each game, and a figure in words."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from ..coach.reviews.habits import Habits
from ..language.sentences import say, say_count
from ..pictures.bars import bars_svg
from ..pictures.chart import AMBER, BLUE, RED
from ..pictures.markup import Markup
from .examining import PastGame
from .weakness import causes_in, games_by_cause
from .words import FEWEST_FOR_A_TREND, weakness_name

Values = list[float | None]


class Chart(NamedTuple):
    title: str
    figure: str
    svg: Markup


def chart_groups(games: Sequence[PastGame]) -> list[tuple[str, list[Chart]]]:
    """Each group has its heading. One with nothing to show is left out."""
    groups = [
        (say("Games"), _results(games) if games else []),
        (say("Losing moves"), _causes(games)),
        (say("Habits"), _habits(games)),
    ]
    return [(heading, charts) for heading, charts in groups if charts]


def _results(games: Sequence[PastGame]) -> list[Chart]:
    wins, hints = [it.result.won for it in games], [it.result.hints for it in games]
    won = say("{won} of {played}", won=sum(wins), played=len(games))
    return [
        _chart(say("Won"), won, list(wins), BLUE),
        *_over_par(games),
        _chart(say("Hints"), say("{count} in all", count=sum(hints)), list(hints), AMBER),
    ]


def _over_par(games: Sequence[PastGame]) -> list[Chart]:
    """A win at par or under it has no bar."""
    over = [game.findings.over_par if game.findings else None for game in games]
    if not (known := [moves for moves in over if moves is not None]):
        return []
    bars: Values = [moves and max(moves, 0) for moves in over]
    return [_chart(say("Moves over par"), _average(known, _whole), bars, AMBER)]


def _causes(games: Sequence[PastGame]) -> list[Chart]:
    by_cause = games_by_cause(games)
    top = max((causes_in(game).count(cause) for game in games for cause in by_cause), default=1)
    return [
        _chart(
            weakness_name(cause),
            say_count("in {count} game", "in {count} games", len(by_cause[cause])),
            [causes_in(game).count(cause) if game.findings else None for game in games],
            RED,
            top,
        )
        for cause in sorted(by_cause, key=lambda it: (it == "other", -len(by_cause[it])))
    ]


def _habits(games: Sequence[PastGame]) -> list[Chart]:
    def values(habit: Callable[[Habits], float | None]) -> Values:
        return [habit(game.findings.habits) if game.findings else None for game in games]

    def percent(share: float) -> str:
        return say("{number}%", number=round(100 * share))

    rows = [
        (say("Moves that left no free cell"), values(lambda it: it.full_cells), percent),
        (say("Moves that a card waits in a cell"), values(lambda it: it.cell_wait), _whole),
        (say("Moves until a column is empty"), values(lambda it: it.first_column), _whole),
    ]
    return [
        _chart(title, _average(known, written), row, BLUE)
        for title, row, written in rows
        if (known := [value for value in row if value is not None])
    ]


def _whole(moves: float) -> str:
    return str(round(moves))


def _average(values: Sequence[float], written: Callable[[float], str]) -> str:
    """It only says how a figure has changed, because a habit is neither good nor bad in itself."""
    half = len(values) // 2
    if half >= FEWEST_FOR_A_TREND:
        early, late = written(fmean(values[:half])), written(fmean(values[-half:]))
        if early != late:
            return say("{early} at first, {late} lately", early=early, late=late)
    return say("{number} on average", number=written(fmean(values)))


def _chart(title: str, figure: str, values: Values, colour: str, top: float = 0) -> Chart:
    top = top or max(filter(None, values), default=1)
    return Chart(title, figure, bars_svg(values, top, colour))
