"""Commands that start a lesson, move through it and leave it."""

from ...base.checks import check_choice
from ...base.errors import GameStateError
from ...course.catalog import lesson_named
from ...course.lesson import Lesson
from ...course.puzzles.trainer import CHOICES
from ...course.running.run import LessonRun
from ...course.running.tutor import check_step
from ...language.sentences import say
from ..screen import Screen
from .registry import Request, command


@command(fresh=False)
def start_lesson(screen: Screen, request: Request) -> None:
    name = request.get("name", str)
    given = (lesson for lesson in screen.tutor.lessons if lesson.name == name)
    screen.tutor.resume(next(given, None) or lesson_named(name))
    screen.set_menu(False)


@command(fresh=False)
def train(screen: Screen, request: Request) -> None:
    screen.tutor.train()
    screen.set_menu(False)


@command(fresh=True)
def lesson_puzzles(screen: Screen, request: Request) -> None:
    screen.tutor.practise_idea()


@command(fresh=True)
def choose_puzzles(screen: Screen, request: Request) -> None:
    check_choice("choice", choice := request.get("choice", str), CHOICES)
    screen.tutor.under_way().keep_to(choice)


@command(fresh=False)
def practise(screen: Screen, request: Request) -> None:
    if screen.review is None:
        raise GameStateError(say("Let the review finish first."))
    screen.tutor.practise(Lesson.from_review(screen.review))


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
    run, step = screen.tutor.under_way(), request.get("step", int)
    check_step(run.lesson, step)
    run.turn_to(step)


@command(fresh=False)
def leave_lesson(screen: Screen, request: Request) -> None:
    """Practice ends in the game that it came from, and a lesson on the menu."""
    run = screen.tutor.run
    screen.tutor.leave()
    has_game = screen.has_own_game or screen.revisit is not None
    screen.set_menu(not (run and run.kind == "practice" and has_game))


def _still_on_the_step(screen: Screen, request: Request) -> LessonRun | None:
    """A button names the step that it stood beside, so a double-click leaves only that one."""
    run = screen.tutor.under_way()
    return run if request.get("step", int) == run.number else None
