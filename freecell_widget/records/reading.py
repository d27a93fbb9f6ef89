"""Someone's study or saved game, opened to be read. It has no clock, and leaves no result."""

from ..base.errors import GameStateError
from ..coach.coach import Coach
from ..language.sentences import say
from ..play.changes import Changes
from ..play.play import Play, atomic
from ..play.round import Round, new_id


class Reading(Play):
    """Create it inside a change. It has an id of its own, so no record takes it for that game."""

    def __init__(self, changes: Changes, coach: Coach, of: Round) -> None:
        super().__init__(changes, coach)
        self.put(Round(new_id(), of.history, of.deal, of.difficulty, by_hand=False))

    @property
    def round(self) -> Round:
        return self._round

    def put(self, current: Round) -> None:
        self.changes.touch()
        self._round = current

    @atomic
    def restart(self) -> None:
        self.go_to_move(0)

    def set_time_limit(self, seconds: object) -> None:
        raise _only_read()

    def allow_take_backs(self) -> None:
        raise _only_read()

    def check_takes_a_solution(self) -> None:
        raise _only_read()


def _only_read() -> GameStateError:
    return GameStateError(say("That cannot be done while you read. Press Stop reading first."))
