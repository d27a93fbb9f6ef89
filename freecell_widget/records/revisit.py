"""A past game, opened again. It leaves no result, but what is written on it is kept."""

from ..base.errors import GameStateError
from ..coach.coach import Coach
from ..language.sentences import say
from ..play.changes import Changes
from ..play.clock import Clock
from ..play.editing import grown_into
from ..play.play import Play, atomic
from ..play.results import ResultEntry, history_in_result
from ..play.round import Round, new_id, round_of
from ..study.study import stored_study
from .kept_studies import KeptStudies, version_of


class Revisit(Play):
    """Create it inside a change. It opens where the game ended, with no time limit."""

    def __init__(
        self, changes: Changes, coach: Coach, entry: ResultEntry, studies: KeptStudies
    ) -> None:
        super().__init__(changes, coach)
        self.result = result = entry.result
        if (history := history_in_result(result)) is None:
            raise GameStateError(say("The moves of that game were not kept."))
        if text := studies.grown_from(entry.game, version_of(str(history.study(result.deal)))):
            history = grown_into(history, stored_study(text))
        left = round_of(entry, history)
        self.put(left._replace(id=new_id(), past_game=entry.game, helped_at=frozenset()))

    @property
    def round(self) -> Round:
        return self._round

    def put(self, current: Round) -> None:
        self.changes.touch()
        self._round = current.settled()
        if current.move_count == self.result.move_count:  # it is only being looked at
            self._round = self._round._replace(clock=Clock(self.result.elapsed))

    @atomic
    def restart(self) -> None:
        self.put(self.round.afresh()._replace(by_hand=False, past_game=self.round.past_game))

    def allow_take_backs(self) -> None:
        raise GameStateError(say("A past game's rules cannot be changed."))

    def check_takes_a_solution(self) -> None:
        raise GameStateError(say("Leave the past game before you load a solution."))
