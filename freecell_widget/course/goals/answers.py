"""The goal of playing one of the answers that an author has listed."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from ...engine.position import Position
from ..lines import line_of
from .base import BaseGoal


@dataclass(frozen=True, repr=False)
class Answers(BaseGoal):
    """Each answer is its moves from `start`, and what the learner then reads, if anything."""

    start: Position
    answers: tuple[tuple[str, str | None], ...]
    is_a_choice = True

    def __call__(self, position: Position) -> bool:
        return position.key in _comments(self)

    def comment(self, position: Position) -> str | None:
        return _comments(self)[position.key]

    def written(self, start: Position) -> object:
        if start != self.start:
            return None
        return {"answers": [{"moves": moves, "text": text or ""} for moves, text in self.answers]}

    def __repr__(self) -> str:
        return f"<Goal: play {' or '.join(moves for moves, _ in self.answers)}>"


@lru_cache(maxsize=64)
def _comments(goal: Answers) -> dict[Hashable, str | None]:
    ends = ((line_of(goal.start, moves)[-1].position, text) for moves, text in goal.answers[::-1])
    return {end.key: text for end, text in ends}
