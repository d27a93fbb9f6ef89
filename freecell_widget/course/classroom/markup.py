"""What a worksheet and a class's report both put in a page."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

from ...coach.lines import Line
from ...coach.words.moves import instruction
from ...engine.display.drawing import read_drawing
from ...engine.position import Position, card_names
from ...pictures.diagram import diagram_html

# Otherwise a notebook takes the text between two dollar signs for a formula.
NO_FORMULAS = "mathjax_ignore tex2jax_ignore"

_CARD_NAME = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def plain_html(text: str) -> str:
    return escape(text.encode(errors="replace").decode())


def text_html(text: str) -> str:
    """Anyone's words, as text. A card's name stays whole where they run from right to left."""
    return _CARD_NAME.sub(r'<bdi dir="ltr">\g<0></bdi>', plain_html(text))


def tagged(tag: str, text: str) -> str:
    return f'<{tag} dir="auto">{text_html(text)}</{tag}>'


def diagram(position: Position, arrows: Iterable[Any] = (), marks: Iterable[Any] = ()) -> str:
    drawing = read_drawing(position, arrows, marks)
    return diagram_html(*card_names(position), drawing.arrows, drawing.marks)


def instructions(start: Position, line: Line) -> list[str]:
    """A sentence for each move."""
    before = [start, *(turn.position for turn in line)]
    return [instruction(position, turn.move) for position, turn in zip(before, line, strict=False)]
