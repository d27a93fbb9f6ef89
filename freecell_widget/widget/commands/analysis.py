"""Commands that study a game: what any move leads to, the review, and lines to step through."""

from functools import partial
from typing import NamedTuple, TypedDict

from ...coach.analysis import Analysis, Option, headline, plan_parts
from ...coach.lines import positions_of
from ...coach.reviews.notes import Note
from ...coach.reviews.review import Review, remark_of, review_chart, review_lesson, undone_notes
from ...coach.words.moves import instruction
from ...course.catalog import find_lesson
from ...course.mistakes import has_mistakes
from ...engine.display.packing import describe_piles, describe_turn
from ...engine.moves import Move, notation_of
from ...engine.position import Position, Turn
from ...engine.replay import read_line, replay
from ...play import asking
from ...play.play import Play
from ...records.results import Results
from ...solver.efforts import Outlook
from ...study.pages.outline import move_label
from ..coaching import Coaching
from ..contract import Reporting, command, reporting
from ..jobs import Jobs
from ..link.snapshot import Mark, describe_move
from ..settings import Settings

PANEL_CHART_WIDTH = 230


class OptionShown(TypedDict):
    move: str
    mark: Mark
    label: str
    outlook: Outlook
    byGoal: bool
    text: str
    line: str
    length: int | None  # of the best win found with it
    culprits: list[str]


class StageShown(NamedTuple):
    text: str
    moves: str


class PartShown(NamedTuple):
    heading: str  # the main aim, unless the plan is short
    stages: list[StageShown]


class AnalysisShown(TypedDict):
    headline: str
    options: list[OptionShown]
    plan: list[PartShown]
    outlooks: dict[str, dict[str, Outlook]]  # by card, and then by target


class NoteShown(TypedDict):
    kind: str
    number: int
    last: int
    before: str  # the moves that lead to it
    move: str  # the first that it speaks of
    isUndone: bool  # when the game was reviewed
    text: str
    answer: str  # what would have been better
    line: str
    marks: list[str]


class LessonOffer(NamedTuple):
    name: str
    title: str


class ReviewShown(TypedDict):
    moves: str
    hasMistakes: bool
    chart: str
    summary: str
    trivia: str
    blockers: list[str]  # the cards that block a lost game
    notes: list[NoteShown]
    lesson: LessonOffer | None


class PresentLine(TypedDict):
    moves: str


class SoFar(TypedDict):
    progress: float


class LineStep(NamedTuple):
    mark: Mark
    text: str
    transfers: str


class LineShown(TypedDict):
    piles: dict[str, str]
    steps: list[LineStep]


@command(fresh=True)
def analyze(play: Play, coaching: Coaching, jobs: Jobs) -> Reporting[AnalysisShown, AnalysisShown]:
    position = play.round.position

    def describe(analysis: Analysis) -> AnalysisShown:
        coaching.note_outlook(analysis.outlook)
        return {
            "headline": headline(analysis),
            "options": [_describe_option(play, it) for it in analysis.options],
            "plan": [
                PartShown(heading, [StageShown(it.text, notation_of(it.moves)) for it in stages])
                for heading, stages in plan_parts(analysis)
            ],
            "outlooks": _outlook_of_each_move(position, analysis),
        }

    analysis = yield from reporting(asking.analyze(play, shows_news=True), describe)
    # The rest can take minutes, for which the outlook or a step's verdict must not wait.
    jobs.give_way("analyze")
    return describe((yield from reporting(asking.analyze_further(play, analysis), describe)))


@command(fresh=True)
def explain(play: Play, *, move: str) -> Reporting[OptionShown, OptionShown]:
    describe = partial(_describe_option, play)
    return describe((yield from reporting(asking.explain(play, move), describe)))


