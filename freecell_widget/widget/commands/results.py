"""The Results panel: the journal's statistics, or this board's if there is no journal."""

from collections.abc import Sequence

from ...course.puzzles.table import THEMES, all_puzzles
from ...course.puzzles.trainer import trainer_level
from ...game.results import Result, ResultEntry, tally
from ...solver.levels import LEVELS
from ..screen import Screen
from ..snapshot import Json
from .registry import Request, command

RECENT_RESULTS = 8


@command(fresh=False)
def results(screen: Screen, request: Request) -> Json:
    journal = screen.journal
    entries = list(journal.contents.results if journal else screen.session.saved.entries)
    total = tally(entries)
    return {
        "journal": journal and journal.path.name,
        "played": total.played,
        "won": total.won,
        "streak": total.streak,
        "bestStreak": total.best_streak,
        "levels": [_describe_level(level, entries) for level in LEVELS],
        "recent": [_brief(entry.result) for entry in reversed(entries[-RECENT_RESULTS:])],
        "puzzles": _describe_puzzles(screen.tutor.puzzle_attempts),
    }


def _describe_level(level: str, entries: Sequence[ResultEntry]) -> Json:
    total = tally(entry for entry in entries if entry.result.difficulty == level)
    best = total.fastest.get(level)
    return {"level": level, "played": total.played, "won": total.won, "best": best and _brief(best)}


def _describe_puzzles(attempts: Sequence[tuple[str, str, int]]) -> Json | None:
    if not attempts:
        return None
    tried = {name for name, _, _ in attempts} & all_puzzles().keys()
    solved = tried & {name for name, outcome, _ in attempts if outcome == "done"}

    def count(names: set[str], theme: str) -> int:
        return sum(all_puzzles()[name].theme == theme for name in names)

    return {
        "level": trainer_level(attempts),
        "themes": [[theme, count(solved, theme), count(tried, theme)] for theme in THEMES],
    }


def _brief(result: Result) -> Json:
    return {
        "deal": result.deal,
        "outcome": result.outcome,
        "elapsed": result.elapsed,
        "helped": result.won and (result.hints > 0 or result.undos > 0),
    }
