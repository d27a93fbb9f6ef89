"""Why a question has no answer."""

from dataclasses import dataclass

from ...engine.moves import Move


@dataclass(frozen=True)
class NoMoveFollows:
    pass


@dataclass(frozen=True)
class OnlyMistakes:
    """The main move is marked as a mistake, and no other is marked as good."""


@dataclass(frozen=True)
class AnswerChangesNothing:
    answer: Move


@dataclass(frozen=True)
class AnswerIsAMistake:
    """The two lead to one position, apart from the order of the cells and columns."""

    answer: Move
    mistake: Move


@dataclass(frozen=True)
class LimitWithoutGoal:
    limit: int


@dataclass(frozen=True)
class GoalAlreadyReached:
    pass


@dataclass(frozen=True)
class GoalNotReached:
    """By the line that follows, as far as any mistake in it. Another line may reach it."""


@dataclass(frozen=True)
class GoalReachedLate:
    moves: int
    limit: int


QuestionFault = (
    NoMoveFollows
    | OnlyMistakes
    | AnswerChangesNothing
    | AnswerIsAMistake
    | LimitWithoutGoal
    | GoalAlreadyReached
    | GoalNotReached
    | GoalReachedLate
)
