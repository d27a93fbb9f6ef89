"""All that is known about the positions of one game, and the searches that add to it."""

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Position
from ...solver.efforts import Outlook
from ...solver.slices import Search
from ..lines import Line
from ..losses.explain import MAX_POSITIONS, Loss, explain_loss
from ..losses.facts import Searched
from ..losses.reach import MOST_NEAR
from .memory import Finding, Plans, Recent
from .short_wins import ShortWins
from .wins import Prover

# The short wins are forgotten all at once, because each of them rests on others.
MOST_SHORT_WINS = 20_000


class Knowledge:
    def __init__(self) -> None:
        self.prover = Prover()
        self.plans = Plans()
        # By the position after a losing option: the cards that its explanation is about.
        self.culprits: Recent[Position, tuple[Card, ...]] = Recent(200)
        self._option_wins: Recent[Position, dict[Move, Line]] = Recent(20)
        self._losses: Recent[Position, tuple[int, Loss]] = Recent(200)
        self._short_wins = ShortWins()

    def known(self, position: Position) -> Outlook:
        """The outlook as far as it is known without a search."""
        return "winnable" if position in self.plans else self.prover.known(position)

    def outlook(self, position: Position, budget: int | None = None) -> Search[Outlook]:
        if position in self.plans:
            return "winnable"
        return (yield from self.prover.outlook(position, budget))

    def find(self, position: Position, budget: int | None = None) -> Search[Finding]:
        """The outlook, and the plan if there is a win."""
        plan = self.plans.recall(position)
        line = plan.line if plan else (yield from self.prover.model_win(position, budget))
        if not line:
            return Finding(position, (yield from self.outlook(position, budget)))
        if not plan:
            self.short_wins().keep(position, line)
        # Keeping a plan again stops other searches from crowding out the rest of it.
        return self.plans.keep(position, line)

    def option_wins(self, position: Position) -> dict[Move, Line]:
        """The wins that were found for a position's options, by first move. Callers add to it."""
        wins = self._option_wins.get(position) or {}
        self._option_wins.put(position, wins)
        return wins

    def short_wins(self) -> ShortWins:
        """Callers add to it."""
        if len(self._short_wins) > MOST_SHORT_WINS:
            self._short_wins = ShortWins()
        return self._short_wins

    def loss(self, position: Position, budget: int = MAX_POSITIONS) -> Search[Loss]:
        """Why a position that is proven lost is lost."""
        spent, loss = self._losses.get(position) or (0, None)
        if loss is None or (loss.obstacle == Searched() and spent < budget):
            # If the proof alone met more positions, no obstacle can be proven within the budget.
            is_too_open = self.prover.leads_to_at_least(position) > budget
            most = min(budget, MOST_NEAR) if is_too_open else budget
            loss = yield from explain_loss(position, max_positions=most)
            self._losses.put(position, (budget, loss))
        return loss
