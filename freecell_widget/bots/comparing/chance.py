"""What counts of wins say, once chance is allowed for."""

from collections.abc import Sequence
from math import exp, fsum, lgamma, log, sqrt

LEVEL = 0.05
_Z = 1.959963984540054  # a normal variable strays further than this with a chance of LEVEL


def win_rate_interval(won: int, played: int) -> tuple[float, float]:
    """Wilson's, which holds up for few deals, and for rates near 0 or 1."""
    if not played:
        return 0.0, 1.0
    middle, weight = won + _Z**2 / 2, played + _Z**2
    spread = _Z * sqrt(won * (played - won) / played + _Z**2 / 4)
    low, high = (middle - spread) / weight, (middle + spread) / weight
    return low if won else 0.0, high if won < played else 1.0


def paired_p(only_one: int, only_other: int) -> float:
    """McNemar's exact test, two-sided, on the deals that just one of two players won."""
    count = only_one + only_other
    tail = fsum(
        exp(lgamma(count + 1) - lgamma(wins + 1) - lgamma(count - wins + 1) - count * log(2))
        for wins in range(min(only_one, only_other) + 1)
    )
    return min(2 * tail, 1.0)


def allowing_for_several(p_values: Sequence[float]) -> list[float]:
    """Holm's correction. Among many equal players, some pair would otherwise seem to differ."""
    corrected, highest = list(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        corrected[index] = min(highest, 1.0)
    return corrected
