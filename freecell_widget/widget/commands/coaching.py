"""Commands that ask the coach what to do next."""

from typing import TypedDict

from ...base.errors import GameStateError
from ...coach.nudges import Nudge
from ...language.sentences import say
from ...play import asking
from ...play.play import Play
from ...solver.slices import Search
from ..coaching import Coaching
from ..contract import Reporting, command, reporting
from ..jobs import Jobs
from ..link.snapshot import NudgeShown, describe_nudge


class Watched(TypedDict):
    text: str
    goesOn: bool


class Rewound(TypedDict):
    text: str


@command(fresh=True)
def hint(play: Play) -> Search[None]:
    """The snapshot shows the hint, and before it any guess that a slow search makes."""
    yield from asking.hint(play, shows_news=True)


@command(fresh=True)
def nudge(play: Play, coaching: Coaching) -> Reporting[NudgeShown, NudgeShown]:
    def describe(found: Nudge) -> NudgeShown:
        coaching.note_outlook(found.outlook)
        return describe_nudge(found)

    return describe((yield from reporting(asking.nudge(play), describe)))


@command(fresh=False)
def give_up_nudge(play: Play) -> None:
    asking.give_up_nudge(play)


@command(fresh=True)
def watch(play: Play) -> Search[Watched]:
    """The next move to be watched. A hint that is shown may be a stopped search's guess."""
    found = play.round.hint
    if found is None or found.outlook == "unknown":
        found = yield from asking.hint(play)
    return {
        "text": found.text,
        "goesOn": play.coach_at(play.round.history).is_sure(found),
    }


@command(fresh=True)
def follow_hint(play: Play) -> None:
    given = play.round.hint
    if not (given and given.move):
        raise GameStateError(say("There is no hint to follow."))
    play.move(given.move)


@command(fresh=True)
def rewind(play: Play) -> Search[Rewound]:
    return {"text": play.coach_at(play.round.history).rewound((yield from asking.rewind(play)))}


@command(fresh=False)
def stop_search(jobs: Jobs, *, kind: str) -> None:
    jobs.stop(kind)
