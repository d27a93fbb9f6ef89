"""A review's notes as steps, in which the player does better."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from hashlib import blake2b

from ..coach.lines import Line, played, positions_of
from ..coach.reviews.notes import Note
from ..coach.reviews.review import Review, note_parts, undone_notes
from ..engine.cards import DECK, Card, label
from ..engine.moves import CELLS, COLUMNS, notation_of
from ..engine.naming import locate
from ..engine.position import Position, Turn
from ..language.sentences import all_of, paragraph, say, say_count
from .goals.escape import Escape
from .goals.measured import AllOf, AtHome, InCell, MeasuredGoal, Onto, Win
from .goals.shuffles import fixtures
from .lines import line_of
from .step import Step

# How the name of every lesson on a player's own mistakes begins.
MISTAKES = "mistakes-"


def mistake_steps(review: Review) -> list[Step]:
    """One for each note that has better moves to find, and then for each loss that was undone."""
    if (start := review._start) is None:
        return []
    line = played(start, review._moves)
    noted = [(line, note) for note in review.notes]
    noted += [(line_of(start, notation), note) for notation, note in undone_notes(review)]
    steps: dict[Hashable, Step] = {}
    for turns, note in noted:
        if note.line:
            before = positions_of(start, turns)[note.number - 1]
            if step := _step(review, note, before, turns[note.number - 1]):
                steps.setdefault((step.position, step.goal), step)
    return list(steps.values())


def has_mistakes(review: Review) -> bool:
    return bool(mistake_steps(review))


def mistakes_name(review: Review) -> str:
    """Each game's has its own."""
    game = f"{review._start!r} {' '.join(map(str, review._moves))}"
    game += "".join(f" ({notation})" for notation, _ in undone_notes(review))
    return f"{MISTAKES}{blake2b(game.encode(), digest_size=4).hexdigest()}"


def mistake_id(position: Position, *, is_detour: bool) -> str:
    """The same in Review's practice as in that of Progress, so that either puts it right."""
    digest = blake2b(f"{position} {position.rules!r}".encode(), digest_size=6).hexdigest()
    return f"{'detour' if is_detour else 'loss'}-{digest}"


def loss_step(start: Position, win: Line, number: int, what_happened: str | None) -> Step:
    """From the position before move `number` of a game, which lost it."""
    return _escape_step(
        start, win, say("Here your move {number} lost the game.", number=number), what_happened
    )


def _step(review: Review, note: Note, start: Position, own: Turn) -> Step | None:
    line, (what_happened, _) = played(start, note.line), note_parts(review, note)
    if note.kind == "shortcut":
        return shortcut_step(start, line, note.last - note.number + 1, note.text)
    if note.kind == "loss":
        return loss_step(start, line, note.number, what_happened)
    if any(turn.position.key == own.position.key for turn in _way_out(start, line)):
        return None  # the way out that is known takes the narrow path too
    text = say("Here your move {number} left few ways to go on.", number=note.number)
    trap = str(own.move), say("That is the narrow path which you took in your game.")
    return replace(_escape_step(start, line, text, what_happened), traps=[trap])


def _escape_step(start: Position, win: Line, text: str, what_happened: str | None) -> Step:
    task = say(
        "Find a better way forward, which still lets you win. A move that you could simply play "
        "back again does not count."
    )
    return Step(
        start,
        paragraph(text, task),
        Escape(start),
        explanation=what_happened and say("In your game: {note}", note=what_happened),
        solution=_written(_way_out(start, win)),
    )


def _way_out(start: Position, win: Line) -> Line:
    """As far as the first move that surely cannot be played back."""
    sure = (n for n, turn in enumerate(win, 1) if fixtures(turn.position) != fixtures(start))
    return win[: next(sure, len(win))]


def shortcut_step(start: Position, line: Line, took: int, what_happened: str | None) -> Step:
    """The player took so many moves to get where `line` leads."""
    end = line[-1].position
    changes = [] if end.is_won else list(_changes(start, end))
    if changes:
        text = say_count(
            "From here you took {count} move to get {changes}.",
            "From here you took {count} moves to get {changes}.",
            took,
            changes=all_of(words for _, _, words in changes),
        )
    else:
        text = say_count(
            "From here you took {count} move to win.",
            "From here you took {count} moves to win.",
            took,
        )
    return Step(
        start,
        paragraph(text, say_count("Do it in {count} move.", "Do it in {count} moves.", len(line))),
        AllOf(tuple(goal for _, goal, _ in changes)) if changes else Win(),
        max_moves=len(line),
        explanation=what_happened and say("In your game: {note}", note=what_happened),
        marks=[card for card, _, _ in changes],
        solution=_written(line),
    )


def _changes(start: Position, end: Position) -> Iterator[tuple[Card, MeasuredGoal, str]]:
    """Each card that ends up elsewhere, as a goal and in words. At home, only the top ones."""
    for card in reversed(DECK):
        pile, covering = locate(end, card)
        goal: MeasuredGoal
        name = label(card)
        if pile in CELLS:
            goal, words = InCell(card), say("{card} into a cell", card=name)
        elif pile not in COLUMNS:
            if covering:
                continue
            goal, words = AtHome(card), say("{card} home", card=name)
        elif under := end.pile(pile)[: -covering - 1]:
            goal = Onto(card, under[-1])
            words = say("{cards} onto {base}", cards=name, base=label(under[-1]))
        else:
            goal, words = Onto(card, None), say("{card} into an empty column", card=name)
        if not goal(start):
            yield card, goal, words


def _written(line: Line) -> str:
    return notation_of(turn.move for turn in line)
