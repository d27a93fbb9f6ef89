"""A review's notes as steps, in which the player does better."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import replace
from hashlib import blake2b

from ..coach.lines import Line, played, positions_of
from ..coach.reviews.notes import Note
from ..coach.reviews.review import Review, remark_of, undone_notes
from ..engine.moves import notation_of
from ..engine.position import Position
from ..language.sentences import paragraph, say
from .detours import detour_step
from .goals.escape import Escape
from .goals.shuffles import fixtures
from .lines import line_of
from .step import Step

# How the name of every lesson on a player's own mistakes begins.
MISTAKES = "mistakes-"


def mistake_steps(review: Review) -> list[Step]:
    """One for each note that has better moves to find. What cost most comes first."""
    if (start := review._start) is None:
        return []
    line = played(start, review._moves)
    noted = [(line, note) for note in review.notes]
    noted += [(line_of(start, notation), note) for notation, note in undone_notes(review)]
    steps: dict[Hashable, Step] = {}
    for turns, note in sorted(noted, key=lambda it: _order(review, it[1])):
        if note.line:
            before = positions_of(start, turns)[note.number - 1]
            if step := _step(review, note, before, turns[note.number - 1 :]):
                steps.setdefault((step.position, step.goal), step)
    return told_apart(steps.values())


def told_apart(steps: Collection[Step]) -> list[Step]:
    """Two tries may lose at the same move, and steps that read alike look like one that repeats."""
    counts, seen, apart = Counter(step.text for step in steps), Counter[str](), []
    for step in steps:
        seen[step.text] += 1
        if (count := counts[step.text]) > 1:
            which = say("Position {number} of {count}.", number=seen[step.text], count=count)
            step = replace(step, text=paragraph(which, step.text))
        apart.append(step)
    return apart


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
    text = say("Here your move {number} lost the game.", number=number)
    return _escape_step(start, win, text, what_happened)


def _order(review: Review, note: Note) -> tuple[int, int]:
    if note.kind == "slow":
        return 2, note.number - 1 + len(note.line) - (review.totals[note.last] or 0)
    if note.kind == "shortcut":
        return 2, note.number - 1 + len(note.line) - note.last
    return note.kind != "loss", 0


def _step(review: Review, note: Note, start: Position, onward: Line) -> Step | None:
    line, own = played(start, note.line), onward[0]
    what_happened = remark_of(review, note).finding
    if note.kind in ("shortcut", "slow"):
        return detour_step(start, onward, line, note.number, note.text)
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


def _written(line: Line) -> str:
    return notation_of(turn.move for turn in line)
