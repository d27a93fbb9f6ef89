"""A study that is being written. That is no game, so it has no clock and leaves no result."""

from ..base.errors import GameStateError
from ..coach.coach import Coach
from ..language.sentences import say
from ..play.changes import Changes
from ..play.dealing import Preferences, deal_round
from ..play.play import Play, atomic
from ..play.round import Round
from ..study.study import Study


class Editor(Play):
    """Create it inside a change. `origin` is the id under which the study is kept."""

    def __init__(self, changes: Changes, coach: Coach, study: Study, origin: str) -> None:
        super().__init__(changes, coach)
        self.put(deal_round(Preferences(), study).round._replace(past_game=origin))

    @property
    def round(self) -> Round:
        return self._round

    @property
    def subject(self) -> str:
        return self.round.history.tags.title or super().subject

    def put(self, current: Round) -> None:
        self.changes.touch()
        self._round = current

    @atomic
    def restart(self) -> None:
        self.go_to_move(0)

    def set_paused(self, paused: bool) -> None:
        if paused:
            raise GameStateError(say("No clock runs while you write a study."))

    def set_time_limit(self, seconds: object) -> None:
        raise GameStateError(say("No clock runs while you write a study."))

    def allow_take_backs(self) -> None:
        raise GameStateError(say("A chapter's rules are chosen when its position is set up."))

    def check_takes_a_solution(self) -> None:
        raise GameStateError(say("Leave the study before you load a solution."))
