"""The searches about the round in play, such as a hint. Cells and commands both come here."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..base.errors import GameStateError
from ..coach.analysis import Analysis, Option
from ..coach.coach import Hint
from ..coach.nudges import Nudge
from ..coach.reviews.review import Review
from ..coach.reviews.reviewed import Reviewed
from ..coach.reviews.reviewing import review
from ..coach.turning_point import turning_point
from ..engine.moves import Move
from ..engine.replay import Moves, Replay
from ..solver.efforts import Outlook
from ..solver.slices import Search, at_once, finish, with_news
from ..study.study import Study
from .history import History
from .nudging import GivenNudge, after_asking
from .play import Moving, atomic
from .round import Round
from .several_moves import reading_of

T = TypeVar("T")


class Overtaken(Exception):
    """The round changed during a search, so the answer no longer applies."""


def finish_in_time(search: Callable[[], Search[T]]) -> T:
    """Run a search to its end, and again if another thread has changed the round meanwhile."""
    while True:
        try:
            return finish(search())
        except Overtaken:
            continue


class Play(Moving):
    """All that can be done to a round: its moves, and the searches whose answers change it."""

    def search_then(
        self, search: Callable[[Round], Search[T]], apply: Callable[[T], object] | None = None
    ) -> Search[T]:
        """Search without the lock, and apply the answer. Raises Overtaken if the round changes."""
        current = self.now()

        def check() -> None:
            if self.round.situation != current.situation:
                raise Overtaken

        def conclude(found: T) -> T:
            self.now()
            check()
            if apply:
                apply(found)
            return found

        under_way = search(current)
        while True:
            try:
                news = next(under_way)
            except StopIteration as end:
                return self.changes.make(partial(conclude, end.value))
            yield news
            check()

    def hint(self, *, shows_news: bool = False, is_counted: bool = False) -> Search[Hint]:
        """With `is_counted`, it goes on with a hint that has been counted already."""
        return self._counted_as_a_hint(self.adviser.hint, shows_news, is_counted)

    def nudge(self) -> Search[Nudge]:
        """Nudges for one aim count as one hint. Its news gives no aim, so that does not count."""

        def search(current: Round) -> Search[GivenNudge]:
            history = self.require("playing", "won").history
            found = yield from self.adviser.nudge(history)
            return (yield from after_asking(self.adviser.coach, current.nudge, history, found))

        def keep(given: GivenNudge) -> None:
            current = self.round
            is_new = current.status == "playing" and not given.is_repeat
            self.put(current._replace(hints=current.hints + is_new, nudge=given))

        return (yield from self.search_then(search, keep)).nudge

    @atomic
    def give_up_nudge(self) -> None:
        if given := self.round.nudge:
            self.put(self.round._replace(nudge=given._replace(is_given_up=True)))

    def analyze(self, *, shows_news: bool = False) -> Search[Analysis]:
        return self._counted_as_a_hint(self.adviser.analyze, shows_news)

    def analyze_further(self, analysis: Analysis) -> Search[Analysis]:
        """It goes on with an analysis of this position, so it is not another hint."""
        return self.search_then(lambda it: self.adviser.analyze_further(it.history, analysis))

    def explain(self, move: Move | str) -> Search[Option]:
        return self._counted_as_a_hint(lambda history: self.adviser.explain(history, move), False)

    def outlook(self) -> Search[Outlook]:
        return self.search_then(lambda current: self.adviser.outlook(current.history))

    def rewind(self) -> Search[int]:
        """Undo to the last position known to be winnable. Returns how many moves that is."""

        def steps_back(current: Round) -> Search[int]:
            self.require("playing", "won")
            played = current.history.played
            point = yield from turning_point(
                played + 1,
                lambda number: self.adviser.outlook(current.history.stepped(number - played)),
            )
            if point.last_winnable is None:
                raise GameStateError("No position of this game is known to be winnable.")
            return played - point.last_winnable

        return self.search_then(steps_back, self.undo)

    def review(self) -> Search[Review]:
        def search(current: Round) -> Search[Review]:
            start, history = current.start, current.history
            others = (Reviewed(start, *line) for line in history.side_lines())
            count = current.move_count
            return review(start, history.line, history.given, count, others, current.study)

        return self.search_then(search)

    def _counted_as_a_hint(
        self, search: Callable[[History], Search[T]], shows_news: bool, is_counted: bool = False
    ) -> Search[T]:
        """It counts once, as soon as the player sees anything: its answer, or else its news."""

        def count(found: object) -> None:
            nonlocal is_counted
            current, is_new = self.round, self.round.status == "playing" and not is_counted
            is_counted = True
            hint = found if isinstance(found, Hint) else current.hint
            nudge = None if hint and hint.outlook == "unwinnable" else current.nudge
            self.put(current._replace(hints=current.hints + is_new, hint=hint, nudge=nudge))

        def on_news(news: object) -> object:
            if shows_news:
                self.changes.make(partial(count, news))
            return news

        helping = self.search_then(lambda _: search(self.require("playing", "won").history), count)
        return with_news(helping, on_news)

    def play(self, moves: Moves | Study) -> Callable[[], Search[Replay]]:
        """The moves are read once, and their search can then be run again if it is overtaken."""
        reached = reading_of(moves, self.round.start)
        return lambda: self.search_then(
            lambda current: at_once(reached(self.require("playing").history)),
            lambda found: self._advance(found.turns),
        )
