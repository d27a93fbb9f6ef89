"""Commands for a study's questions: their terms, whether each has an answer, and Preview."""

from collections.abc import Generator
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict
from weakref import WeakKeyDictionary

from ...base.errors import GameStateError
from ...course.goals.text import asked_goal
from ...course.lesson import Lesson, lesson_of
from ...course.questions.checking import Faulty, faults_in
from ...course.questions.fewest import fewest_moves
from ...course.questions.words import fault_text, fewest_text, placed_fault_text
from ...course.running.preview import Preview
from ...course.running.tutor import Tutor
from ...engine.position import Turn, checked_move, take_turn
from ...language.sentences import say
from ...play.authoring.chapters import at_chapter, chapters_in, present_chapter
from ...play.editing import made_the_answer
from ...play.play import Play
from ...play.round import Round
from ...solver.slices import Search
from ...study.chapter import Chapter
from ...study.comments import Comment, with_question
from ...study.cursor import Cursor
from ...study.goal_text import conditions_in
from ...study.goal_words import task_text
from ...study.study import shown_in
from ..contract import command, silent
from ..settings import Settings
from ..stack import Stack
from .writing import annotate_move, round_at, typed

# Each {} is a part that the author picks: a card, or else how many cells. "" is the next move.
GoalForm = Literal[
    "",
    "home {}",
    "free {}",
    "{} on {}",
    "{} starts a column",
    "{} in a cell",
    "empty column",
    "{} empty cells",
    "win",
    "escape",
    "no move",
]

# An edit changes one chapter, so the others are checked once.
_faults: WeakKeyDictionary[Chapter, list[Faulty]] = WeakKeyDictionary()


class GoalShown(TypedDict):
    form: str | None  # None for several conditions at once, which only a study's text can give
    parts: list[str]
    words: str


class FaultShown(NamedTuple):
    move: int
    text: str
    placed: str  # for a reader who is at another move


class Unanswered(TypedDict):
    game: str
    faults: list[FaultShown]  # in the chapter that is on the board
    chapters: list[int]  # all that have any


class FewestShown(TypedDict):
    text: str
    line: list[str]


def describe_goal(comment: Comment) -> GoalShown:
    words = task_text(comment.goal)
    match conditions_in(comment.goal):
        case []:
            return {"form": "", "parts": [], "words": words}
        case [(form, parts)]:
            return {"form": form, "parts": list(map(str, parts)), "words": words}
    return {"form": None, "parts": [], "words": words}


@command(fresh=False)
def set_goal(
    stack: Stack, *, game: str | None, move: int | None, form: GoalForm, parts: list[str]
) -> None:
    """The next move needs no limit."""
    if form.count("{}") != len(parts):
        raise GameStateError(say("Click a card on the table."))

    def fields(at: Cursor) -> dict[str, Any]:
        old = at.node.comment
        limit = old.max_moves if form else 0
        return {"comment": with_question(old, form.format(*parts), limit, old.hint)}

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def set_move_limit(stack: Stack, *, game: str | None, move: int | None, moves: int) -> None:
    """0 is any number."""

    def fields(at: Cursor) -> dict[str, Any]:
        old = at.node.comment
        return {"comment": with_question(old, old.goal, moves, old.hint)}

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def set_hint(
    stack: Stack, *, game: str | None, move: int | None, text: str | None, was: str | None
) -> None:
    def fields(at: Cursor) -> dict[str, Any]:
        old = at.node.comment
        return {"comment": old._replace(hint=typed(old.hint, was, text))}

    annotate_move(stack, game, move, fields)


@command(fresh=False)
def unanswered(play: Play) -> Generator[None, None, Unanswered]:
    current = play.round
    found = yield from silent(_faults_by_chapter(current))
    return {
        "game": current.id,
        "faults": [
            FaultShown(entry.node.serial, fault_text(fault), placed_fault_text(fault, entry, None))
            for entry, fault in found[present_chapter(current.history)]
        ],
        "chapters": [index for index, faults in enumerate(found) if faults],
    }


@command(fresh=False)
def fewest(play: Play) -> Generator[None, None, FewestShown | None]:
    """To the goal of the question on the board."""
    if not (node := play.round.history.node).comment.goal:
        return None
    goal = asked_goal(node.comment.goal, node.position)
    found = yield from silent(play.search_then(lambda _: fewest_moves(node.position, goal)))
    return {"text": fewest_text(found), "line": [str(turn.move) for turn in found.line]}


@command(fresh=True)
def play_answer(play: Play, *, game: str, move: int, line: list[str]) -> None:
    """A line that `fewest` found. In a game, it counts as any other line of the coach's."""
    history, turns = round_at(play, game, move).history, list[Turn]()
    for each in line:
        position = turns[-1].position if turns else history.position
        turns.append(take_turn(position, checked_move(position, each)))
    play.keep_line(history.line, turns)
    play.go_along([*history.line, *turns])
    play.edit(partial(made_the_answer, moves=len(turns)))


@command(fresh=True)
def make_answer(play: Play) -> None:
    """The moves that lead here from the last question."""
    history = play.round.history
    if asked := question_before(history.at):
        play.edit(partial(made_the_answer, moves=history.played - asked.played))


@command(fresh=False)
def preview(stack: Stack, settings: Settings) -> Generator[None, None, None]:
    """A question that has no answer is brought onto the board instead."""
    play, language = stack.writable, settings.language

    def making(current: Round) -> Search[Lesson | int]:
        for index, faults in enumerate((yield from _faults_by_chapter(current))):
            if faults:
                return index
        try:
            return (yield from lesson_of(shown_in(current.study, language), pages=True))
        except ValueError as error:
            raise GameStateError(*error.args) from None

    def show(made: Lesson | int) -> None:
        if isinstance(made, Lesson):
            stack.tutor.preview(made)
        else:
            play.change_chapters(partial(at_chapter, index=made))

    if isinstance((yield from silent(play.search_then(making, show))), int):
        faults = yield from silent(play.search_then(lambda it: faults_in(it.history.root)))
        for entry, fault in faults:
            play.go_to_move(entry.node.serial)
            raise GameStateError(placed_fault_text(fault, entry, None))


@command(fresh=False)
def leave_preview(_: Preview, tutor: Tutor) -> None:
    tutor.leave()


def question_before(at: Cursor) -> Cursor | None:
    """The last on the way here."""
    while at.played:
        if (at := at.back()).node.comment.ask:
            return at
    return None


def _faults_by_chapter(current: Round) -> Search[list[list[Faulty]]]:
    chapters = chapters_in(current)
    for chapter in chapters:
        if chapter not in _faults:
            _faults[chapter] = yield from faults_in(chapter.root)
            yield None
    return [_faults[it] for it in chapters]
