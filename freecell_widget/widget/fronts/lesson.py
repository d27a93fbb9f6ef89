"""A lesson in front: its panel, which js/course/lesson.js draws, and the way through it."""

from typing import TypedDict

from ...base.checks import check_choice
from ...base.errors import GameStateError
from ...course.catalog import following, puzzle_theme
from ...course.judging.verdicts import StepState, Thinking
from ...course.judging.words import verdict_text
from ...course.lesson import Lesson
from ...course.puzzles.trainer import Choice
from ...course.running.run import LessonRun, RunKind
from ...course.running.tutor import Tutor, check_step
from ...course.step import is_to_read
from ...language.sentences import say
from ..coaching import Coaching
from ..contract import command, front
from ..stack import Stack


class LessonShown(TypedDict):
    name: str
    title: str
    step: int
    steps: int
    text: str
    maxMoves: int | None
    isToRead: bool
    state: StepState
    verdict: str
    isThinking: bool  # the last move has no verdict yet
    preface: str
    news: str  # what the last attempt has changed
    outcomes: str  # a letter for each step: done, skipped, failed or open
    left: int
    isReplay: bool  # all steps were done before the lesson was opened
    kind: RunKind
    choice: Choice | None
    isTeachers: bool
    hasPuzzles: bool
    next: str | None


@front("lesson", LessonRun)
def describe_lesson(run: LessonRun, tutor: Tutor) -> LessonShown:
    progress, verdict, onward = run.progress, run.verdict, following(run.lesson)
    return {
        "name": run.lesson.name,
        "title": run.lesson.title,
        "step": progress.step,
        "steps": progress.steps,
        "text": run.step.text,
        "maxMoves": run.step.max_moves,
        "isToRead": is_to_read(run.step),
        "state": progress.state,
        "verdict": verdict_text(verdict),
        "isThinking": verdict == Thinking(),
        "preface": run.preface,
        "news": run.news,
        "outcomes": "".join(outcome[0] for outcome in run.outcomes),
        "left": progress.steps - progress.completed,
        "isReplay": run.is_replay,
        "kind": run.kind,
        "choice": run.choice,
        "isTeachers": tutor.is_on_a_teachers_lesson,
        "hasPuzzles": puzzle_theme(run.lesson) is not None,
        "next": onward.name if onward else None,
    }


@command(fresh=False)
def start_lesson(stack: Stack, tutor: Tutor, *, name: str) -> None:
    offered = {lesson.name: lesson for lesson in tutor.lessons}
    check_choice("name", name, tuple(offered))
    tutor.resume(offered[name])
    stack.uncover()


@command(fresh=False)
def train(stack: Stack, tutor: Tutor) -> None:
    tutor.train()
    stack.uncover()


@command(fresh=True)
def lesson_puzzles(tutor: Tutor) -> None:
    tutor.practise_idea()


@command(fresh=True)
def choose_puzzles(run: LessonRun, *, choice: Choice) -> None:
    run.keep_to(choice)


@command(fresh=False)
def practise(tutor: Tutor, coaching: Coaching) -> None:
    if coaching.review is None:
        raise GameStateError(say("Let the review finish first."))
    tutor.practise(Lesson.from_review(coaching.review))


@command(fresh=False)
def back_to_lesson(tutor: Tutor) -> None:
    tutor.go_back()


@command(fresh=True)
def next_step(run: LessonRun, *, step: int) -> None:
    """A button names the step that it stood beside, so a double-click leaves only that one."""
    if step == run.number:
        run.next_step()


@command(fresh=True)
def skip_step(run: LessonRun, *, step: int) -> None:
    if step == run.number:
        run.skip_step()


@command(fresh=True)
def go_to_step(run: LessonRun, *, step: int) -> None:
    check_step(run.lesson, step)
    run.turn_to(step)


@command(fresh=False)
def leave_lesson(stack: Stack, tutor: Tutor) -> None:
    """Practice ends in the game that it came from, and a lesson on the menu."""
    run = tutor.run
    tutor.leave()
    stack.set_menu(not (run and run.kind == "practice" and stack.has_game))
