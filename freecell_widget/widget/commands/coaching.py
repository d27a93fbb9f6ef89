"""Commands that ask the coach what to do next."""

from ...coach.hints import Nudge
from ...engine.errors import GameStateError
from ...engine.words import counted
from ...solver.slices import Search
from ..screen import Screen
from ..snapshot import Json
from .registry import Request, command, reporting


@command(fresh=True)
def hint(screen: Screen, request: Request) -> Search[None]:
    """The snapshot shows the hint, and before it any guess that a slow search makes."""
    yield from screen.play.hint(shows_news=True)


@command(fresh=True)
def nudge(screen: Screen, request: Request) -> Search[Json]:
    def describe(found: Nudge) -> Json:
        return {"text": found.text, "marks": list(map(str, found.marks))}

    return describe((yield from reporting(screen.play.nudge(shows_news=True), describe)))


@command(fresh=True)
def watch(screen: Screen, request: Request) -> Search[Json]:
    """The next move to be watched. A hint that is already shown is not counted again."""
    play = screen.play
    found = play.round.hint or (yield from play.hint())
    is_sure = found.outlook == "winnable" or screen.tutor.run is not None
    return {"text": found.text, "goesOn": is_sure and found.move is not None}


@command(fresh=True)
def follow_hint(screen: Screen, request: Request) -> None:
    given = screen.play.round.hint
    if not (given and given.move):
        raise GameStateError("There is no hint to follow.")
    screen.play.move(given.move)


@command(fresh=True)
def rewind(screen: Screen, request: Request) -> Search[Json]:
    steps = yield from screen.play.rewind()
    aim = (
        "the step's goal can still be reached" if screen.tutor.run else "the game can still be won"
    )
    went = f"Went back {counted(steps, 'move')}, to the last position where {aim}."
    return {"text": went if steps else f"Nothing was undone, because {aim}."}


@command(fresh=False)
def stop_search(screen: Screen, request: Request) -> None:
    screen.jobs.stop(request.get("kind", str))
