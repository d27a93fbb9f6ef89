"""The facts of a comparison: how each player did, and where two of them differ."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from ...play.results import Result
from .chance import LEVEL, allowing_for_several, paired_p, win_rate_interval

Surveys = Mapping[str, Sequence[Result]]  # by player, all on the same deals


@dataclass(frozen=True, slots=True)
class PlayerRow:
    """`low` and `high` bound the win rate. `moves` is the mean on the deals that every player won,
    or None if there is no such deal. The last four are totals over all deals."""

    player: str
    won: int
    played: int
    low: float
    high: float
    moves: float | None
    searched: int
    elapsed: float
    hints: int
    faults: int


class Gap(NamedTuple):
    """Between two players. The leader won at least as many deals as the other."""

    leader: str
    other: str
    only_leader: int  # how many deals the leader won and the other did not
    only_other: int
    p: float

    @property
    def is_more_than_chance(self) -> bool:
        return self.p < LEVEL


def rows_of(surveys: Surveys) -> tuple[PlayerRow, ...]:
    shared = won_by_all(surveys)
    return tuple(
        PlayerRow(
            name,
            won := sum(it.won for it in results),
            len(results),
            *win_rate_interval(won, len(results)),
            moves=sum(results[it].move_count for it in shared) / len(shared) if shared else None,
            searched=sum(it.searched or 0 for it in results),
            elapsed=sum(it.elapsed for it in results),
            hints=sum(it.hints for it in results),
            faults=sum(it.error is not None for it in results),
        )
        for name, results in surveys.items()
    )


def gaps_of(surveys: Surveys) -> list[Gap]:
    """For each pair, the surest first."""
    wins = _wins(surveys)
    pairs = list(combinations(sorted(wins, key=lambda name: -len(wins[name])), 2))
    counts = [(len(wins[one] - wins[other]), len(wins[other] - wins[one])) for one, other in pairs]
    p_values = allowing_for_several([paired_p(*count) for count in counts])
    gaps = (Gap(*pair, *count, p) for pair, count, p in zip(pairs, counts, p_values, strict=True))
    return sorted(gaps, key=lambda gap: gap.p)


def won_by_all(surveys: Surveys) -> set[int]:
    """Indexes into the deals."""
    return set.intersection(*_wins(surveys).values())


def won_by_only_some(surveys: Surveys) -> list[int]:
    return sorted(set[int]().union(*_wins(surveys).values()) - won_by_all(surveys))


def _wins(surveys: Surveys) -> dict[str, set[int]]:
    return {
        name: {index for index, result in enumerate(results) if result.won}
        for name, results in surveys.items()
    }
