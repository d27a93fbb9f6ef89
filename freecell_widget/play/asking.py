"""Asking the coach about the round in play, and counting that as help where it is."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import TypeVar

from ..base.errors import GameStateError
from ..coach.analysis import Analysis, Option
from ..coach.coach import Coach, Hint
from ..coach.nudges import Nudge
from ..coach.reviews import reviewing
from ..coach.reviews.review import Review
from ..coach.reviews.reviewed import Reviewed
from ..coach.turning_point import turning_point
from ..engine.moves import Move
from ..engine.position import Position
from ..solver.efforts import Outlook
from ..solver.slices import Search, with_news
from .history import History
from .nudging import GivenNudge, after_asking
from .play import Play
from .results import is_unaided
from .round import Round

T = TypeVar("T")


def hint(play: Play, *, shows_news: bool = False) -> Search[Hint]:
    return _counted_as_a_hint(play, lambda coach, position: coach.hint(position), shows_news)


def nudge(play: Play) -> Search[Nudge]:
    """Nudges for one aim count as one hint. Its news gives no aim, so that does not count."""

    def search(current: Round) -> Search[GivenNudge]:
        history = play.require("playing", "won").history
        found = yield from play.coach_at(history).nudge(history.position)
        return (yield from after_asking(play.coach, current.nudge, history, found))

    def keep(given: GivenNudge) -> None:
        play.put(_helped(play, "nudge", not given.is_repeat)._replace(nudge=given))

    return (yield from play.search_then(search, keep)).nudge


def give_up_nudge(play: Play) -> None:
    """Inside a change."""
    if given := play.round.nudge:
        play.put(play.round._replace(nudge=given._replace(is_given_up=True)))


def analyze(play: Play, *, shows_news: bool = False) -> Search[Analysis]:
    def search(coach: Coach, position: Position) -> Search[Analysis]:
        history = play.round.history
        coach.learn_line(history.position, history.turns[history.played :])
        return coach.analyze(position)

    return _counted_as_a_hint(play, search, shows_news)


def analyze_further(play: Play, analysis: Analysis) -> Search[Analysis]:
    """It goes on with an analysis of this position, so it is not another hint."""
    return play.search_then(
        lambda it: play.coach_at(it.history).analyze_further(it.position, analysis)
    )


def explain(play: Play, move: Move | str) -> Search[Option]:
    return _counted_as_a_hint(play, lambda coach, position: coach.explain(position, move), False)


def outlook(play: Play) -> Search[Outlook]:
    return play.search_then(lambda current: _outlook_at(play, current.history))


def rewind(play: Play) -> Search[int]:
    """Undo to the last position known to be winnable. Returns how many moves that is."""

    def steps_back(current: Round) -> Search[int]:
        play.require("playing", "won")
        played = current.history.played
        point = yield from turning_point(
            played + 1,
            lambda number: _outlook_at(play, current.history.stepped(number - played)),
        )
        if point.last_winnable is None:
            raise GameStateError("No position of this game is known to be winnable.")
        return played - point.last_winnable

    return play.search_then(steps_back, play.undo)


def review(play: Play, hints_behind: Callable[[Round], int]) -> Search[Review]:
    """It is no hint, but it shows ways to win, so it counts against the deal's next win."""

    def search(current: Round) -> Search[Review]:
        if current.move_count:
            play.changes.make(lambda: play.put(play.round.advised("review", is_a_hint=False)))
        start, history = current.start, current.history
        others = (Reviewed(start, *line) for line in history.side_lines())
        count, game = current.move_count, current.chapter
        is_own = is_unaided(current.by_hand, start.rules, hints_behind(current))
        return reviewing.review(start, history.line, history.given, count, others, game, is_own)

    return play.search_then(search)


def _counted_as_a_hint(
    play: Play,
    search: Callable[[Coach, Position], Search[T]],
    shows_news: bool,
) -> Search[T]:
    """All advice on one position counts once, as soon as the player sees its answer or news."""

    def count(found: object) -> None:
        current = _helped(play, "hint")
        hint = found if isinstance(found, Hint) else current.hint
        nudge = None if hint and hint.outlook == "unwinnable" else current.nudge
        play.put(current._replace(hint=hint, nudge=nudge))

    def on_news(news: object) -> object:
        if shows_news:
            play.changes.make(partial(count, news))
        return news

    def asking(current: Round) -> Search[T]:
        play.require("playing", "won")
        return search(play.coach_at(current.history), current.position)

    return with_news(play.search_then(asking, count), on_news)


def _helped(play: Play, kind: str, counts: bool = True) -> Round:
    current = play.round
    advice = sha256(f"{kind} {current.position.key}".encode()).hexdigest()[:12]
    if current.status != "playing" or advice in current.helped_at:
        return current
    return (play.hinted(advice) if counts else current)._replace(
        helped_at=current.helped_at | {advice}
    )


def _outlook_at(play: Play, history: History) -> Search[Outlook]:
    return play.coach_at(history).outlook(history.position)
