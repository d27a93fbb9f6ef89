"""A study as a book would print it: diagrams at the commented positions, with the text between."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Literal, NamedTuple

from ...engine.position import Position
from ...language.catalogues import translated
from ...language.sentences import say
from ...pictures.text import text_html
from ..comments import Comment
from ..tree import Entry
from .outline import move_label

Draw = Callable[[Position, Comment], str]

# Deeper lines are indented no further, so that their diagrams keep some room.
DEEPEST = 3


class _Diagram(NamedTuple):
    position: Position
    comment: Comment


class _Text(NamedTuple):
    kind: Literal["comment", "signpost", "moves"]
    text: str


def paper_html(entries: Sequence[Entry], draw: Draw, language: str) -> str:
    blocks = []
    for run in _runs(entries):
        parts = "".join(
            draw(*part) if isinstance(part, _Diagram) else _text_html(part, language)
            for part in _parts_of(entries, run, language)
        )
        indent = min(entries[run[0]].level, DEEPEST) * 20
        side_line = f' class="fc-side-line" style="margin-left:{indent}px"' if indent else ""
        blocks.append(f"<div{side_line}>{parts}</div>")
    return "".join(blocks)


def _runs(entries: Sequence[Entry]) -> list[list[int]]:
    """The entries' indices, split wherever the reading leaves one line for another."""
    runs: list[list[int]] = []
    for index, entry in enumerate(entries):
        if not runs or entry.branch or entry.level != entries[index - 1].level:
            runs.append([])
        runs[-1].append(index)
    return runs


def _parts_of(
    entries: Sequence[Entry], run: Sequence[int], language: str
) -> Iterator[_Diagram | _Text]:
    first = entries[run[0]]
    if first.branch:
        yield _Text("signpost", say("Another way, in place of move {number}:", number=first.played))
        if (intro := first.node.intro).arrows or intro.marks:
            yield _Diagram(entries[first.parent].node.position, intro)
        yield _Text("comment", intro.text)
    elif first.played:
        resumed = say("The side line goes on:") if first.level else say("The main line goes on:")
        yield _Text("signpost", resumed)
    moves: list[str] = []
    for index in run:
        node, played = entries[index].node, entries[index].played
        if played:
            words = translated(move_label(node.turn.move), language)
            moves.append(f"{played}.\N{NO-BREAK SPACE}{words} {node.glyph}".strip())
        is_shown = bool(node.comment) or not played
        if is_shown or index == run[-1]:
            yield _Text("moves", " · ".join(moves))
            moves = []
        if is_shown:
            yield _Diagram(node.position, node.comment)
            yield _Text("comment", node.comment.text)
        if node.comment.ask and node.children:
            yield _Text("signpost", say("Find the next move before you read on."))


def _text_html(part: _Text, language: str) -> str:
    if not (text := translated(part.text, language)):
        return ""
    if part.kind == "comment":
        return text_html(text).replace("\n", "<br>")
    tag = "b" if part.kind == "moves" else "i"
    return f"<p><{tag}>{escape(text)}</{tag}></p>"
