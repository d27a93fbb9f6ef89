"""A study as a book would print it: diagrams at the commented positions, with the text between."""

from collections.abc import Callable, Iterator, Sequence
from html import escape

from ..engine.position import Position
from ..language.sentences import say
from .comments import Comment
from .outline import move_label
from .tree import Entry

Draw = Callable[[Position, Comment], str]

# Deeper lines are indented no further, so that their diagrams keep some room.
DEEPEST = 3


def paper_html(entries: Sequence[Entry], draw: Draw) -> str:
    return "".join(
        f'<div style="margin-left:{min(entries[run[0]].level, DEEPEST) * 20}px"'
        f"{' class=fc-side-line' if entries[run[0]].level else ''}>"
        f"{''.join(_run_html(entries, run, draw))}</div>"
        for run in _runs(entries)
    )


def _runs(entries: Sequence[Entry]) -> list[list[int]]:
    """The entries' indices, split wherever the reading leaves one line for another."""
    runs: list[list[int]] = []
    for index, entry in enumerate(entries):
        if not runs or entry.branch or entry.level != entries[index - 1].level:
            runs.append([])
        runs[-1].append(index)
    return runs


def _run_html(entries: Sequence[Entry], run: Sequence[int], draw: Draw) -> Iterator[str]:
    first = entries[run[0]]
    if first.branch:
        yield _signpost(say("Another way, in place of move {number}:", number=first.played))
        if (intro := first.node.intro).arrows or intro.marks:
            yield draw(entries[first.parent].node.position, intro)
        yield _comment(intro)
    elif first.played:
        resumed = say("The side line goes on:") if first.level else say("The main line goes on:")
        yield _signpost(resumed)
    moves: list[str] = []
    for index in run:
        node, played = entries[index].node, entries[index].played
        if played:
            moves.append(
                f"{played}.\N{NO-BREAK SPACE}{move_label(node.turn.move)} {node.glyph}".strip()
            )
        is_shown = bool(node.comment) or not played
        if moves and (is_shown or index == run[-1]):
            yield f"<p><b>{escape(' · '.join(moves))}</b></p>"
            moves = []
        if is_shown:
            yield draw(node.position, node.comment) + _comment(node.comment)


def _signpost(text: str) -> str:
    return f"<p><i>{escape(text)}</i></p>"


def _comment(comment: Comment) -> str:
    text = escape(comment.text).replace("\n", "<br>")
    question = _signpost(say("Find the next move before you read on.")) if comment.ask else ""
    return (text and f'<p dir="auto">{text}</p>') + question
