"""The Results panel: the journal's statistics, or this board's if there is no journal."""

from collections.abc import Sequence
from typing import TypedDict

from ...course.puzzles.table import THEMES, all_puzzles
from ...course.puzzles.trainer import trainer_level
from ...course.running.tutor import Tutor
from ...engine.rules import Rules
from ...play.results import Result, ResultEntry
from ...records.keeper import Keeper
from ...records.results import Results
from ...records.stored_results import lines_of
from ...records.tally import Scored, scored
from ...solver.levels import LEVELS
from ..contract import command
from ..wins import Month, describe_month

GAMES_ON_A_PAGE = 8


class PastGameShown(TypedDict):
    deal: int | None
    outcome: str
    elapsed: float
    helped: bool  # a win that sets no record
    byHand: bool
    when: str | None
    game: str | None  # if it can be opened


class LevelShown(TypedDict):
    level: str
    played: int
    won: int
    bestTime: float | None


class PuzzlesShown(TypedDict):
    level: int
    themes: list[tuple[str, int, int]]  # the theme, and how many are solved and tried


class ResultsShown(TypedDict):
    journal: str | None  # its file's name
    played: int
    won: int
    streak: int
    bestStreak: int
    levels: list[LevelShown]
    recent: list[PastGameShown]  # the latest first
    page: int  # how many games a full page has
    puzzles: PuzzlesShown | None
    month: Month


@command(fresh=False)
def results(record: Results, tutor: Tutor, keeper: Keeper, *, skip: int | None) -> ResultsShown:
    """`skip` is how many of the latest games to leave out of the list."""
    journal, entries = keeper.journal, record.entries
    skip = max(skip or 0, 0)
    total, games = record.tally, list(scored(entries))
    return {
        "journal": journal.path.name if journal else None,
        "played": total.played,
        "won": total.won,
        "streak": total.streak,
        "bestStreak": total.best_streak,
        "levels": [_describe_level(level, entries, total.fastest.get(level)) for level in LEVELS],
        "recent": [_describe_game(it) for it in games[::-1][skip : skip + GAMES_ON_A_PAGE]],
        "page": GAMES_ON_A_PAGE,
        "puzzles": _describe_puzzles(tutor.puzzle_attempts),
        "month": describe_month(entries),
    }


def _describe_game(game: Scored) -> PastGameShown:
    entry = game.entry
    when = entry.result.when
    return {
        "deal": entry.result.deal,
        "outcome": entry.result.outcome,
        "elapsed": entry.result.elapsed,
        "helped": entry.result.won and not game.is_own_win,
        "byHand": entry.by_hand,
        "when": when.isoformat() if when else None,
        "game": entry.game if lines_of(entry.result) else None,
    }


def _describe_level(level: str, entries: Sequence[ResultEntry], best: Result | None) -> LevelShown:
    """A deal has its level only under the standard rules. The oldest saves name none."""
    results = (entry.result for entry in entries if entry.result.difficulty == level)
    wins = [it.won for it in results if it.rules in (Rules(), None)]
    return {
        "level": level,
        "played": len(wins),
        "won": sum(wins),
        "bestTime": best.elapsed if best else None,
    }


def _describe_puzzles(attempts: Sequence[tuple[str, str, int]]) -> PuzzlesShown | None:
    if not attempts:
        return None
    tried = {name for name, _, _ in attempts} & all_puzzles().keys()
    solved = tried & {name for name, outcome, _ in attempts if outcome == "done"}

    def count(names: set[str], theme: str) -> int:
        return sum(all_puzzles()[name].theme == theme for name in names)

    return {
        "level": trainer_level(attempts),
        "themes": [(theme, count(solved, theme), count(tried, theme)) for theme in THEMES],
    }
