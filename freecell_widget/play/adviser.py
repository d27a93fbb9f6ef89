"""Who answers a player's questions about the round in play."""

from ..coach.analysis import Analysis, Option
from ..coach.coach import Coach, Hint
from ..coach.nudges import Nudge
from ..engine.moves import Move
from ..language.sentences import say, say_count
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .history import History


class Adviser:
    """It advises towards the win. A lesson's step has one that advises towards its goal."""

    def __init__(self, coach: Coach) -> None:
        self.coach = coach

    def hint(self, history: History) -> Search[Hint]:
        return self.coach.hint(history.position)

    def nudge(self, history: History) -> Search[Nudge]:
        return self.coach.nudge(history.position)

    def outlook(self, history: History) -> Search[Outlook]:
        return self.coach.outlook(history.position)

    def analyze(self, history: History) -> Search[Analysis]:
        return self.coach.analyze(history.position)

    def analyze_further(self, history: History, analysis: Analysis) -> Search[Analysis]:
        return self.coach.analyze_further(history.position, analysis)

    def explain(self, history: History, move: Move | str) -> Search[Option]:
        return self.coach.explain(history.position, move)

    def is_sure(self, hint: Hint) -> bool:
        """Whether the hint has a move that is proven to lead there, and not a guess."""
        return hint.move is not None and hint.outlook == "winnable"

    def rewound(self, moves: int) -> str:
        """What a rewind of so many moves has done."""
        if not moves:
            return say("Nothing was undone, because the game can still be won.")
        return say_count(
            "Went back {count} move, to the last position where the game can still be won.",
            "Went back {count} moves, to the last position where the game can still be won.",
            moves,
        )
