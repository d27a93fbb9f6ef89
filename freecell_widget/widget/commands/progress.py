"""The Progress panel, and practice on the mistakes that it finds."""

from collections.abc import Sequence
from typing import TypedDict

from ...base.errors import GameStateError
from ...coach.ideas import IDEA_ON, IDEA_ON_SLIP, Idea
from ...course.lesson import practice
from ...course.past_mistakes import AT_A_SITTING, practice_on, put_right, unsolved_in
from ...course.puzzles.past import first_attempts, visits_in
from ...course.running.tutor import Tutor
from ...course.step import Step
from ...language.sentences import paragraph, say, say_count
from ...play.session import Session
from ...progress.examining import LAST_GAMES, Examined, PastGame, examine
from ...progress.page import Page, page_of
from ...progress.weakness import commonest_slip, weakness_in
from ...records.journal.lines import FindingsEntry
from ...records.keeper import Keeper
from ...records.results import Results
from ...solver.slices import Search
from ..contract import Reporting, command, reporting, silent
from ..stack import Stack
from .analysis import LessonOffer, lesson_offer


class ProgressShown(TypedDict):
    progress: float
    page: Page
    puzzles: list[tuple[str, str]]  # each a name and a figure
    canPractise: bool
    lesson: LessonOffer | None


@command(fresh=False)
def progress(
    tutor: Tutor, results: Results, keeper: Keeper, session: Session
) -> Reporting[ProgressShown, ProgressShown]:
    """Each game's findings are noted at once, so a search that is stopped loses little."""
    logbook, changes = tutor.logbook, session.changes
    entries, contents = results.entries[-LAST_GAMES:], logbook.contents
    puzzles = _puzzle_figures(tutor.puzzle_attempts)

    def keep(entry: FindingsEntry) -> None:
        def note() -> None:
            changes.touch()
            logbook.add(entry)

        changes.make(note)

    def so_far(examined: Examined) -> ProgressShown:
        done = 1 - examined.waiting / max(len(entries), 1)
        return {
            "progress": done,
            "page": page_of(examined),
            "puzzles": puzzles,
            "canPractise": False,
            "lesson": None,
        }

    examined = yield from reporting(examine(entries, contents, keep), so_far)
    games, found = examined.games, so_far(examined)
    paragraphs = found["page"].paragraphs
    if count := put_right(games, contents.attempts):
        paragraphs.append(
            say_count(
                "In practice, you have put right {count} mistake from these games.",
                "In practice, you have put right {count} mistakes from these games.",
                count,
            )
        )
    if not keeper.journal:
        reminder = say("This board keeps no journal, so it knows only its own games.")
        paragraphs[-1] = paragraph(paragraphs[-1], reminder)
    found["lesson"] = lesson_offer(_lesson_on(games))
    found["canPractise"] = bool((yield from silent(_to_practise(tutor, results, 1))))
    return found


@command(fresh=False)
def practise_past_mistakes(stack: Stack, tutor: Tutor, results: Results) -> Search[None]:
    if not (mistakes := (yield from _to_practise(tutor, results, AT_A_SITTING))):
        raise GameStateError(say("There is no mistake left to practise."))
    lesson = practice(*practice_on(mistakes))

    def start() -> None:
        tutor.practise(lesson)
        stack.uncover()

    stack.session.changes.make(start)


def _lesson_on(games: Sequence[PastGame]) -> Idea | None:
    if (weakness := weakness_in(games)) != "detours":
        return weakness and IDEA_ON[weakness]
    commonest = commonest_slip(games)
    return (commonest and IDEA_ON_SLIP.get(commonest[0])) or "cell-loans"


def _to_practise(tutor: Tutor, results: Results, count: int) -> Search[list[Step]]:
    """From the latest games, and from those older ones that need no search."""
    contents, entries = tutor.logbook.contents, results.entries
    older = [entry for entry in entries[:-LAST_GAMES] if contents.findings_on(entry.game)]
    return unsolved_in([*older, *entries[-LAST_GAMES:]], contents, count)


def _puzzle_figures(past: Sequence[tuple[str, str, int]]) -> list[tuple[str, str]]:
    """A puzzle that is solved at the first sight of it says more than one that is learned."""
    firsts = first_attempts(past)
    solved = {it.puzzle.id for it in visits_in(past) if "done" in it.outcomes}
    first, tried = sum(it.is_solved and not it.hints for it in firsts), len(firsts)
    counts = [
        (say("Solved at the first try, with no hint"), first),
        (say("Solved later, or with a hint"), len(solved) - first),
        (say("Not solved yet"), tried - len(solved)),
    ]
    return [(name, say("{some} of {all}", some=some, all=tried)) for name, some in counts if tried]
