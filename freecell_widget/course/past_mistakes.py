"""The mistakes of a player's past games that are still to be put right."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from hashlib import blake2b

from ..language.sentences import say
from ..play.results import ResultEntry
from ..progress.examining import LAST_GAMES, PastGame, examine
from ..progress.findings import Mistake
from ..progress.weakness import Case, cases_in, weakness_in
from ..progress.words import mistake_text
from ..records.journal.contents import Contents
from ..records.journal.lesson_entries import AttemptEntry
from ..solver.slices import Search
from .identity import step_id
from .mistakes import MISTAKES, loss_step, mistake_id, shortcut_step
from .step import Step

AT_A_SITTING = 10


def _unsolved(games: Sequence[PastGame], attempts: Iterable[AttemptEntry]) -> list[Mistake]:
    """Each once, the weakness first. One that was made again since it was solved comes back."""
    solved, found = _cleanly_solved(attempts), dict[str, Mistake]()
    for case in cases_in(games, weakness_in(games[-LAST_GAMES:])):
        if case.mistake.better and not _is_put_right(case, solved):
            found.setdefault(_id_of(case.mistake), case.mistake)
    return list(found.values())


def put_right(games: Sequence[PastGame], attempts: Iterable[AttemptEntry]) -> int:
    solved = _cleanly_solved(attempts)
    return len({_id_of(it.mistake) for it in cases_in(games, None) if _is_put_right(it, solved)})


def unsolved_in(
    entries: Sequence[ResultEntry], contents: Contents, count: int
) -> Search[list[Mistake]]:
    """It goes back through the games only as far as it takes to find so many."""
    games, found = tuple[PastGame, ...](), list[Mistake]()
    while len(found) < count and (left := entries[: len(entries) - len(games)]):
        games = (yield from examine(left[-LAST_GAMES:], contents)).games + games
        found = _unsolved(games, contents.attempts)
    return found[:count]


def practice_on(mistakes: Sequence[Mistake]) -> tuple[str, str, list[Step]]:
    """A lesson's name, title and steps. Other mistakes give another name."""
    digest = blake2b(" ".join(map(_id_of, mistakes)).encode(), digest_size=4).hexdigest()
    return f"{MISTAKES}{digest}", say("Your own mistakes"), [_step(it) for it in mistakes]


def _step(it: Mistake) -> Step:
    if it.blame:
        return loss_step(it.position, it.better, it.number, mistake_text(it))
    return shortcut_step(it.position, it.better, len(it.played), None)


def _id_of(mistake: Mistake) -> str:
    return mistake_id(mistake.position, is_detour=mistake.blame is None)


def _is_put_right(case: Case, solved: dict[str, datetime]) -> bool:
    """In practice, or in any lesson that has the same step, such as practice that was saved."""
    mistake, made = case.mistake, case.game.result.when
    when = solved.get(_id_of(mistake))
    if solved and mistake.better and not when:
        when = solved.get(step_id(_step(mistake)))
    return when is not None and (made is None or made <= when)


def _cleanly_solved(attempts: Iterable[AttemptEntry]) -> dict[str, datetime]:
    """By id, those whose latest attempt succeeded with no hint and no wrong try before it."""
    tries = (it for it in attempts if it.outcome != "skipped")
    latest = {name: it for it in tries for name in (it.task.puzzle, it.task.id) if name}
    return {
        name: it.when
        for name, it in latest.items()
        if it.outcome == "done" and not (it.hints or it.is_retry)
    }
