"""The goal of playing one of the answers that an author has listed."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from ...engine.position import Position
from ..lines import line_of
from .base import BaseGoal, cards_in


@dataclass(frozen=True, repr=False)
class Answers(BaseGoal):
    """Each answer is its moves from `start`, and what the learner then reads, if anything."""

    start: Position
    answers: tuple[tuple[str, str | None], ...]
    is_a_choice = True

    def __call__(self, position: Position) -> bool:
        return position.key in self._comments

    def comment(self, position: Position) -> str | None:
        return self._comments[position.key]

    def essence(self) -> str:
        ends = (line_of(self.start, moves)[-1].position for moves, _ in self.answers)
        return " or ".join(sorted({cards_in(end, in_any_order=True) for end in ends}))

    def written(self, start: Position) -> object:
        if start != self.start:
            return None
        return {"answers": [{"moves": moves, "text": text or ""} for moves, text in self.answers]}

    def __repr__(self) -> str:
        return f"<Goal: play {' or '.join(moves for moves, _ in self.answers)}>"

    @cached_property
    def _comments(self) -> dict[Hashable, str | None]:
        last_first = reversed(self.answers)
        return {line_of(self.start, moves)[-1].position.key: text for moves, text in last_first}
