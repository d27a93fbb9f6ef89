"""Where the moves that a caller brings fit the game: from here, or from the opening."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..base.errors import IllegalMoveError, NotationError
from ..coach.lines import carried_over, played
from ..engine.position import Position, Turn, with_rules
from ..engine.replay import Moves, Replay, read_line, replay
from ..engine.rules import AUTOPLAYS
from ..engine.text.notation import Notation
from ..study.study import Study, tree_of
from ..study.text.head import begins_with_a_tag
from ..study.tree import line_from
from .history import History
from .round import Round, new_round


class Fit(NamedTuple):
    """The moves as turns, and the new round that they need unless they go on from here."""

    replay: Replay
    anew: Round | None = None


def fit_from_start(current: Round, moves: Sequence[Notation], autoplay: str) -> Fit:
    """A solution that begins with the moves already played goes on after them."""
    start, line = _under(current.start, autoplay), current.history.line
    found = replay(start, moves)
    repeats = start == current.start and list(found.turns[: len(line)]) == line
    if repeats and len(found.turns) > len(line) and current.status == "playing":
        return Fit(found._replace(turns=found.turns[len(line) :]))
    return Fit(found, new_round(start, current.deal, current.difficulty, current.time_limit))


def fit_anywhere(current: Round, moves: Sequence[Notation], autoplay: str) -> Fit:
    """The autoplay that the player named is tried first, from here and then from the opening."""
    if not (current.history.played and current.status == "playing"):
        return fit_from_start(current, moves, autoplay)
    try:
        return _fit_from_here(current, moves, autoplay)
    except IllegalMoveError:
        with suppress(IllegalMoveError):
            return fit_from_start(current, moves, autoplay)
        for other in AUTOPLAYS:
            with suppress(IllegalMoveError):
                return _fit_from_here(current, moves, other)
        raise


def _fit_from_here(current: Round, moves: Sequence[Notation], autoplay: str) -> Fit:
    """Moves written for another autoplay are carried over to this game's, if they can be."""
    here = _under(current.position, autoplay)
    found = replay(here, moves)
    if here == current.position:
        return Fit(found)
    by_hand = _under(here, "off")
    written = played(by_hand, (m for turn in found.turns for m in (turn.move, *turn.automatic)))
    turns = carried_over(by_hand, written, current.position)
    if turns and written and _ends_alike(written[-1], turns[-1]):
        return Fit(found._replace(turns=list(turns)))
    return Fit(found, new_round(here, time_limit=current.time_limit))


def _ends_alike(written: Turn, carried: Turn) -> bool:
    """Whether the only difference is that autoplay has sent more cards home."""
    left = set(_places(carried.position))
    in_play = {card for card, _ in left}
    return left == {place for place in _places(written.position) if place[0] in in_play}


def _places(position: Position) -> Iterator[tuple[object, object]]:
    """Each card in play, with the card under it, or else the kind of pile that it is alone in."""
    yield from ((card, "cell") for card in position.cells if card)
    for column in position.columns:
        yield from zip(column, ("column", *column), strict=False)


def _under(position: Position, autoplay: str) -> Position:
    return with_rules(position, replace(position.rules, autoplay=autoplay))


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
