"""The searches that no command asks for: the verdict on a step or a draft, and the outlook."""

from collections.abc import Hashable
from contextlib import suppress

from ..play.play import Overtaken
from ..solver.slices import Search
from .fronts.setup import Setup
from .jobs import Job, raise_unless_overtaken
from .screen import Screen


def start_searches(screen: Screen) -> None:
    """After each change. A cell waits for its verdict, so its attempts never depend on speed."""
    current, run = screen.play.round, screen.tutor.run
    if not (screen.settings.show_outlook and current.status == "playing") or current.set_aside:
        screen.jobs.stop("outlook")
    elif screen.coaching.outlook.outlook == "searching":
        _keep_going(screen, "outlook", screen.coaching.find_outlook(), current.situation)
    if run and run.awaits_verdict and not screen.jobs.is_under_way("verdict", current.history):
        screen.session.changes.later(screen.tutor.judged)
    if isinstance(screen.stack.front, Setup) and (drafts := screen.keeper.drafts).awaits_verdict:
        _keep_going(screen, "setup", drafts.judge(screen.session.changes), drafts.present)
    else:
        screen.jobs.stop("setup")


def judge_in_slices(screen: Screen) -> None:
    """After a command. The board does not wait for a verdict, so that the player can go on."""

    def judging() -> Search[None]:
        while (run := screen.tutor.run) and run.awaits_verdict:
            with suppress(Overtaken):
                yield from run.judge()

    if (run := screen.tutor.run) and run.awaits_verdict:
        _keep_going(screen, "verdict", judging(), run.round.history)


def _keep_going(screen: Screen, kind: str, search: Search[None], subject: Hashable) -> None:
    if not screen.jobs.is_under_way(kind, subject):
        screen.jobs.start(kind, Job(search, raise_unless_overtaken, subject=subject))
