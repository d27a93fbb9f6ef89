"""The Results panel: the journal's statistics, or this board's if there is no journal."""

from collections.abc import Sequence

from ...base.errors import GameStateError
from ...course.puzzles.table import THEMES, all_puzzles
from ...course.puzzles.trainer import trainer_level
from ...language.sentences import say
from ...play.results import Result, ResultEntry
from ...records.stored_results import lines_of
from ...records.tally import tally
from ...solver.levels import LEVELS
from ..screen import Screen
from ..snapshot import Json
from .registry import Request, command

GAMES_ON_A_PAGE = 8


@command(fresh=False)
def results(screen: Screen, request: Request) -> Json:
    """`skip` is how many of the latest games to leave out of the list."""
    journal, entries = screen.journal, screen.results
    skip = max(request.get("skip", int, None) or 0, 0)
    total = tally(entries)
    return {
        "journal": journal and journal.path.name,
        "played": total.played,
        "won": total.won,
        "streak": total.streak,
        "bestStreak": total.best_streak,
        "levels": [_describe_level(level, entries) for level in LEVELS],
        "recent": [_describe_game(it) for it in entries[::-1][skip : skip + GAMES_ON_A_PAGE]],
        "page": GAMES_ON_A_PAGE,
        "puzzles": _describe_puzzles(screen.tutor.puzzle_attempts),
    }


@command(fresh=False)
def open_past_game(screen: Screen, request: Request) -> None:
    game = request.get("game", str)
    if (entry := next((it for it in screen.results if it.game == game), None)) is None:
        raise GameStateError(say("That game is no longer in the record."))
    screen.open_past_game(entry)


@command(fresh=False)
def close_past_game(screen: Screen, request: Request) -> None:
    screen.close_past_game()


def _describe_game(entry: ResultEntry) -> Json:
    when = entry.result.when
    return {
        **_brief(entry.result),
        "byHand": entry.by_hand,
        "when": when and when.isoformat(),
        "game": entry.game if lines_of(entry.result) else None,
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
