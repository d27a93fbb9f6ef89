"""Commands that ask the coach what to do next."""

from ...base.errors import GameStateError
from ...coach.nudges import Nudge
from ...language.sentences import say
from ...play import asking
from ...solver.slices import Search
from ..screen import Screen
from ..snapshot import Json, describe_nudge
from .registry import Request, command, reporting


@command(fresh=True)
def hint(screen: Screen, request: Request) -> Search[None]:
    """The snapshot shows the hint, and before it any guess that a slow search makes."""
    yield from asking.hint(screen.play, shows_news=True)


@command(fresh=True)
def nudge(screen: Screen, request: Request) -> Search[Json]:
    def describe(found: Nudge) -> Json:
        screen.note_outlook(found.outlook)
        return describe_nudge(found)

    return describe((yield from reporting(asking.nudge(screen.play), describe)))


@command(fresh=False)
def give_up_nudge(screen: Screen, request: Request) -> None:
    asking.give_up_nudge(screen.play)


@command(fresh=True)
def watch(screen: Screen, request: Request) -> Search[Json]:
    """The next move to be watched. A hint that is shown may be a stopped search's guess."""
    found = screen.play.round.hint
    if found is None or found.outlook == "unknown":
        found = yield from asking.hint(screen.play, is_counted=found is not None)
    return {
        "text": found.text,
        "goesOn": screen.play.coach_at(screen.play.round.history).is_sure(found),
    }


@command(fresh=True)
def follow_hint(screen: Screen, request: Request) -> None:
    given = screen.play.round.hint
    if not (given and given.move):
        raise GameStateError(say("There is no hint to follow."))
    screen.play.move(given.move)


@command(fresh=True)
def rewind(screen: Screen, request: Request) -> Search[Json]:
    play = screen.play
    return {"text": play.coach_at(play.round.history).rewound((yield from asking.rewind(play)))}


@command(fresh=False)
def stop_search(screen: Screen, request: Request) -> None:
    screen.jobs.stop(request.get("kind", str))
