"""Commands that study a game: what any move leads to, the review, and lines to step through."""

from ...coach.analysis import Analysis, Option, headline
from ...coach.lines import positions_of
from ...coach.reviews.notes import Note
from ...coach.reviews.review import Review, note_parts, review_chart, review_lesson, undone_notes
from ...coach.words.moves import instruction
from ...course.catalog import lesson_named
from ...course.mistakes import has_mistakes
from ...engine.display.packing import describe_piles, describe_turn
from ...engine.moves import Move, notation_of
from ...engine.position import Position, Turn
from ...engine.replay import read_line, replay
from ...play import asking
from ...solver.slices import Search
from ...study.pages.outline import move_label
from ..screen import Screen
from ..snapshot import Json, describe_move
from .registry import Request, command, reporting

PANEL_CHART_WIDTH = 230


@command(fresh=True)
def analyze(screen: Screen, request: Request) -> Search[Json]:
    position = screen.play.round.position

    def describe(analysis: Analysis) -> Json:
        screen.note_outlook(analysis.outlook)
        return {
            "headline": headline(analysis),
            "options": [_describe_option(screen, it) for it in analysis.options],
            "plan": [{"text": it.text, "moves": notation_of(it.moves)} for it in analysis.plan],
            "outlooks": _outlook_of_each_move(position, analysis),
        }

    play = screen.play
    analysis = yield from reporting(asking.analyze(play, shows_news=True), describe)
    # The rest can take minutes, for which the outlook or a step's verdict must not wait.
    screen.jobs.give_way("analyze")
    return describe((yield from reporting(asking.analyze_further(play, analysis), describe)))


@command(fresh=True)
def explain(screen: Screen, request: Request) -> Search[Json]:
    search = asking.explain(screen.play, request.get("move", str))

    def describe(option: Option) -> Json:
        return _describe_option(screen, option)

    return describe((yield from reporting(search, describe)))


@command(fresh=True)
def review(screen: Screen, request: Request) -> Search[Json]:
    """It brings its own moves, so that its notes outlast a change to the game's."""
    moves = notation_of(turn.move for turn in screen.play.round.history.line)

    def describe(news: Review | float) -> Json:
        if not isinstance(news, Review):
            return {"progress": news}
        if news.losing_move:
            screen.note_outlook("unwinnable")
        lesson = review_lesson(news)
        summary, trivia = note_parts(news, news.notes[0])
        notes = [*((moves, note) for note in news.notes[1:]), *undone_notes(news)]
        return {
            "moves": moves,
            "hasMistakes": news is screen.review and has_mistakes(news),
            "chart": review_chart(news, screen.settings.language, PANEL_CHART_WIDTH),
            "summary": summary,
            "trivia": trivia,
            "notes": [_describe_note(news, note, way) for way, note in notes],
            "lesson": lesson and {"name": lesson, "title": lesson_named(lesson).title},
        }

    screen.review = found = yield from reporting(asking.review(screen.play), describe)
    return describe(found)


@command(fresh=True)
def line(screen: Screen, request: Request) -> Json:
    """The steps of `moves`, from the position that `before` leads to, or else from here."""
    current, before = screen.play.round, request.get("before", str, None)
    start = current.position
    if before is not None:
        start = positions_of(current.start, _turns(current.start, before))[-1]
    turns = _turns(start, request.get("moves", str))
    steps = [
        {
            "mark": describe_move(turn.move),
            "text": instruction(position, turn.move),
            "transfers": describe_turn(turn),
        }
        for position, turn in zip(positions_of(start, turns), turns, strict=False)
    ]
    return {"piles": describe_piles(start), "steps": steps}


@command(fresh=True)
def play_from(screen: Screen, request: Request) -> None:
    screen.play.go_along(_turns(screen.play.round.start, request.get("before", str)))


@command(fresh=True)
def keep_line(screen: Screen, request: Request) -> None:
    """Keep a line that was shown, with the same fields, as a side line of the game."""
    current, before = screen.play.round, request.get("before", str, None)
    way = current.history.line if before is None else _turns(current.start, before)
    start = way[-1].position if way else current.start
    screen.play.keep_line(way, _turns(start, request.get("moves", str)))


def _turns(start: Position, notation: str) -> list[Turn]:
    return replay(start, read_line(notation.split(), start)).turns


def _describe_note(review: Review, note: Note, way: str) -> Json:
    """`way` is the line that the note is on. The answer is apart, so that it can wait."""
    text, answer = note_parts(review, note)
    return {
        "kind": note.kind,
        "number": note.number,
        "before": " ".join(way.split()[: max(note.number - 1, 0)]),
        "text": text,
        "answer": answer,
        "line": notation_of(note.line),
    }


def _describe_option(screen: Screen, option: Option) -> Json:
    move, play = option.move, screen.play
    return {
        "move": str(move),
        "mark": describe_move(move),
        "label": move_label(move),
        "outlook": option.outlook,
        "byGoal": option._is_by_goal,
        "text": option.text,
        "line": notation_of(option.line),
        "culprits": list(map(str, play.coach.culprits(play.round.position, move))),
    }


def _outlook_of_each_move(position: Position, analysis: Analysis) -> dict[str, dict[str, str]]:
    """By card and target. One option stands for all the moves that reach the same key."""

    def key_after(move: Move) -> object:
        return position.after(move).key

    by_key = {key_after(option.move): option.outlook for option in analysis.options}
    outlooks: dict[str, dict[str, str]] = {}
    for move in position.legal_moves():
        if outlook := by_key.get(key_after(move)):
            outlooks.setdefault(str(move.cards[0]), {})[move.target] = outlook
    return outlooks
