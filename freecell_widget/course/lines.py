"""The lines that a step holds as notation."""

from ..base.errors import NotationError
from ..base.words import quoted
from ..coach.lines import Line
from ..engine.position import Position
from ..engine.replay import read_line, replay


def line_of(position: Position, notation: str) -> Line:
    """At least one turn."""
    if not (turns := replay(position, read_line(notation, position)).turns):
        raise NotationError(f"{quoted(notation)} holds no move.")
    return tuple(turns)
