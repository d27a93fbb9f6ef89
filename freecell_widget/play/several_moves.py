"""What `play` takes: moves, or a study, which stands for its main line."""

from collections.abc import Callable

from ..base.errors import NotationError
from ..engine.position import Position, Turn
from ..engine.replay import Moves, Replay, read_line, replay
from ..study.study import Study, tree_of
from ..study.text.head import begins_with_a_tag
from ..study.tree import line_from
from .history import History


def reading_of(moves: Moves | Study, start: Position) -> Callable[[History], Replay]:
    """The moves are read now, and can then be fitted to wherever the game stands."""
    read = Study.parse(str(moves)) if begins_with_a_tag(moves) else moves
    if isinstance(read, Study):
        return lambda history: Replay(_rest_of_main_line(read, history), 0)
    line = read_line(read, start)
    return lambda history: replay(history.position, line)


def _rest_of_main_line(study: Study, history: History) -> list[Turn]:
    """From the position. The study starts there, or else begins with the moves that were played."""
    rules, start = history.start.rules, study.start
    if start.rules != rules:
        raise NotationError(f"The study has {start.rules!r}, but this game has {rules!r}.")
    if start not in (history.start, history.position):
        subject = f"deal {study.deal}" if study.deal else "a position"
        raise NotationError(f"The study is of {subject}, which is not this game.")
    turns = [node.turn for node in line_from(tree_of(study))]
    if start == history.position:
        return turns
    if turns[: history.played] != history.line:
        raise NotationError(
            "The study's main line does not begin with the moves that were played. "
            "Undo them first, or open it with new_game(study)."
        )
    return turns[history.played :]
