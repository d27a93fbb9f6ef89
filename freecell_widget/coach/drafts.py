"""Whether a position that is being set up can be won, and why not."""

from typing import Literal, NamedTuple

from ..engine.cards import Card
from ..engine.draft import Draft
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .filling import fill_in
from .knowledge.knowledge import Knowledge
from .losses.facts import Obstacle, cards_in


class DraftVerdict(NamedTuple):
    """Where cards are left over, it is about the best way that was found to fill them in."""

    outlook: Outlook | Literal["searching"] = "searching"
    obstacle: Obstacle | None = None

    @property
    def culprits(self) -> tuple[Card, ...]:
        return cards_in(self.obstacle)


def judge_draft(draft: Draft) -> Search[DraftVerdict]:
    """A loss is yielded as news as soon as it is proven, since its obstacle can take longer."""
    if (position := draft.position) is None:
        return DraftVerdict("winnable" if (yield from fill_in(draft)) else "unknown")
    knowledge = Knowledge()
    if (outlook := (yield from knowledge.outlook(position))) != "unwinnable":
        return DraftVerdict(outlook)
    yield DraftVerdict(outlook)
    loss = yield from knowledge.loss(position)
    return DraftVerdict(outlook, loss.obstacle)
