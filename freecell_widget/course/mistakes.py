"""A review's notes as steps, in which the player does better."""

from collections.abc import Iterator
from hashlib import blake2b

from ..coach.lines import Line, played, positions_of
from ..coach.reviews.notes import Note
from ..coach.reviews.review import Review
from ..engine.cards import DECK, Card, label
from ..engine.moves import CELLS, COLUMNS, notation_of
from ..engine.naming import locate
from ..engine.position import Position, Turn
from ..engine.words import counted, listed
from .escape import Escape
from .goals import AllOf, Home, InCell, MeasuredGoal, Onto, Win
from .guided import GuidedStep, Trap
from .shuffles import fixtures
from .step import Step

_WAY_OUT = "makes progress and keeps the win. A move that you can play back does not count."


def mistake_steps(review: Review) -> list[Step]:
    """One for each note that has better moves to find."""
    if review._start is None:
        return []
    turns = played(review._start, review._moves)
    positions = positions_of(review._start, turns)
    steps = (
        _step(note, positions[note.number - 1], turns[note.number - 1])
        for note in review.notes
        if note.line
    )
    return [step for step in steps if step]


def has_mistakes(review: Review) -> bool:
    return bool(mistake_steps(review))


def mistakes_name(review: Review) -> str:
    """A journal knows a lesson by its name, so each game's has its own."""
    game = f"{review._start!r} {' '.join(map(str, review._moves))}"
    return f"mistakes-{blake2b(game.encode(), digest_size=4).hexdigest()}"


def _step(note: Note, start: Position, own: Turn) -> Step | None:
    line = played(start, note.line)
    if note.kind == "shortcut":
        return _shortcut_step(note, start, line)
    sure = (n for n, turn in enumerate(line, 1) if fixtures(turn.position) != fixtures(start))
    line = line[: next(sure, len(line))]
    text = f"Here your move {note.number} lost the game. Find one that {_WAY_OUT}"
    traps: tuple[Trap, ...] = ()
    if note.kind == "narrow":
        if any(turn.position.key == own.position.key for turn in line):
            return None  # the way out that is known takes the narrow path too
        text = f"Here your move {note.number} left few ways to go on. Find another that {_WAY_OUT}"
        traps = (Trap(str(own.move), "That is the narrow path which you took in your game."),)
    return GuidedStep(
        start, text, Escape(start), explanation=note.text, _solution=_written(line), _traps=traps
    )


def _shortcut_step(note: Note, start: Position, line: Line) -> Step:
    end, took = line[-1].position, counted(note.last - note.number + 1, "move")
    changes = [] if end.is_won else list(_changes(start, end))
    task = f"get {listed(words for _, _, words in changes)}" if changes else "win"
    return GuidedStep(
        start,
        f"From here you took {took} to {task}. Do it in {counted(len(line), 'move')}.",
        AllOf(tuple(goal for _, goal, _ in changes)) if changes else Win(),
        max_moves=len(line),
        explanation=note.text,
        marks=[card for card, _, _ in changes],
        _solution=_written(line),
    )


def _changes(start: Position, end: Position) -> Iterator[tuple[Card, MeasuredGoal, str]]:
    """Each card that ends up elsewhere, as a goal and in words. At home, only the top ones."""
    for card in reversed(DECK):
        pile, covering = locate(end, card)
        goal: MeasuredGoal
        if pile in COLUMNS:
            under = end.pile(pile)[: -covering - 1]
            goal = Onto(card, under[-1] if under else None)
            place = f"onto {label(under[-1])}" if under else "into an empty column"
        elif pile in CELLS:
            goal, place = InCell(card), "into a cell"
        elif not covering:
            goal, place = Home(card), "home"
        else:
            continue
        if not goal(start):
            yield card, goal, f"{label(card)} {place}"


def _written(line: Line) -> str:
    return notation_of(turn.move for turn in line)