@command(fresh=True)
def review(
    play: Play, coaching: Coaching, settings: Settings, results: Results
) -> Reporting[ReviewShown | SoFar, ReviewShown]:
    """It brings its own moves, so that its notes outlast a change to the game's."""
    moves = notation_of(turn.move for turn in play.round.history.line)

    def so_far(news: Review | float) -> ReviewShown | SoFar:
        return describe(news) if isinstance(news, Review) else {"progress": news}

    def describe(news: Review) -> ReviewShown:
        if news.losing_move:
            coaching.note_outlook("unwinnable")
        coaching.review = news
        summary, trivia, blockers = remark_of(news, news.notes[0])
        notes = [*((moves, note) for note in news.notes[1:]), *undone_notes(news)]
        return {
            "moves": moves,
            "hasMistakes": has_mistakes(news),
            "chart": review_chart(news, settings.language, PANEL_CHART_WIDTH),
            "summary": summary,
            "trivia": trivia,
            "blockers": list(map(str, blockers)),
            "notes": [_describe_note(news, note, way) for way, note in notes],
            "lesson": lesson_offer(review_lesson(news)),
        }

    return describe((yield from reporting(asking.review(play, results.hints_behind), so_far)))


@command(fresh=False)
def present_line(play: Play) -> PresentLine:
    """An open review asks for it, to learn which of its moves have been taken back."""
    return {"moves": notation_of(turn.move for turn in play.round.history.line)}


@command(fresh=True)
def line(play: Play, *, before: str | None, moves: str) -> LineShown:
    """The steps of `moves`, from the position that `before` leads to, or else from here."""
    current = play.round
    start = current.position
    if before is not None:
        start = positions_of(current.start, _turns(current.start, before))[-1]
    turns = _turns(start, moves)
    steps = [
        LineStep(describe_move(turn.move), instruction(position, turn.move), describe_turn(turn))
        for position, turn in zip(positions_of(start, turns), turns, strict=False)
    ]
    return {"piles": describe_piles(start), "steps": steps}


@command(fresh=True)
def play_from(play: Play, *, before: str) -> None:
    play.go_along(_turns(play.round.start, before))


@command(fresh=True)
def keep_line(play: Play, *, before: str | None, moves: str) -> None:
    """Keep a line that was shown, with the same fields, as a side line of the game."""
    current = play.round
    way = current.history.line if before is None else _turns(current.start, before)
    start = way[-1].position if way else current.start
    play.keep_line(way, _turns(start, moves))


def lesson_offer(name: str | None) -> LessonOffer | None:
    return LessonOffer(name, find_lesson(name).title) if name else None


def _turns(start: Position, notation: str) -> list[Turn]:
    return replay(start, read_line(notation.split(), start)).turns


def _describe_note(review: Review, note: Note, way: str) -> NoteShown:
    """`way` is the line that the note is on. The answer is apart, so that it can wait."""
    (text, answer, marks), moves = remark_of(review, note), way.split()
    return {
        "kind": note.kind,
        "number": note.number,
        "last": note.last,
        "before": " ".join(moves[: note.number - 1]),
        "move": moves[note.number - 1],
        "isUndone": not any(note is it for it in review.notes),
        "text": text,
        "answer": answer,
        "line": notation_of(note.line),
        "marks": list(map(str, marks)),
    }


def _describe_option(play: Play, option: Option) -> OptionShown:
    move, is_win = option.move, option.outlook == "winnable" and not option._is_by_goal
    return {
        "move": str(move),
        "mark": describe_move(move),
        "label": move_label(move),
        "outlook": option.outlook,
        "byGoal": option._is_by_goal,
        "text": option.text,
        "line": notation_of(option.line),
        "length": len(option.line) + 1 if is_win else None,
        "culprits": list(map(str, play.coach.culprits(play.round.position, move))),
    }


def _outlook_of_each_move(position: Position, analysis: Analysis) -> dict[str, dict[str, Outlook]]:
    """By card and target. One option stands for all the moves that reach the same key."""

    def key_after(move: Move) -> object:
        return position.after(move).key

    by_key = {key_after(option.move): option.outlook for option in analysis.options}
    outlooks: dict[str, dict[str, Outlook]] = {}
    for move in position.legal_moves():
        if outlook := by_key.get(key_after(move)):
            outlooks.setdefault(str(move.cards[0]), {})[move.target] = outlook
    return outlooks
