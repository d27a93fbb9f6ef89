"""Lessons on the rules."""

from ..engine.position import Position
from ..engine.rules import Rules
from .guided import GuidedStep
from .lesson import Goal, Lesson

BY_HAND = Rules(autoplay="off")


def rules_lessons() -> tuple[Lesson, ...]:
    return (_foundations(),)


def _foundations() -> Lesson:
    steps = [
        GuidedStep(
            Position.from_piles(["KS"], rules=BY_HAND),
            "You win by moving all 52 cards to the four foundations at the top right, which we "
            "call home. Only K♠ is left. Drag it onto Q♠, or click it and then click Q♠.",
            Goal.win(),
            hint="The spades are on the last foundation.",
            _solution="1h",
            _closing="That is a win: each foundation holds one suit, from the ace to the king.",
        ),
        GuidedStep(
            Position.from_piles(["KH", "JH", "KC QH"], rules=BY_HAND),
            "A foundation takes its suit in order. Send these four cards home.",
            Goal.win(),
            hint="The hearts have reached 10♥, so the jack is next.",
            _solution="2h 3h 1h 3h",
            _closing="Only the card at the open end of a column can move, so K♣ had to wait.",
        ),
    ]
    return Lesson("foundations", "The goal and the foundations", steps)
