"""The mistakes of a player's past games that are still to be put right."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from hashlib import blake2b

from ..language.sentences import paragraph, say
from ..play.results import ResultEntry
from ..progress.examining import LAST_GAMES, PastGame, examine
from ..progress.findings import Mistake
from ..progress.weakness import Case, cases_in, weakness_in
from ..progress.words import game_title, mistake_text
from ..records.journal.contents import Contents
from ..records.journal.lesson_entries import AttemptEntry
from ..solver.slices import Search
from .detours import detour_step
from .identity import step_id
from .mistakes import MISTAKES, loss_step, mistake_id, told_apart
from .step import Step

AT_A_SITTING = 10


def _unsolved(
    games: Sequence[PastGame], attempts: Iterable[AttemptEntry], count: int
) -> list[Step]:
    """Each once, the weakness first. One that was made again since it was solved comes back."""
    solved, found = _cleanly_solved(attempts), dict[str, Step]()
    for case in cases_in(games, weakness_in(games[-LAST_GAMES:])):
        if len(found) == count:
            break
        if (step := _step(case.mistake)) and not _is_put_right(case, solved):
            source = say("{game}.", game=game_title(case.game))
            found.setdefault(_id_of(case.mistake), replace(step, text=paragraph(source, step.text)))
    return told_apart(found.values())


def put_right(games: Sequence[PastGame], attempts: Iterable[AttemptEntry]) -> int:
    solved = _cleanly_solved(attempts)
    return len({_id_of(it.mistake) for it in cases_in(games, None) if _is_put_right(it, solved)})


def unsolved_in(
    entries: Sequence[ResultEntry], contents: Contents, count: int
) -> Search[list[Step]]:
    """It goes back through the games only as far as it takes to find so many."""
    games, found = tuple[PastGame, ...](), list[Step]()
    while len(found) < count and (left := entries[: len(entries) - len(games)]):
        games = (yield from examine(left[-LAST_GAMES:], contents)).games + games
        found = _unsolved(games, contents.attempts, count)
    return found


def practice_on(steps: Sequence[Step]) -> tuple[str, str, list[Step]]:
    """A lesson's name, title and steps. Other mistakes give another name."""
    digest = blake2b(" ".join(map(step_id, steps)).encode(), digest_size=4).hexdigest()
    return f"{MISTAKES}{digest}", say("Your own mistakes"), list(steps)


def _step(it: Mistake) -> Step | None:
    if it.blame:
        return loss_step(it.position, it.better, it.number, mistake_text(it))
    return detour_step(it.position, it.played + it.onward, it.better, it.number, mistake_text(it))


def _id_of(mistake: Mistake) -> str:
    return mistake_id(mistake.position, is_detour=mistake.blame is None)


def _is_put_right(case: Case, solved: dict[str, datetime]) -> bool:
    """In practice, or in any lesson that has the same step, such as practice that was saved."""
    mistake, made = case.mistake, case.game.result.when
    when = solved.get(_id_of(mistake))
    if solved and not when and (step := _step(mistake)):
        when = solved.get(step_id(step))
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
