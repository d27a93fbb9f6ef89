"""Commands that start a lesson, move through it and leave it."""

from ...course.catalog import lesson_named
from ...course.run import LessonRun
from ..screen import Screen
from .registry import Request, command


@command(fresh=False)
def start_lesson(screen: Screen, request: Request) -> None:
    name = request.get("name", str)
    given = (lesson for lesson in screen.tutor.lessons if lesson.name == name)
    screen.tutor.resume(next(given, None) or lesson_named(name))
    screen.set_menu(False)


@command(fresh=False)
def back_to_lesson(screen: Screen, request: Request) -> None:
    screen.tutor.go_back()


@command(fresh=True)
def next_step(screen: Screen, request: Request) -> None:
    if run := _still_on_the_step(screen, request):
        run.next_step()


@command(fresh=True)
def skip_step(screen: Screen, request: Request) -> None:
    if run := _still_on_the_step(screen, request):
        run.skip_step()


@command(fresh=True)
def go_to_step(screen: Screen, request: Request) -> None:
    screen.tutor.start(screen.tutor.under_way().lesson, request.get("step", int))


@command(fresh=False)
def leave_lesson(screen: Screen, request: Request) -> None:
    screen.tutor.leave()
    screen.set_menu(True)


def _still_on_the_step(screen: Screen, request: Request) -> LessonRun | None:
    """A button names the step that it stood beside, so a double-click leaves only that one."""
    run = screen.tutor.under_way()
    return run if request.get("step", int) == run.number else None
