"""A player's results: those of their journal, or those of the session if there is none."""

from collections.abc import Sequence
from operator import is_

from ..base.errors import GameStateError
from ..language.sentences import say
from ..play.results import ResultEntry
from ..play.round import Round
from ..play.session import Session
from .keeper import Keeper
from .revisit import Revisit
from .tally import Tally, scored, tally, with_advice


class Results:
    def __init__(self, session: Session, keeper: Keeper) -> None:
        self._session, self._keeper = session, keeper
        self._known: tuple[tuple[object, ...], Tally] | None = None

    @property
    def entries(self) -> Sequence[ResultEntry]:
        """Oldest first, with what other boards have added."""
        if self._keeper.journal:
            self._keeper.journal.read()
        return self._last_read()

    @property
    def tally(self) -> Tally:
        """Every snapshot shows it, so it is worked out again only when the results change."""
        saved, contents = self._session.saved, self._keeper.logbook.last_read
        sources = contents.results, saved.past, saved.round.result, saved.round.start
        if not (self._known and all(map(is_, sources, self._known[0]))):
            self._known = sources, tally(self._last_read(), saved.round)
        return self._known[1]

    def hints_behind(self, current: Round) -> int:
        """Its own, or all that count against its game."""
        ended = (it.hints for it in scored(self.entries) if it.entry.game == current.origin)
        return max(current.hints, next(ended, 0))

    def revisit(self, game: str) -> Revisit:
        session, keeper = self._session, self._keeper
        if (entry := next((it for it in self.entries if it.game == game), None)) is None:
            raise GameStateError(say("That game is no longer in the record."))
        keeper.studies.note()
        return Revisit(session.changes, session.coach, entry, keeper.logbook.last_read.studies)

    def _last_read(self) -> Sequence[ResultEntry]:
        contents = self._keeper.logbook.last_read
        if self._keeper.journal:
            return contents.results
        return with_advice(self._session.saved.entries, contents.advice)
