"""Why a line's first move is worth making, and what it costs."""

from collections.abc import Sequence

from ...engine.position import Position, Turn


def reason(position: Position, line: Sequence[Turn]) -> str:
    """The old name of `why`, until the course uses the new one."""
    from ..words.reasons import why

    return why(position, line)
