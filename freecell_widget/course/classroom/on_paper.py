"""A position and a line, as a worksheet and a class's report both show them."""

from collections.abc import Iterable
from typing import Any

from ...coach.lines import Line
from ...coach.words.moves import instruction
from ...engine.display.drawing import read_drawing
from ...engine.position import Position, card_names
from ...pictures.diagram import diagram_html
from ...pictures.markup import Markup


def diagram(
    position: Position,
    arrows: Iterable[Any] = (),
    marks: Iterable[Any] = (),
    *,
    in_a_cell: bool = True,
) -> Markup:
    drawing = read_drawing(position, arrows, marks)
    return diagram_html(*card_names(position), drawing.arrows, drawing.marks, in_a_cell=in_a_cell)


def instructions(start: Position, line: Line) -> list[str]:
    """A sentence for each move."""
    before = [start, *(turn.position for turn in line)]
    return [instruction(position, turn.move) for position, turn in zip(before, line, strict=False)]
