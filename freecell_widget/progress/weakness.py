"""What has cost a player most. The rule is stated in docs/records.md."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..coach.losses.blame import Cause
from ..coach.slips import SlipKind
from .examining import PastGame
from .findings import Findings, Mistake

Weakness = Literal[Cause, "detours"]

GAMES_FOR_A_CAUSE = 3
GAMES_FOR_DETOURS = 5
TIMES_FOR_A_SLIP = 2
DETOUR_SHARE = 10  # one move in so many


class Case(NamedTuple):
    game: PastGame
    mistake: Mistake


def weakness_in(games: Sequence[PastGame]) -> Weakness | None:
    by_cause: dict[Cause, list[int]] = {
        cause: numbers
        for cause, numbers in games_by_cause(games).items()
        if cause != "other" and len(numbers) >= GAMES_FOR_A_CAUSE
    }

    def weight(cause: Cause) -> tuple[int, int, int]:
        """A tie goes to the latest. Within a game, the latest loss comes first."""
        latest = by_cause[cause][-1]
        return len(by_cause[cause]), latest, -causes_in(games[latest]).index(cause)

    if by_cause:
        return max(by_cause, key=weight)
    wasteful = sum(bool(game.findings and is_wasteful(game.findings)) for game in games)
    return "detours" if wasteful >= GAMES_FOR_DETOURS else None


def games_by_cause(games: Sequence[PastGame]) -> dict[Cause, list[int]]:
    """The indexes of the games in which each cause lay behind a loss, in order."""
    found: dict[Cause, list[int]] = {}
    for index, game in enumerate(games):
        for cause in dict.fromkeys(causes_in(game)):
            found.setdefault(cause, []).append(index)
    return found


def causes_in(game: PastGame) -> tuple[Cause, ...]:
    """One for each of the player's losing moves."""
    losses = game.findings.losses if game.findings else ()
    return tuple(loss.blame.cause for loss in losses if loss.blame)


def is_wasteful(findings: Findings) -> bool:
    return findings.saved * DETOUR_SHARE >= findings.own_moves > 0


def commonest_slip(games: Sequence[PastGame]) -> tuple[SlipKind, int] | None:
    """The reason that most slow moves had, and how many. A tie goes to the latest."""
    slow = (it for game in reversed(games) if game.findings for it in game.findings.slow)
    counts = Counter(it.slip.kind for it in slow if it.slip).most_common(1)
    return counts[0] if counts and counts[0][1] >= TIMES_FOR_A_SLIP else None


def kind_of(mistake: Mistake) -> Weakness:
    return mistake.blame.cause if mistake.blame else "detours"


def cases_in(games: Sequence[PastGame], weakness: Weakness | None) -> list[Case]:
    """Every mistake: the weakness, then other losses, then detours.

    Within each, the games take turns, the latest first. Of the detours, those with the commonest
    reason come first.
    """
    ranked, commonest = [], commonest_slip(games)
    for age, game in enumerate(reversed(games)):
        seen: list[Weakness] = []
        for mistake in (*game.findings.losses, *game.findings.detours) if game.findings else ():
            kind = kind_of(mistake)
            is_typical = bool(mistake.slip and commonest and mistake.slip.kind == commonest[0])
            rank = kind != weakness, kind == "detours", not is_typical, seen.count(kind), age
            ranked.append((rank, Case(game, mistake)))
            seen.append(kind)
    return [case for _, case in sorted(ranked, key=lambda it: it[0])]
